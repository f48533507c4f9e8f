import { expect, test } from 'vitest';
import { puzzleNamed } from '../../src/course/units.js';
import { casesToRunYourself } from '../../src/judge/cases.js';
import { checksumOf, MODULUS } from '../../src/judge/harness/format.js';
import { verdictOnResults } from '../../src/judge/judge-results.js';
import { causeOf } from '../../src/judge/mistakes.js';
import { verdictLines } from '../../src/views/judge/verdict.js';

test('results are judged on the bot’s own thread, so wrong approaches are ruled out on small cases', () => {
  const knight = puzzleNamed('knight');
  const cases = casesToRunYourself(knight);
  const label = `knight:python:${cases.length}:${checksumOf(cases)};`;
  let length = 0;
  const records = cases.map((lines) => {
    const value = lines === cases.at(-1) ? '1' : knight.solve(lines);
    length += value.length;
    return `@${length % MODULUS}=${value};`;
  });
  let largeTries = 0;
  function solve(lines, ...approaches) {
    if (approaches.length > 0 && Number(lines[1]) > 1000) largeTries++;
    return knight.solve(lines, ...approaches);
  }
  const verdict = verdictOnResults({ ...knight, solve }, `@begin:${label}${records.join('')}@end:${label}`, 'en');
  expect(verdict).toMatchObject({ kind: 'wrong', lines: cases.at(-1) });
  expect(largeTries).toBeLessThan(10);
});

test('a right output is not taken for a missing remainder, and so rules out the approaches that it contradicts', () => {
  const knight = puzzleNamed('knight');
  const runs = [
    { lines: ['-', '1'], returned: knight.solve(['-', '1'], 'extraHop') },
    { lines: ['-', '2'], returned: knight.solve(['-', '2']) },
  ];
  expect(causeOf(knight, runs, 'python').mistakes).toEqual([]);
});

test('an approach with many outputs is named if it could give each, but never to excuse another', () => {
  const knight = puzzleNamed('knight');
  const couldGive = (approach, given, lines) => approach === 'noFive' && given === knight.solve(lines);
  const right = { lines: ['-', '1'], returned: '10' };
  const hopMore = { lines: ['-', '2'], returned: knight.solve(['-', '2'], 'extraHop') };
  const raised = { lines: ['-', '2'], error: { kind: 'ZeroDivisionError', message: '' } };
  const orRaises = (approach, given, lines) => approach === 'noFive' && (!given || couldGive(approach, given, lines));
  expect(causeOf({ ...knight, couldGive: orRaises }, [right, raised], 'python').approach).toBe('noFive');
  expect(causeOf({ ...knight, couldGive }, [right, hopMore], 'python').mistakes).toEqual([]);
});

test.each([
  ['3', 'this small input'],
  ['5000', 'this large one'],
])('a run that is stopped at n = %s is told of %s', (n, said) => {
  const verdict = { kind: 'stuck', lines: ['-', n], entry: 'solution', printed: '', stopped: 'time' } as const;
  expect(verdictLines(puzzleNamed('knight'), { verdict }, 'en').join()).toContain(said);
});
