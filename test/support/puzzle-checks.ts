import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { puzzleOf } from '../../src/course/units.js';
import { counterexample, shrunk } from '../../src/puzzle/counterexample.js';
import { DIFFICULTIES } from '../../src/puzzle/difficulty.js';
import type { Lines } from '../../src/puzzle/puzzle.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { questionFor } from '../../src/questions/judge.js';
import { makeQuestion } from '../../src/questions/make.js';
import { inputFile } from '../../src/questions/program.js';

interface Facts {
  /** Tries everything, and shares nothing with the solver. */
  bruteForce(lines: Lines): string | number;
  /** The approaches whose smallest counterexample is too large for the brute force. */
  tooLarge?: string[];
  /** What a task's input.txt looks like. */
  file: RegExp;
  /** A hash of some tasks' inputs, for each edition. If one changes, an upgrade changes every task that is open. */
  pinned: string[];
  /** The approaches that cannot go wrong on a task's input. */
  harmless?(lines: Lines): string[];
}

/** The tests that every puzzle must pass. A unit's puzzle.test.ts calls this with what is particular to it. */
export function checkPuzzle(unit: string, { bruteForce, tooLarge, file, pinned, harmless }: Facts) {
  const puzzle = puzzleOf(unit);
  const stored = makeQuestion({ kind: 'program', unit, difficulty: 'normal' }, seededRandom(11));
  const members = Array.from({ length: 12 }, (_, index) => `10000000000000000${index}`);

  test.each(DIFFICULTIES)('the solver agrees with trying everything, on %s inputs', (difficulty) => {
    const random = seededRandom(3);
    for (let count = 0; count < 100; count++) {
      const lines = puzzle.small(difficulty, random);
      expect(puzzle.solve(lines), lines.join(' ')).toBe(String(bruteForce(lines)));
    }
  });

  test.each(puzzle.approaches)('there is a small input on which %s is wrong', (approach) => {
    const lines = shrunk(puzzle, approach, counterexample(puzzle, approach, 'easy', seededRandom(1)));
    const right = tooLarge?.includes(approach) ? puzzle.solve(lines) : String(bruteForce(lines));
    expect(puzzle.solve(lines, approach)).not.toBe(right);
  });

  test('a task’s input is as described, and each wrong approach that can go wrong on it does', () => {
    for (const task of members.map((member) => questionFor(stored, member))) {
      expect(inputFile(task)).toMatch(file);
      const lucky = puzzle.approaches.filter((name) => puzzle.solve(task.lines, name) === task.answer);
      expect(lucky.filter((name) => !harmless?.(task.lines).includes(name))).toEqual([]);
    }
  });

  test('a task gives a member the same input in every release', () => {
    const hashes = Array.from({ length: puzzle.edition ?? 1 }, (_, index) => {
      // A task of the first edition does not store it.
      const task = { ...stored, secret: 'pinned', edition: index === 0 ? undefined : index + 1 };
      const files = members.map((member) => inputFile(questionFor(task, member)));
      return createHash('sha256').update(files.join()).digest('hex').slice(0, 16);
    });
    expect(hashes).toEqual(pinned);
  });
}
