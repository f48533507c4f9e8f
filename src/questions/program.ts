import { createHash, createHmac } from 'node:crypto';
import { chooseUnit, puzzleOf } from '../course/units.js';
import { counterexample, shrunk } from '../puzzle/counterexample.js';
import { drawText, type Lines } from '../puzzle/puzzle.js';
import { type Random, seededRandom } from '../puzzle/random.js';
import type { Maker, OnPuzzle, Order } from './maker.js';
import { keepRecent } from './recent.js';

/** As it is stored, `lines` and `answer` are empty: `ownTask` fills them in for one member. */
export interface ProgramQuestion extends OnPuzzle {
  kind: 'program';
  /** Never shown. Without it, nobody can work out another member's input. */
  secret: string;
  /** Never stored. It is set on a task that is shown by a bot that runs no code. */
  takesNoCode?: true;
  /** The puzzle's edition when the task was made. 1 if not given. */
  edition?: number;
  isFullSize?: true;
}

export const programMaker: Maker<ProgramQuestion> = {
  make,
  hardToGuess: true,
  alwaysTyped: true,
  seconds: { easy: 1800, normal: 1800, hard: 1800 },
};

function make({ difficulty, unit: wanted, isFullSize }: Order, random: Random, source: Random): ProgramQuestion {
  const secret = drawText(32, [...'0123456789abcdef'], source);
  const unit = chooseUnit('program', wanted, random);
  const { edition } = puzzleOf(unit);
  const size = { ...(edition && { edition }), ...(isFullSize && { isFullSize }) };
  return { kind: 'program', difficulty, unit, secret, ...size, lines: [], choices: [], answer: '' };
}

/** One answer needs its task more than once. A task can be 100 kB, so few are kept. */
const recentTask = keepRecent<{ lines: Lines; answer: string }>(8);

/** The task with one member's input and its answer. It is the same every time. */
export function ownTask(question: ProgramQuestion, memberId: string): ProgramQuestion {
  const puzzle = puzzleOf(question.unit);
  const seed = createHmac('sha256', question.secret).update(memberId).digest().readInt32BE();
  const { isFullSize, edition = 1 } = question;
  const task = recentTask([puzzle.name, isFullSize, edition, seed].join(), () => {
    const random = seededRandom(seed);
    const lines = (isFullSize && puzzle.full?.(random)) || puzzle.large(random, edition);
    return { lines, answer: puzzle.solve(lines) };
  });
  return { ...question, ...task };
}

export function inputFile({ lines }: ProgramQuestion): string {
  return `${lines.join('\n')}\n`;
}

/** A wrong approach, with a small input on which it fails. */
export interface Followed {
  approach: string;
  lines: Lines;
}

/** Trying every approach is slow, and a wrong answer's verdict is shown again whenever its member comes back. */
const recentApproach = keepRecent<Followed | undefined>(2000);

/** The known wrong approach that gives this answer to a member's own task, if one does. */
export function approachBehind({ unit, lines, answer }: ProgramQuestion, given: string): Followed | undefined {
  if (given === answer) return undefined;
  const puzzle = puzzleOf(unit);
  const key = createHash('sha256')
    .update(JSON.stringify([puzzle.name, lines, given]))
    .digest('base64');
  return recentApproach(key, () => {
    const approach =
      puzzle.recognise?.(given, answer, lines) ?? puzzle.approaches.find((name) => puzzle.solve(lines, name) === given);
    if (!approach) return undefined;
    return { approach, lines: shrunk(puzzle, approach, counterexample(puzzle, approach, 'easy', seededRandom(1))) };
  });
}
