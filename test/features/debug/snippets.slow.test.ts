import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { CodeLanguage } from '../../../src/course/code-languages.js';
import { snippetFor } from '../../../src/features/debug/snippets.js';
import { diagnose, evidenceOf } from '../../../src/puzzle/diagnosis/diagnose.js';
import { type Explanation, runWith } from '../../../src/puzzle/diagnosis/explain.js';
import { parsePaste } from '../../../src/puzzle/diagnosis/paste/parse-paste.js';
import { PROBES } from '../../../src/puzzle/diagnosis/probes.js';
import { installed } from '../../support/programs.js';

// Right solutions with the judge's signatures. The Python one fixes each thumb's sign on the column gap.
const PROGRAMS = {
  python: {
    needs: 'python3',
    file: 'solution.py',
    run: 'python3 solution.py',
    source: `def solution(numbers, hand):
    at, answer = {"L": (3, 0), "R": (3, 2)}, ""
    for n in numbers:
        row, column = divmod((n or 11) - 1, 3)
        left = abs(at["L"][0] - row) + column - at["L"][1]
        right = abs(at["R"][0] - row) + at["R"][1] - column
        middle = hand[0].upper() if left == right else "LR"[right < left]
        answer += ("L", middle, "R")[column]
        at[answer[-1]] = (row, column)
    return answer`,
  },
  javascript: {
    needs: 'node',
    file: 'solution.js',
    run: 'node solution.js',
    source: `function solution(numbers, hand) {
  const at = { L: 10, R: 12 };
  return numbers.map((n) => n || 11).map((n) => {
    const [left, right] = [at.L, at.R].map((p) => Math.abs(p - n)).map((d) => Math.floor(d / 3) + (d % 3));
    const thumb = ['R', 'L', left < right || (left === right && hand === 'left') ? 'L' : 'R'][n % 3];
    at[thumb] = n;
    return thumb;
  }).join('');
}`,
  },
  java: {
    needs: 'javac',
    file: 'Solution.java',
    run: 'javac Solution.java && java -cp . Main',
    source: `class Solution {
  int steps(int d) { return Math.abs(d) / 3 + Math.abs(d) % 3; }
  public String solution(int[] numbers, String hand) {
    int[] at = {10, 12};
    String answer = "";
    for (int n : numbers) {
      if (n == 0) n = 11;
      int lead = steps(at[1] - n) - steps(at[0] - n);
      int thumb = n % 3 == 1 || n % 3 == 2 && (lead > 0 || lead == 0 && hand.equals("left")) ? 0 : 1;
      at[thumb] = n;
      answer += "LR".charAt(thumb);
    }
    return answer;
  }
}`,
  },
  cpp: {
    needs: 'g++',
    file: 'solution.cpp',
    run: 'g++ solution.cpp -o solution && ./solution',
    source: `#include <string>
#include <vector>
using namespace std;
int steps(int a, int b) { return a < b ? steps(b, a) : (a - b) / 3 + (a - b) % 3; }
string solution(vector<int> numbers, string hand) {
  int left = 10, right = 12;
  string answer;
  for (int key : numbers) {
    int n = key ? key : 11;
    bool isLeft = n % 3 == 2 ? steps(left, n) < steps(right, n) + (hand == "left") : n % 3;
    (isLeft ? left : right) = n;
    answer += isLeft ? 'L' : 'R';
  }
  return answer;
}`,
  },
};

/** Runs a solution with the snippet below it, and reads all that is printed. */
function pasteOf(language: string, source: string) {
  installed(PROGRAMS[language].needs);
  const cwd = mkdtempSync(join(tmpdir(), 'keypad-snippet-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, PROGRAMS[language].file), `${source}\n\n${snippetFor(language as CodeLanguage, PROBES)}\n`);
  const { stdout, stderr } = spawnSync(PROGRAMS[language].run, { cwd, encoding: 'utf8', shell: true });
  return parsePaste(`${stdout}${stderr}`.slice(0, 4000), PROBES);
}

const showing = (mistakes: Explanation, flaws = []) => ({
  value: { runs: PROBES.map((probe) => runWith(mistakes, probe)), flaws },
});

/** Each prints its answer at every key, and has a test call of its own. */
const NOISY = {
  python: (source) =>
    `${source.replace('        at[', '        print(answer)\n        at[')}\nprint(solution([1], "left"))`,
  javascript: (source) =>
    `${source.replace('return thumb', 'console.log(at, hand); return thumb')}\nconsole.log(solution([1], "left"))`,
  java: (source) =>
    source
      .replace('at[thumb] = n;', '$& System.out.println(answer);')
      .replace('{', '{ public static void main(String[] args) { System.out.println("LRL"); }'),
  cpp: (source) =>
    `#include <iostream>\n${source.replace('answer +=', 'cout << answer << endl; $&')}\nint my_main() { return 0; }`,
};

for (const [language, { source }] of Object.entries(PROGRAMS)) {
  test(`the ${language} snippet works beside the learner’s own prints and tests`, () => {
    expect(pasteOf(language, NOISY[language](source))).toEqual(showing([]));
  });
}

test('the Java snippet exposes comparing strings with ==', () => {
  const source = PROGRAMS.java.source.replace('.equals("left")', ' == "left"');
  expect(pasteOf('java', source)).toEqual(showing(['tieAlwaysRight']));
});

test.for([
  ['cpp', 'with its own main', (source) => `${source}\nint main() {}`],
  ['java', 'whose class is Keypad', (source) => source.replace('Solution', 'Keypad')],
  ['java', 'whose class is Main', (source) => source.replace('Solution', 'Main')],
])('the compiler’s error on a %s file %s is answered with what to rename', ([language, , change]) => {
  expect(pasteOf(language, change(PROGRAMS[language].source)).problem).toMatchObject({ kind: 'snippet' });
});

test('a returned list, and a real crash, are recognised', () => {
  const { source } = PROGRAMS.javascript;
  expect(pasteOf('javascript', source.replace(".join('')", ''))).toEqual(showing([], ['list']));
  const crashing = source.replace('at[thumb] = n;', '$& [][n].length;');
  expect(pasteOf('javascript', crashing).problem).toMatchObject({ cause: 'crashed', kind: 'lookup' });
});

test('thumbs in a global are named as that, after the learner’s own test call too', () => {
  const thumbs = 'const at = { L: 10, R: 12 };';
  const source = `${thumbs}\n${PROGRAMS.javascript.source.replace(thumbs, '')}\nsolution([1, 3, 2], 'right');`;
  expect(diagnose(evidenceOf(pasteOf('javascript', source).value.runs))).toEqual({ kind: 'carriedOver', all: true });
});
