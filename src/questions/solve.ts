import { chooseUnit, puzzleOf } from '../course/units.js';
import type { Difficulty } from '../puzzle/difficulty.js';
import type { Hand } from '../puzzle/keypad.js';
import { type Lines, lineOf, type Puzzle } from '../puzzle/puzzle.js';
import { between, firstFound, type Random, shuffled } from '../puzzle/random.js';
import { leanOf } from './draw.js';
import type { Maker, OnPuzzle, Order } from './maker.js';

export interface SolveQuestion extends OnPuzzle {
  kind: 'solve';
  /** For each wrong choice, the wrong approach that gives it, or the two that give it together. */
  followed: Record<string, string[]>;
}

export const solveMaker: Maker<SolveQuestion> = {
  make,
  hardToGuess: true,
  seconds: { easy: 60, normal: 90, hard: 150 },
};

/** An answer, and the wrong approaches that give it. */
type Wrong = [answer: string, approaches: string[]];

/** An input, and its right answer. */
interface Case {
  lines: Lines;
  answer: string;
}

/** Gives three wrong choices for a case, `below` of which stand below the right one, if it has them. */
type Picker = (right: Case, below: number) => Wrong[] | undefined;

/**
 * Wrong approaches tend to err in one direction, so the right choice would usually be the lowest. To prevent that, its
 * place among the four is drawn first, and inputs are then drawn until their wrong answers fit around it.
 */
function make({ difficulty, unit: wanted }: Order, random: Random): SolveQuestion {
  const unit = chooseUnit('solve', wanted, random);
  const puzzle = puzzleOf(unit);
  const below = between(0, 3, random);
  const draw = (): Case => drawCase(puzzle, difficulty, random);
  const pickWrong = puzzle.answers === 'number' ? numberPicker(puzzle, draw, random) : stringPicker(puzzle, random);
  return firstFound(() => {
    const right = draw();
    const wrong = pickWrong(right, below);
    if (!wrong) return undefined;
    const choices = shuffled([right.answer, ...wrong.map(([choice]) => choice)], random);
    if (puzzle.answers === 'number') choices.sort((one, other) => Number(one) - Number(other));
    return { kind: 'solve', difficulty, unit, ...right, choices, followed: Object.fromEntries(wrong) };
  });
}

function drawCase(puzzle: Puzzle, difficulty: Difficulty, random: Random): Case {
  return firstFound(() => {
    const lines = puzzle.small(difficulty, random);
    if (String(lines) === String(puzzle.example)) return undefined;
    const answer = puzzle.solve(lines);
    return puzzle.tempting && puzzle.solve(lines, puzzle.tempting) === answer ? undefined : { lines, answer };
  });
}

/** Each approach that goes wrong here, the tempting one first. */
function singles(puzzle: Puzzle, { lines, answer }: Case, random: Random): Wrong[] {
  return shuffled(puzzle.approaches, random)
    .filter((approach) => !puzzle.codeOnly?.includes(approach))
    .sort((one, other) => Number(other === puzzle.tempting) - Number(one === puzzle.tempting))
    .map((approach): Wrong => [puzzle.solve(lines, approach), [approach]])
    .filter(([given]) => given !== answer);
}

function pairsOf(wrong: readonly Wrong[]): [Wrong, Wrong][] {
  return wrong.flatMap((one, index) => wrong.slice(index + 1).map((other): [Wrong, Wrong] => [one, other]));
}

function together(puzzle: Puzzle, lines: Lines, [[, one], [, other]]: [Wrong, Wrong]): Wrong {
  return [puzzle.solve(lines, ...one, ...other), [...one, ...other]];
}

const OTHER_CASES = 24;
/**
 * How many inputs to try against the planned choices. If answers vary widely, the plan is hardly ever met, so it is
 * then dropped.
 */
const TRIES_WITH_PLAN = 150;

/**
 * Plans four plausible choices in ascending order, before the input is drawn. Otherwise the typical gap between a wrong
 * answer and the right one, such as 2 for a detour, would give the right one away.
 */
function planChoices(likely: readonly string[], random: Random): string[] {
  return [...new Set(shuffled(likely, random))].slice(0, 4).sort((one, other) => Number(one) - Number(other));
}

/** A wrong number must be the right answer to some other input of this size, or it could be ruled out by its looks. */
function numberPicker(puzzle: Puzzle, draw: () => Case, random: Random): Picker {
  const likely = Array.from({ length: OTHER_CASES }, () => draw().answer);
  const plan = planChoices(likely, random);
  let tries = 0;
  return (right, below) => {
    const hasPlan = tries++ < TRIES_WITH_PLAN;
    if (hasPlan && right.answer !== plan[below]) return undefined;
    if (!hasPlan) {
      // Add a plausible answer at each attempt, in case those drawn so far cannot fit.
      likely.push(draw().answer);
      // The lowest choice should be right when answers run low, and the highest when they run high. Otherwise the
      // choice nearest to the usual answer would be the best guess.
      const rivals = shuffled(likely, random).slice(0, below === 0 || below === 3 ? 2 : 1);
      if (rivals.some((rival) => Number(rival) > Number(right.answer) !== below < 2)) return undefined;
    }
    const fitting = (answers: readonly string[]): string[] => [
      ...answers.filter((answer) => Number(answer) < Number(right.answer)).slice(0, below),
      ...answers.filter((answer) => Number(answer) > Number(right.answer)).slice(0, 3 - below),
    ];
    const wanted = hasPlan ? plan : [...new Set(shuffled(likely, random))];
    if (fitting(wanted).length < 3) return undefined;
    const alone = singles(puzzle, right, random);
    // Of the ways to reach one number the first is kept, so that one approach is named rather than two.
    const reached = new Map([...alone, ...pairsOf(alone).map((pair) => together(puzzle, right.lines, pair))].reverse());
    const picked = fitting([1, 2].flatMap((count) => wanted.filter((answer) => reached.get(answer)?.length === count)));
    return picked.length === 3 ? [...reached].filter(([answer]) => picked.includes(answer)) : undefined;
  };
}

/** The fourth string, with which every press in dispute splits the choices two against two. */
function evenedOut(answer: string, one: string, other: string): string {
  return [...answer]
    .map((letter, at) => (one[at] === letter ? other[at] : other[at] === letter ? one[at] : letter))
    .join('');
}

/** About one question in a hundred needs more inputs than this. It then takes the strings in any order. */
const TRIES_IN_ORDER = 80;

/**
 * Picks three wrong strings: the outputs of two wrong approaches, alone and together. Each disputed press must split
 * the four choices two against two. A string counts as lower if it gives the stated hand fewer presses.
 */
function stringPicker(puzzle: Puzzle, random: Random): Picker {
  let tries = 0;
  return (right, below) => {
    const { lines, answer } = right;
    const hand = lineOf(puzzle, lines, 'hand') as Hand;
    const needsOrder = tries++ < TRIES_IN_ORDER;
    for (const pair of shuffled(pairsOf(singles(puzzle, right, random)), random)) {
      const [[one], [other]] = pair;
      if (one === other) continue;
      const fourth = evenedOut(answer, one, other);
      const ranked = shuffled([answer, one, other, fourth], random).sort((a, b) => leanOf(a, hand) - leanOf(b, hand));
      // Solving costs the most, so it comes last.
      if (needsOrder && ranked[below] !== answer) continue;
      const both = together(puzzle, lines, pair);
      if (both[0] === fourth) return [...pair, both];
    }
    return undefined;
  };
}
