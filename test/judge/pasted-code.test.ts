import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { codeIn } from '../../src/judge/pasted-code.js';

const PYTHON =
  'def solution(word):\n    # 글자 수를 센다: const x = 1;\n    return len(word) // 2\n\nprint(solution("ab"))';
const indented = (code: string, margin: string) => code.replace(/^(?=.)/gm, margin);

test.each([
  ['as it is', PYTHON],
  ['in a fence', `\`\`\`\n${PYTHON}\n\`\`\``],
  ['with a wrong tag and chat', `왜 틀리죠?\n\`\`\`js\n${PYTHON}\n\`\`\`\nIt says:\n\`\`\`\nKeyError: 1\n\`\`\``],
  ['in a fence that is never closed', `\`\`\`py\n${PYTHON}`],
  ['in a fence on its own lines', `\`\`\`${PYTHON}\`\`\``],
  ['with CRLF and a BOM', `\uFEFF${PYTHON.replaceAll('\n', '\r\n')}\r\n`],
  ['indented', indented(PYTHON, '  ')],
  ['indented by a tab', indented(PYTHON, '\t')],
  ['indented but for its first line', indented(PYTHON, '    ').trimStart()],
  ['with no-break and zero-width spaces', PYTHON.replaceAll(' ', '\u00A0\u200B')],
  ['with curly quotes', PYTHON.replace('"ab"', '“ab”')],
])('takes code %s', (_name, pasted) => {
  expect(codeIn(pasted)).toEqual({ language: 'python', code: PYTHON });
});

test.each([
  '\n\ndef solution(a):\n\tif a:\n\t\treturn 1',
  'def solution(a,\n             b):\n    return 1',
  'def solution(a)\n    return 1',
  "print('don’t')",
  '"""\n```yaml\nlevel: 3\n```\n"""\ndef solution(a):\n    return 1',
  'def solution(a):\n    """Counts.\n\nValueError: if empty."""\n    return 1',
])('leaves %j as it is', (code) => {
  expect(codeIn(code)).toEqual({ language: 'python', code });
});

test('an import that lost its indentation is level with the rest', () => {
  expect(codeIn('import sys\n    def f():\n        pass')?.code).toBe('import sys\ndef f():\n    pass');
});

test.each([
  ['python', 'solution = lambda word: len(word)'],
  ['python', 'n = int(input())\nprint(n * 2)'],
  ['python', 'class Solution:\n    def minimumPushes(self, word: str) -> int:\n        return 1'],
  ['python', 'def solution(a):\n    if a && b:\n        count++;\n    return (a'],
  ['python', 'def solution(a):\n    string = {1: string, 2: 3}\n    return vector < 3'],
  ['javascript', 'const solution = word => word.length'],
  ['javascript', 'function solution(number) {\n  return number === 0 ? 11 : number;\n}'],
  ['javascript', 'solution = (a, b) => a + b'],
  ['javascript', 'function solution(a) {\n  print(a);\n  return a.length;'],
  ['javascript', 'funtion solution(a) {\n  return 1;\n}'],
  ['javascript', "console.log(require('fs').readFileSync(0, 'utf8').length)"],
  ['javascript', '/** @param {string} word */\nvar minimumPushes = function(word) {\n  // def f():\n};'],
  ['java', 'class Solution {\n  public String solution(int[] n) throws Exception {\n}}'],
  ['java', 'class Solution {\n  int solution(int n) { return n; }\n}'],
  ['cpp', '#include <string>\nstring solution(vector<int> numbers, string hand) {}'],
  ['cpp', 'class Solution {\npublic:\n  int knightDialer(int n) { return 1; }\n};'],
  ['kotlin', 'class Solution {\n  fun solution(numbers: IntArray): String { var a = "" }\n}'],
  ['swift', 'import Foundation\nfunc solution(_ numbers: [Int]) -> String { let a = 1 }'],
  ['other', '#include <stdio.h>\nint solution(const char* word) { return 0; }'],
  ['other', 'public class Solution {\n  public int solution(string word) { return word.Length; }\n}'],
  ['other', 'func solution(numbers []int, hand string) string {\n  return ""\n}'],
  ['other', 'fn solution(word: &str) -> i32 { let a = 1; a }'],
  ['other', 'def solution(word)\n  word.size\nend'],
  ['other', 'function solution(word: string): number {\n  return 1;\n}'],
])('knows %s: %j', (language, code) => {
  expect(codeIn(code)).toEqual({ language, code });
});

const EXTENSIONS = { py: 'python', js: 'javascript', java: 'java', cpp: 'cpp' };

test('knows the language of each model solution, and changes none', () => {
  const files = readdirSync('course', { recursive: true }).filter((file) => /solution\.(py|js|java|cpp)$/i.test(file));
  expect(files.length).toBeGreaterThan(0);
  for (const file of files) {
    const code = readFileSync(`course/${file}`, 'utf8').trimEnd();
    expect(codeIn(code), file).toEqual({ language: EXTENSIONS[file.split('.').at(-1)], code });
  }
});

test.each([
  '',
  '1234',
  'answer = 1,234',
  'answer = "LRL";',
  '답: 12',
  'solution("58", "460") => 9',
  'let me see, for example:\n12',
  '```python\n1234\n```',
  'LR'.repeat(500),
  "probe 1 = 'LRL'\nprobe 2 = 'RRL'",
  '테스트 1\n입력값 〉\t[1, 3], "right"\n기댓값 〉\t"LR"\n실행 결과 〉\t테스트를 통과하였습니다.',
  'Traceback (most recent call last):\n  File "a.py", line 9, in solution\n    for n in numbers:\nKeyError: 1',
  '  File "a.py", line 1\n    def solution(a)\n                   ^\nSyntaxError: expected \':\'',
  'a.js:4\n  const x = 1;\nTypeError: Cannot read properties of undefined (reading 0)\n at x',
  'Solution.java:3: error: missing return statement\n  public int solution(int[] a) {',
  'a.cpp:2:5: error: redefinition of ‘int main()’\n    2 | int main() {}',
  '@begin:usual:python:2:0a1b2c;@3="L";@6="R";@end:usual:python:2:0a1b2c;',
])('finds no code in paste %#', (pasted) => {
  expect(codeIn(pasted)).toBeUndefined();
});
