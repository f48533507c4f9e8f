import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readCourse } from '../../tools/read-course.js';

/** Reads a copy of the course in which one file is changed. */
function readWith(file: string, change: (text: string) => string | Buffer) {
  const folder = mkdtempSync(join(tmpdir(), 'keypad-course-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  symlinkSync(resolve('src'), join(folder, 'src'), 'junction');
  cpSync('course', join(folder, 'course'), { recursive: true });
  writeFileSync(join(folder, 'course', file), change(readFileSync(join('course', file), 'utf8')));
  return readCourse(join(folder, 'course'));
}

test.each([
  ['course.yaml', '- queue', '- queues', 'bfs/queues.md: this file is missing'],
  ['course.yaml', '- queue', '- ties', 'course.yaml: two lessons are named ties'],
  ['course.yaml', '  - queue', '\t- queue', 'course.yaml: Tabs are not allowed'],
  ['bfs/queue.md', /# 큐.*/s, '', 'queue.md: the Korean text is missing'],
  ['bfs/queue.md', /# The queue.*?(?=# 큐)/s, '', 'queue.md: the English text is missing'],
  ['bfs/queue.md', 'kind: line', 'kind: slip', 'queue.md: the unit bfs has no slip questions'],
  ['bfs/queue.md', 'difficulty: easy\n', '', 'queue.md: difficulty is missing'],
  ['bfs/queue.md', 'difficulty', 'level', 'Unrecognized key: "level"'],
  ['bfs/queue.md', /listing: .*/, 'listing: stack', 'has no listing stack'],
  ['bfs/assumptions.md', 'approach: manhattan', 'approach: countsKeys', 'has no trap for the approach countsKeys'],
  ['review/limits.md', /from: .*\n/, '', 'limits.md: `from` must name a unit that has a puzzle'],
  ['bfs/unit.yaml', '  ko: 고장 난 키\n', '', 'bfs/unit.yaml: puzzleTitle.ko is missing'],
  ['bfs/unit.yaml', '  countsKeys:\n', '  countKeys:\n', 'bfs/unit.yaml: approaches.countsKeys is missing'],
  ['testing/unit.yaml', 'puzzle: usual', 'puzzle: other', 'testing/unit.yaml: no unit has a puzzle.ts'],
  ['testing/unit.yaml', 'puzzle:', 'puzle:', 'testing/unit.yaml: Unrecognized key: "puzle"'],
  ['dp/unit.yaml', 'puzzle: contest', 'puzzle: pushes', "dp/unit.yaml: an earlier unit's puzzle is named pushes too"],
  ['bfs/assumptions.md', 'kind: break', 'kind: solve', 'assumptions.md: `approach` is only for the kind break'],
  ['bfs/queue.md', 'kind: line', 'kind: solve', 'queue.md: `listing` is only for the kind line'],
  ['bfs/queue.md', 'kind: line', 'kind:line', 'at line 3'],
  ['bfs/queue.md', '# The', '#The', 'two headings like "# Title"'],
  ['course.yaml', '- queue', '- queue.md', '"queue.md" must be up to 24 small letters'],
  ['course.yaml', 'bfs:', 'BFS:', 'BFS must be up to 24 small letters'],
])('in %s, %s changed to "%s" is refused with: %s', async (file, from, to, problem) => {
  await expect(readWith(file, (text) => text.replace(from, to))).rejects.toThrow(problem);
});

test.each(['bfs/queue.md', 'bfs/unit.yaml', 'course.yaml'])('%s reads the same as Windows saves it', async (file) => {
  const { units, puzzles } = await readWith(file, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  const original = await readCourse('course');
  expect(units).toEqual(original.units);
  expect(puzzles.map(({ content }) => content)).toEqual(original.puzzles.map(({ content }) => content));
});

test('a heading may have a no-break space, as pasted text often has', async () => {
  const { units } = await readWith('bfs/queue.md', (text) => text.replaceAll('# ', '#\u00A0'));
  expect(units).toEqual((await readCourse('course')).units);
});

test('a lesson in another encoding is refused, and never shown garbled', async () => {
  const inCp949 = (text) => Buffer.concat([Buffer.from(text), Buffer.from([0xb0, 0xa1])]);
  await expect(readWith('bfs/queue.md', inCp949)).rejects.toThrow('queue.md: save this file as UTF-8');
});

test('every puzzle has its tests in its folder', async () => {
  for (const { folder } of (await readCourse('course')).puzzles) {
    expect(readFileSync(`${folder}/puzzle.test.ts`, 'utf8')).toContain(`checkPuzzle('${basename(folder)}'`);
  }
});
