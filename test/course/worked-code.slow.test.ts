import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SECOND_PAGES, TASK_HELP } from '../../src/course/bundled-help.js';
import { COURSE_LANGUAGES, SOLUTION_FILES } from '../../src/course/code-languages.js';
import { lessonsOf } from '../../src/course/lessons.js';
import { PUZZLE_NAMES, puzzleNamed, UNITS } from '../../src/course/units.js';
import { skeletonOf, withComments } from '../../src/course/worked-code.js';
import { RUNNERS, runnerText } from '../../src/features/tutor/runner.js';
import { harnessText } from '../../src/i18n/harness.js';
import { casesToRunYourself } from '../../src/judge/cases.js';
import { harnessFile } from '../../src/judge/harness/file.js';
import { verdictOnResults } from '../../src/judge/judge-results.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { installed } from '../support/programs.js';

const NEEDS = { python: 'python3', javascript: 'node', java: 'javac', cpp: 'g++' };

/** These build a solution with the file of cases below it, as the oldest version of each language that judges have. */
const ON_CASES = {
  python: `python3 -c "import ast; ast.parse(open('solution.py').read(), feature_version=(3, 8))" && python3 solution.py`,
  javascript: 'node solution.js',
  java: 'javac --release 11 -encoding UTF-8 Solution.java && java Check',
  cpp: 'g++ -std=c++17 -Wall -Wno-sign-compare -Werror -fsanitize=undefined -fno-sanitize-recover solution.cpp -o check && ./check',
};

/** What Python 3.9 and 3.10 added to the library, which a parser cannot see. */
const AFTER_PYTHON_3_8 =
  /@(functools\.)?cache\b|\b(pairwise|lcm|removeprefix|removesuffix|bit_count)\b|: (list|dict)\[/;

/** Runs a command in a new folder that has these files, and gives what it prints. */
function run(command: string, files: Record<string, string>): string {
  const cwd = mkdtempSync(join(tmpdir(), 'keypad-worked-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const { status, stdout, stderr } = spawnSync(command, { shell: true, cwd, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return stdout;
}

describe.each(PUZZLE_NAMES)('the worked solution of %s', (name) => {
  const puzzle = puzzleNamed(name);
  const { solutions, comments } = TASK_HELP[name];

  test.each(COURSE_LANGUAGES)('in %s passes the cases, with its Korean comments', (language) => {
    installed(NEEDS[language]);
    const harness = harnessFile(language, puzzle, casesToRunYourself(puzzle), harnessText.en.comments);
    const code = `${withComments(solutions[language], comments)}\n${harness.text}`;
    const printed = run(ON_CASES[language], { [SOLUTION_FILES[language]]: code });
    expect(verdictOnResults(puzzle, printed, 'en')).toMatchObject({ kind: 'right' });
  });

  test.each(COURSE_LANGUAGES)('in %s solves an input.txt of full size, run as members are told to', (language) => {
    const { fileName, command } = RUNNERS[language];
    const lines = puzzle.sized(puzzle.fullSize, seededRandom(5));
    const printed = run(command, {
      [SOLUTION_FILES[language]]: solutions[language],
      [fileName]: runnerText(language, puzzle.signature, 'Runs it.'),
      'input.txt': `${lines.join('\n')}\n`,
    });
    expect(printed.trim()).toBe(puzzle.solve(lines));
  });

  test('needs nothing that Python 3.8 lacks', () => {
    const listings = puzzle.listings.flatMap(({ before, shown, after }) => [...before, ...shown, ...after]);
    expect([solutions.python, ...listings].join('\n')).not.toMatch(AFTER_PYTHON_3_8);
  });

  test('gives skeletons whose blocks are all closed', () => {
    const skeleton = (language) => skeletonOf(solutions[language], language);
    run('python3 -m py_compile a.py && node --check a.js', {
      'a.py': skeleton('python'),
      'a.js': skeleton('javascript'),
    });
    for (const code of [skeleton('java'), skeleton('cpp')]) expect(code.split('{').length).toBe(code.split('}').length);
  });
});

test.each(UNITS)('the patterns on the second pages of %s compile in each language', (unit) => {
  const each = (language, wrap) =>
    lessonsOf(unit)
      .map(({ name }, index) => wrap(SECOND_PAGES[name].pattern[language], `Page${index}`))
      .join('\n');
  const files = {
    'a.py': each('python', (code) => code),
    'a.js': each('javascript', (code) => `{\n${code}\n}`),
    'A.java': `import java.util.*;\n${each('java', (code, name) => `class ${name} {\n${code}\n}`)}`,
    'a.cpp': `#include <bits/stdc++.h>\nusing namespace std;\n${each('cpp', (code, name) => `namespace ${name} {\n${code}\n}`)}`,
  };
  expect(Object.values(files).join()).not.toMatch(/^undefined$/m);
  run('python3 a.py && node a.js && javac --release 11 A.java && g++ -std=c++17 -fsyntax-only a.cpp', files);
});
