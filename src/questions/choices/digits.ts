import { type Puzzle, sum } from '../../puzzle/puzzle.js';
import { type Random, shuffled } from '../../puzzle/random.js';
import { type Picker, pairsOf, type Wrong, wrongAnswers } from './wrong-answers.js';

/** The fewest digits to add, remove or change to turn one string into the other. */
function editsBetween(one: string, other: string): number {
  let row = Array.from({ length: other.length + 1 }, (_, at) => at);
  for (const [done, digit] of [...one].entries()) {
    const next = [done + 1];
    for (const [at, wanted] of [...other].entries()) {
      const [changed = 0, removed = 0, added = 0] = [row[at], row[at + 1], next[at]];
      next.push(Math.min(changed + Number(digit !== wanted), removed + 1, added + 1));
    }
    row = next;
  }
  return row.at(-1) ?? 0;
}

/** Ways to compare two choices: by their last digits, by which digits they have, and by how far apart they are. */
const DIFFERENCES: ((one: string, other: string) => number)[] = [
  (one, other) => Number(one.at(-1) !== other.at(-1)),
  (one, other) => Number(String([...one].sort()) !== String([...other].sort())),
  editsBetween,
];

/** A wrong choice is the right one with a slip in it, so the one that is most like the others would usually be right. */
function areEquallyAlike(choices: readonly string[]): boolean {
  return DIFFERENCES.every(
    (difference) => new Set(choices.map((one) => sum(choices.map((other) => difference(one, other))))).size === 1,
  );
}

function triplesOf(wrong: readonly Wrong[]): Wrong[][] {
  return wrong.flatMap((first, at) => pairsOf(wrong.slice(at + 1)).map((pair) => [first, ...pair]));
}

/**
 * Picks three wrong strings with the right one's length and first digit, since those can be told at a glance. A string
 * counts as lower if it is nearer to the digits as they stand in the input.
 */
export function digitPicker(puzzle: Puzzle, random: Random): Picker {
  return (right, below) => {
    const { lines, answer } = right;
    const inInput = lines.join('').replace(/\D/g, '');
    const fitting = [...wrongAnswers(puzzle, right, random)].filter(
      ([given]) => given.length === answer.length && given[0] === answer[0],
    );
    return shuffled(triplesOf(fitting), random).find((wrong) => {
      const choices = shuffled([answer, ...wrong.map(([given]) => given)], random);
      if (!areEquallyAlike(choices)) return false;
      return choices.sort((one, other) => editsBetween(one, inInput) - editsBetween(other, inInput))[below] === answer;
    });
  };
}
