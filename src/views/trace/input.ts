import { inputText } from '../../i18n/input.js';
import type { Language } from '../../i18n/language.js';
import { Refusal, stale } from '../../platform/interactions/refusal.js';
import type { Request } from '../../platform/interactions/request.js';
import { code, quoted } from '../../platform/messages/markdown.js';
import { paragraphsOn } from '../../platform/messages/reading.js';
import { formatInput, type Hand, type Input, keysOf, MAX_KEYS } from '../../puzzle/keypad.js';
import { type AnswerProblem, parseAnswer } from '../../puzzle/parse-answer.js';
import { type KeysProblem, parseKeys } from '../../puzzle/parse-keys.js';

/** Past this, the list, the result and a page of presses would not fit a message's 4,000 characters. */
const LONGEST_LIST = 750;

const SHOWN_INPUT = /`\[?(\d[\d, ]*)\]?, "(left|right)"`/;

export function showInput(input: Input, longestList = LONGEST_LIST): string {
  return code(input.keys.length <= longestList ? formatInput(input) : `${input.keys.join('')}, "${input.hand}"`);
}

/** The input shown first on the message that a button sits on. This is why buttons need no storage. */
export function findInputOnMessage(request: Request): Input | undefined {
  const [, list = '', hand] = SHOWN_INPUT.exec(paragraphsOn(request.interaction.message).join('\n')) ?? [];
  const digits = list.replace(/\D/g, '');
  return hand && digits.length <= MAX_KEYS ? { keys: keysOf(digits), hand: hand as Hand } : undefined;
}

export function inputOnMessage(request: Request): Input {
  const input = findInputOnMessage(request);
  if (!input) throw stale(request);
  return input;
}

export function keysOrRefuse(typed: string, hand: Hand, language: Language): number[] {
  const parsed = parseKeys(typed, hand);
  if (!parsed.problem) return parsed.value;
  throw new Refusal(`${describeKeysProblem(parsed.problem, language)}\n${inputText[language].keysExample}`);
}

export function answerOrRefuse(typed: string, keyCount: number, language: Language): string {
  const parsed = parseAnswer(typed, keyCount);
  if (!parsed.problem) return parsed.value;
  throw new Refusal(`${describeAnswerProblem(parsed.problem, language)} ${inputText[language].answerExample}`);
}

export function describeKeysProblem(problem: KeysProblem, language: Language): string {
  const text = inputText[language];
  if ('item' in problem) return text[problem.cause](problem.item, quoted(problem.text));
  if (problem.cause === 'outsideList') return text.outsideList(quoted(problem.text));
  if (problem.cause === 'otherHand') return text.otherHand(problem.pasted);
  if (problem.cause === 'tooMany') return text.tooMany(problem.count);
  return text[problem.cause];
}

export function describeAnswerProblem(problem: AnswerProblem, language: Language): string {
  const text = inputText[language];
  if (problem.cause === 'inDoubt') return text.inDoubt(quoted(problem.text));
  return problem.cause === 'notAThumb'
    ? text.notAThumb(problem.character, quoted(problem.text))
    : text.wrongLength(problem.presses, problem.keys);
}
