import { createHmac } from 'node:crypto';
import type { Verdict } from '../../judge/verdict.js';
import type { ProgramQuestion } from '../../questions/program.js';
import type { Question } from '../../questions/question.js';
import { isFailure, type Judged } from '../judge/verdict.js';

// A task can be answered with code. Code is never stored, so the answer that is stored for it is its verdict.

/** A member's task, with the verdict on what they have just sent. */
export type JudgedTask = ProgramQuestion & { judged: Judged };

const CODE_MARK = 'code ';
/** A verdict on a longer input is stored without it. */
const LONGEST_STORED = 2000;

const LIKE_AN_ANSWER = /^(?:null|"?[-\d.LR]*"?)$/;
const LIKE_A_BUILT_IN_ERROR = /^[A-Za-z]{0,20}Error$/;

/** Leaves out the texts that the program chose, since any of them can quote its code. */
function storable(verdict: Verdict): Verdict | undefined {
  if (!('lines' in verdict) || verdict.lines.join('').length > LONGEST_STORED) return undefined;
  if (verdict.kind === 'error') {
    const { kind, line } = verdict.error;
    const error = { kind: LIKE_A_BUILT_IN_ERROR.test(kind) ? kind : 'Error', message: '', line };
    return { ...verdict, printed: '', error };
  }
  if (verdict.kind !== 'wrong' || LIKE_AN_ANSWER.test(verdict.returned)) return { ...verdict, printed: '' };
  return { ...verdict, printed: '', returned: verdict.returned.startsWith('"') ? '"…"' : '…' };
}

/** The answer that code counts as, or nothing if it costs no try. The same code gives the same one, and so costs one try. */
export function answerFrom({ answer, secret, judged: { verdict } }: JudgedTask, code: string): string | undefined {
  if (verdict.kind === 'right') return answer;
  if (!isFailure(verdict)) return undefined;
  const fingerprint = createHmac('sha256', secret).update(code).digest('hex').slice(0, 8);
  return CODE_MARK + JSON.stringify({ fingerprint, verdict: storable(verdict) });
}

export function isFromCode(given: string): boolean {
  return given.startsWith(CODE_MARK);
}

/** The verdict on what was just sent, or else the one that is stored as the given answer. */
export function judgedIn(question: Question | JudgedTask, given = ''): Judged | undefined {
  if ('judged' in question) return question.judged;
  if (question.kind !== 'program' || !isFromCode(given)) return undefined;
  const { verdict }: { verdict?: Verdict } = JSON.parse(given.slice(CODE_MARK.length));
  return verdict && { verdict };
}

/** Whether two answers are the same. Two runs of one program may differ in their verdicts, as time allows. */
export function isSameAnswer(one: string, other: string): boolean {
  const identity = (given: string): string =>
    isFromCode(given) ? JSON.parse(given.slice(CODE_MARK.length)).fingerprint : given;
  return identity(one) === identity(other);
}
