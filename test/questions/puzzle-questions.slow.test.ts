import { describe, expect, test } from 'vitest';
import { KINDS } from '../../src/course/kinds.js';
import { kindsOf, puzzleOf, TAUGHT_UNITS, unitsWith } from '../../src/course/units.js';
import { DIFFICULTIES } from '../../src/puzzle/difficulty.js';
import { lineOf } from '../../src/puzzle/puzzle.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { isRight, questionFor } from '../../src/questions/judge.js';
import { makeQuestion } from '../../src/questions/make.js';
import { parseBreak } from '../../src/questions/parse-break.js';
import { approachBehind, inputFile } from '../../src/questions/program.js';
import { unitOf } from '../../src/questions/question.js';
import { allowedTry } from '../support/play.js';

function questions(count, kind, unit, difficulty = 'normal', more = {}) {
  const random = seededRandom(11);
  return Array.from({ length: count }, () => makeQuestion({ kind, unit, difficulty, typed: true, ...more }, random));
}
const atEachDifficulty = (count, kind, unit) => DIFFICULTIES.flatMap((level) => questions(count, kind, unit, level));

test('every kind belongs to a unit, and its questions are plain JSON that says which', () => {
  expect(kindsOf('review').toSorted()).toEqual(KINDS.toSorted());
  for (const unit of TAUGHT_UNITS) {
    for (const kind of kindsOf(unit)) {
      const [question] = questions(1, kind, unit);
      expect([question.kind, unitOf(question)]).toEqual([kind, unit]);
      expect(JSON.parse(JSON.stringify(question))).toStrictEqual(question);
    }
  }
});

test('review borrows from every unit before it that has the kind', () => {
  expect(new Set(questions(80, 'program', 'review').map(unitOf))).toEqual(
    new Set(['rule', 'layout', 'greedy', 'bfs', 'counting', 'dp']),
  );
});

describe.each(unitsWith('solve'))('a solve question in %s', (unit) => {
  test('has one right choice, and three that come from the approaches it names', () => {
    const { solve, tempting } = puzzleOf(unit);
    for (const { lines, choices, answer, followed } of atEachDifficulty(20, 'solve', unit)) {
      expect(new Set(choices).size).toBe(4);
      expect(answer).toBe(solve(lines));
      expect(choices.map((choice) => solve(lines, ...(followed[choice] ?? [])))).toEqual(choices);
      if (tempting) expect(solve(lines, tempting)).not.toBe(answer);
    }
  });
});

describe.each(unitsWith('break'))('a break question in %s', (unit) => {
  test.each(DIFFICULTIES)('at %s can be solved within its limit, but seldom by luck', (difficulty) => {
    const random = seededRandom(2);
    const made = questions(20, 'break', unit, difficulty);
    for (const question of made) {
      expect(parseBreak(question, question.answer)).toEqual({ value: question.answer });
      expect(isRight(question, question.answer)).toBe(true);
    }
    const tries = made.flatMap((question) =>
      Array.from({ length: 100 }, () => isRight(question, allowedTry(question, random))),
    );
    expect(tries.filter(Boolean).length / tries.length).toBeLessThan(1 / 4);
  });

  test('is not answered by any example of the task', () => {
    const puzzle = puzzleOf(unit);
    const made = puzzle.traps.flatMap(({ difficulty, approach }) =>
      questions(30, 'break', unit, difficulty, { approach }),
    );
    for (const question of made) {
      for (const lines of [puzzle.example, ...puzzle.edgeExamples]) {
        const { value } = parseBreak(question, lineOf(puzzle, lines, question.field));
        if (value) expect(isRight(question, value), `${question.approach} on ${question.lines}: ${value}`).toBe(false);
      }
    }
  });

  test('refuses a line that is too long for a verdict to show', () => {
    for (const question of atEachDifficulty(3, 'break', unit)) {
      expect(parseBreak(question, `2 ${'1234567890'.repeat(20)}`).value).toBeUndefined();
    }
  });

  test('can be asked for each approach that has a trap', () => {
    for (const { approach } of puzzleOf(unit).traps) {
      expect(questions(1, 'break', unit, 'normal', { approach })[0].approach).toBe(approach);
    }
  });
});

test.each(unitsWith('line'))(
  'a line question in %s has one wrong line, among its choices, which changes the output',
  (unit) => {
    const puzzle = puzzleOf(unit);
    for (const { code, mended, answer, choices, lines, approach, output, expected } of atEachDifficulty(
      40,
      'line',
      unit,
    )) {
      const listing = puzzle.listings.find(
        (listing) => listing.shown.join('\n') === code.with(answer - 1, mended).join('\n'),
      );
      expect(code[answer - 1].trim()).toBe(listing.wrongLines[answer][approach]);
      expect(choices).toContain(answer);
      expect([output, expected]).toEqual([puzzle.solve(lines, approach), puzzle.solve(lines)]);
      expect(output).not.toBe(expected);
    }
  },
);

describe.each(unitsWith('program'))('a program task in %s', (unit) => {
  const puzzle = puzzleOf(unit);
  const [stored, another] = questions(2, 'program', unit);
  const members = Array.from({ length: 12 }, (_, index) => `10000000000000000${index}`);
  const tasks = members.map((member) => questionFor(stored, member));

  test('gives each member an input of their own, which takes the task’s secret to work out', () => {
    expect(new Set(tasks.map(inputFile)).size).toBe(members.length);
    expect(inputFile(questionFor(another, members[0]))).not.toBe(inputFile(tasks[0]));
    expect(isRight(tasks[0], tasks[0].answer)).toBe(true);
    expect(isRight(tasks[1], tasks[0].answer)).toBe(false);
  });

  test('names the approach behind a wrong answer, with a small input that shows it', () => {
    const [task] = tasks;
    for (const given of new Set(puzzle.approaches.map((approach) => puzzle.solve(task.lines, approach)))) {
      if (given === task.answer) continue;
      const { approach, lines } = approachBehind(task, given);
      expect(puzzle.solve(task.lines, approach)).toBe(given);
      expect(puzzle.solve(lines, approach)).not.toBe(puzzle.solve(lines));
      expect(lines.join('').length).toBeLessThan(30);
    }
    expect(approachBehind(task, puzzle.answers === 'letters' ? 'L'.repeat(1000) : '7'.repeat(20))).toBeUndefined();
  });
});

test('a count with no remainder taken anywhere is recognised', () => {
  const task = questionFor(questions(1, 'program', 'counting')[0], '1');
  expect(approachBehind(task, String(BigInt(task.answer) + 1_000_000_007n * 7n ** 900n)).approach).toBe('noRemainder');
});
