import { expect, test } from 'vitest';
import { puzzleNamed } from '../../src/course/units.js';
import { casesToRunYourself } from '../../src/judge/cases.js';
import { causeOf } from '../../src/judge/mistakes.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { argumentsText } from '../../src/puzzle/signature.js';
import { questionFor } from '../../src/questions/judge.js';
import { makeQuestion } from '../../src/questions/make.js';
import { approachBehind } from '../../src/questions/program.js';
import { solutionsOf } from '../../test/support/python.js';

const MARKINGS = {
  push: `
    dist, stack = {start: 0}, [start]
    while stack:
        key = stack.pop()
        for near in neighbours(key, broken):
            if near not in dist:
                dist[near] = dist[key] + 1
                stack.append(near)
    return dist`,
  pop: `
    dist, stack = {}, [(start, 0)]
    while stack:
        key, steps = stack.pop()
        if key not in dist:
            dist[key] = steps
            stack += [(near, steps + 1) for near in neighbours(key, broken)]
    return dist`,
};

function stackProgram(marking: string, order: number): string {
  return `
from itertools import permutations
PAD = "123456789*0#"
STEPS = list(permutations([(-1, 0), (1, 0), (0, -1), (0, 1)]))[${order}]
def neighbours(key, broken):
    row, col = divmod(PAD.index(key), 3)
    places = [(row + down, col + across) for down, across in STEPS]
    keys = [PAD[3 * r + c] for r, c in places if 0 <= r < 4 and 0 <= c < 3]
    return [near for near in keys if near not in broken]
def search(start, broken):${MARKINGS[marking]}
def solution(broken, digits):
    tables = {key: search(key, broken) for key in PAD}
    return sum(tables[at][to] for at, to in zip("*" + digits, digits))`;
}

const puzzle = puzzleNamed('broken');

function outputsOf(code: string, inputs): string[] {
  return solutionsOf(inputs.map((lines) => ({ code, call: argumentsText(puzzle.signature, lines) })));
}

const stored = makeQuestion({ kind: 'program', unit: 'bfs', difficulty: 'normal' }, seededRandom(4));
const tasks = Array.from({ length: 60 }, (_, member) => questionFor(stored, String(member)));
/** One task for each set of broken keys, since that decides which stacks go wrong. */
const sample = [...new Map(tasks.map((task) => [task.lines[0], task])).values()];
const cases = casesToRunYourself(puzzle);
const programs = Object.keys(MARKINGS).flatMap((marking) =>
  Array.from({ length: 24 }, (_, order) => ({ marking, order })),
);

test('the sample has every set of broken keys that a task can have', () => {
  expect(sample).toHaveLength(10);
});

test.each(programs)('a stack that marks on $marking, in order $order, fails and is named', ({ marking, order }) => {
  const code = stackProgram(marking, order);
  const totals = outputsOf(
    code,
    sample.map(({ lines }) => lines),
  );
  for (const [at, task] of sample.entries()) {
    expect(approachBehind(task, totals[at])).toEqual({ approach: 'stackForQueue', lines: ['58', '791'] });
  }

  const runs = outputsOf(code, cases).map((returned, at) => ({ lines: cases[at], returned }));
  const shown = runs.find(({ lines }) => String(lines) === '58,791');
  expect(marking === 'push' ? ['11'] : ['11', '19']).toContain(shown.returned);
  expect(causeOf(puzzle, runs, 'python').approach).toBe('stackForQueue');
});
