import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { harnessText } from '../../src/i18n/harness.js';
import { harnessFile } from '../../src/judge/harness/file.js';
import { resultsIn } from '../../src/judge/harness/results.js';
import { codeIn } from '../../src/judge/pasted-code.js';
import { installed } from '../support/programs.js';

const TYPES = ['int', 'text', 'keys', 'texts', 'long'];
const parameters = ['mode', 'word', 'keys', 'book', 'big'].map((name, line) => ({ name, type: TYPES[line], line }));

// Each `text` program prints, and then by its mode raises an error on line 4, dies, or returns far too much.
// Otherwise it returns what it was given. Each `long` program returns its last argument plus one.
const PROGRAMS = {
  python: {
    needs: 'python3',
    file: 'solution.py',
    run: 'python3 solution.py',
    error: { kind: 'IndexError', line: 4 },
    text: `import os
def solution(mode, word, keys, book, big):
    print("안녕" * 99)
    if mode == 1: return keys[9]
    if mode == 2: os._exit(1)
    if mode == 3: return "L" * 9999
    return f"{word} {sum(keys)} {book[-1]} {big}"
len = type = 0`,
    long: 'def solution(mode, word, keys, book, big): return big + 1',
  },
  javascript: {
    needs: 'node',
    file: 'solution.js',
    run: 'node solution.js',
    error: { kind: 'TypeError', line: 4 },
    text: `function solution(mode, word, keys, book, big) {
  console.log('안녕'.repeat(99));
  console.error(keys);
  if (mode === 1) return keys[9].length;
  if (mode === 2) process.exit(1);
  if (mode === 3) return 'L'.repeat(9999);
  return [word, keys.reduce((a, b) => a + b), book.at(-1), big].join(' ');
}`,
    long: 'const solution = (mode, word, keys, book, big) => BigInt(big) + 1n',
  },
  java: {
    needs: 'javac',
    file: 'Solution.java',
    run: 'javac --release 11 -encoding UTF-8 Solution.java && java -cp . Check',
    error: { kind: 'StringIndexOutOfBoundsException', line: 4 },
    text: `public class Solution {
  public String solution(int mode, String word, int[] keys, String[] book, long big) {
    System.out.println("안녕".repeat(99));
    if (mode == 1) return word.substring(99);
    if (mode == 2) Runtime.getRuntime().halt(1);
    if (mode == 3) return "L".repeat(9999);
    if (word == "" || book[0] == "007") return "interned";
    return word + " " + java.util.Arrays.stream(keys).sum() + " " + book[book.length - 1] + " " + big;
  }
  public static void main(String[] args) {}
}`,
    long: 'class Solution { long solution(int mode, String word, int[] keys, String[] book, long big) { return big + 1; } }',
  },
  cpp: {
    needs: 'g++',
    file: 'solution.cpp',
    run: 'g++ -std=c++17 solution.cpp -o check && ./check',
    error: { kind: 'out_of_range', line: undefined },
    text: `#include <csignal>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;
string solution(int mode, const string& word, vector<int>& keys, vector<string> book, long long big) {
  printf("%999d", mode);
  cout << string(999, 'x') << endl;
  if (mode == 1) return to_string(keys.at(9));
  if (mode == 2) raise(SIGKILL);
  if (mode == 3) return string(9999, 'L');
  return word + " " + to_string(accumulate(keys.begin(), keys.end(), 0)) + " " + book.back() + " " + to_string(big);
}`,
    long: `#include <string>
#include <vector>
long long solution(int, std::string, std::vector<int>, std::vector<std::string>&, long long big) { return big + 1; }`,
  },
};

const caseOf = (mode: number) => [String(mode), '-', '109', '007', '5000000000'];
const ECHO = { returned: '" 10 007 5000000000"' };

describe.each(Object.entries(PROGRAMS))('%s', (language, program) => {
  function run(returns: string, cases: string[][]) {
    installed(program.needs);
    const cwd = mkdtempSync(join(tmpdir(), 'keypad-harness-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    const puzzle = { name: 'echo', signature: { name: 'solution', parameters, returns } };
    const { text } = harnessFile(language, puzzle, cases, harnessText.ko.comments);
    writeFileSync(join(cwd, program.file), program[returns] + text);
    const { stdout } = spawnSync(`exec 2>&1; ${program.run}`, { cwd, encoding: 'utf8', shell: true });
    expect(stdout.length, stdout).toBeLessThan(3800);
    expect(codeIn(stdout)).toBeUndefined();
    return resultsIn(stdout.replace(/.{80}/g, '$&\r\n'), { puzzle: 'echo', cases }) ?? stdout;
  }

  test('passes each type, mutes prints, goes on after an error, and stops when the form is full', () => {
    const odd = ['0', '가"\\;@%41', '1'.repeat(5000), '1 02', '7'];
    expect(run('text', [caseOf(0), caseOf(1), odd, caseOf(3), caseOf(0)])).toEqual({
      puzzle: 'echo',
      language,
      endings: [
        ECHO,
        { error: { ...program.error, message: expect.stringMatching(/\w \w/) } },
        { returned: JSON.stringify('가"\\;@%41 5000 02 7') },
        { stopped: 'output' },
      ],
    });
  });

  test('a crash leaves the results so far', () => {
    const { endings } = run('text', [caseOf(0), caseOf(2), caseOf(0)]);
    expect(endings).toEqual([ECHO, { stopped: expect.stringMatching(/crash|memory/) }]);
  });

  test('150 answers of 2,400 characters in all fit, and pass 32 bits', () => {
    const numbers = Array.from({ length: 150 }, (_, index) => 1e15 + index);
    const results = run(
      'long',
      numbers.map((big) => caseOf(0).with(4, String(big))),
    );
    expect(results).toMatchObject({ endings: numbers.map((big) => ({ returned: String(big + 1) })) });
  });
});
