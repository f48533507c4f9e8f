import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const PROJECT = [
  'src',
  'commands',
  'course',
  'tools',
  'test/course',
  'test/support',
  'build.js',
  'package.json',
  'package-lock.json',
];

/** Runs the check on a copy of the project with these changes to the course. */
function checkWith(...changes: [file: string, from: string | RegExp, to: string][]) {
  const cwd = mkdtempSync(join(tmpdir(), 'keypad-course-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const path of PROJECT) cpSync(path, join(cwd, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));
  for (const [file, from, to] of changes) {
    const path = join(cwd, 'course', file);
    writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
  }
  return spawnSync('npm', ['run', 'check-course'], { cwd, encoding: 'utf8' });
}

test('the course passes its check', () => {
  expect(checkWith()).toMatchObject({ status: 0, stdout: expect.stringContaining('The course is sound') });
});

test('the check names each file and what is wrong with it', () => {
  const { status, stderr } = checkWith(
    ['course.yaml', '  - visited\n', ''],
    ['bfs/queue.md', '# 큐\n', `# 큐\n${'아주 긴 문장이에요. '.repeat(30)}`],
    ['greedy/by-rank.py', 'total = 0', 'total = 1'],
    ['greedy/unit.yaml', 'range(1, 10)', 'range(0, 10)'],
    ['counting/solution.py', '_007', '_009'],
    ['counting/unit.yaml', '{total}', '{sum}'],
  );
  expect(status).toBe(1);
  expect(stderr.match(/^course\/.*/gm)).toEqual([
    'course/bfs/visited.md: course.yaml does not list this lesson',
    expect.stringContaining('bfs/queue.md: the Korean post is too tall for a phone'),
    expect.stringContaining('greedy/by-rank.py: as it stands, solution('),
    expect.stringContaining('greedy/by-round.py: with "for key in range(0, 10):" for nineKeys, solution('),
    expect.stringContaining('counting/puzzle.ts: nothing fills in {sum}'),
    expect.stringContaining('counting/solution.py: it gives a wrong answer'),
  ]);
});

test('the build fails on a course that does not load', () => {
  const { status, stderr } = checkWith(['course.yaml', '- queue', '- queues']);
  expect(status).toBe(1);
  expect(stderr).toContain('course/bfs/queues.md: this file is missing\nThe last build');
});
