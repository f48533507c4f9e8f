import { chooseUnit, puzzleOf } from '../course/units.js';
import { counterexample, shrunk } from '../puzzle/counterexample.js';
import { pick, type Random, shuffled } from '../puzzle/random.js';
import { argumentsText } from '../puzzle/signature.js';
import type { Maker, OnPuzzle, Order } from './maker.js';

/** The choices are line numbers, from 1. */
export interface LineQuestion extends OnPuzzle {
  kind: 'line';
  /** The listing that has the rest of the program. Without one, `code` is all of it. */
  listing?: string;
  /** The Python that is shown, with its wrong line. */
  code: string[];
  /** That line as it should be. */
  mended: string;
  /** The names of the puzzle's texts that explain the code. */
  tricks: string[];
  approach: string;
  /** The arguments of `solution`, as Python. */
  call: string;
  output: string;
  expected: string;
}

export const lineMaker: Maker<LineQuestion> = {
  make,
  hardToGuess: true,
  seconds: { easy: 90, normal: 120, hard: 150 },
};

/** Only lines that can be the wrong one are offered, and each is as likely to be. */
function make({ difficulty, unit: wanted, listing }: Order, random: Random): LineQuestion {
  const unit = chooseUnit('line', wanted, random);
  const puzzle = puzzleOf(unit);
  const program = puzzle.listings.find(({ name }) => name === listing) ?? pick(puzzle.listings, random);
  const offered = shuffled(Object.keys(program.wrongLines), random).slice(0, 4);
  const answer = pick(offered, random);
  const [approach, wrongLine] = pick(Object.entries(program.wrongLines[answer] ?? {}), random);
  const drawn = counterexample(puzzle, approach, difficulty === 'hard' ? 'normal' : 'easy', random);
  const lines = difficulty === 'easy' ? shrunk(puzzle, approach, drawn) : drawn;
  const right = program.shown;
  const mended = right[Number(answer) - 1] ?? '';
  return {
    kind: 'line',
    difficulty,
    unit,
    lines,
    listing: program.name,
    code: right.with(
      Number(answer) - 1,
      mended.replace(mended.trim(), () => wrongLine),
    ),
    tricks: [...program.notes],
    mended,
    approach,
    call: argumentsText(puzzle.signature, lines),
    output: puzzle.solve(lines, approach),
    expected: puzzle.solve(lines),
    choices: offered.sort((one, other) => Number(one) - Number(other)),
    answer,
  };
}
