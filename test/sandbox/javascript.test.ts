import { expect, test } from 'vitest';
import { guestOf } from './support.js';

const javascript = (code) => guestOf('javascript', code);

test.each([
  'function solution(n) { return n + 1 }',
  'const solution = (n) => n + 1; // the end',
  'var solution = function (n) {\r\n  return n + 1;\r\n};',
  'module.exports = (n) => n + 1',
  'module.exports = { solution: (n) => n + 1 }',
  'export default function (n) { return n + 1 }',
  "import fs from 'fs';\nexport function solution(n) { return n + 1 }",
])('finds the function in %j', async (code) => {
  const guest = javascript(code);
  expect(await guest.load()).toEqual({ entry: { name: 'solution', least: 1, most: 1 } });
  expect(await guest.call([1])).toMatchObject({ returned: '2' });
});

test('neither test calls nor earlier calls change the result', async () => {
  const guest = javascript(`let count = 0;
function solution() {
  Array.prototype.calls = ([].calls ?? 0) + 1;
  globalThis.calls = (globalThis.calls ?? 0) + 1;
  console.log('in', [1, 'a']);
  return [++count, [].calls, calls];
}
console.log('top');
const result = solution();
console.log(
  result, solution(),
);`);
  for (const _ of [1, 2]) expect(await guest.call()).toMatchObject({ returned: '[1,1,1]', printed: "in [ 1, 'a' ]\n" });
});

test('values come back as JSON', async () => {
  const guest = javascript('const solution = (list) => [2n ** 70n, NaN, -Infinity, undefined, "답", list.length]');
  expect(await guest.call([Array(100_000).fill('ab')])).toMatchObject({
    returned: '[1180591620717411303424,"NaN","-Infinity",null,"답",100000]',
  });
});

test.each([
  "console.log(require('fs').readFileSync(0, 'utf8').split('\\n')[1])",
  "const path = process.platform === 'linux' ? '/dev/stdin' : 'x';\nprocess.stdout.write(require('fs').readFileSync(path).toString())",
  "console.log(require('node:fs').readFileSync('./input.txt').toString()); process.exit(); console.log('never')",
  "let last; require('readline').createInterface({}).on('line', (l) => { last = l }).on('close', () => console.log(last))",
  "(async () => { for await (const line of require('readline').createInterface({})) console.log(line) })()",
  "let all = ''; process.stdin.on('data', (part) => { all += part }); process.stdin.on('end', () => console.log(all))",
])('runs the script %j', async (code) => {
  expect(await javascript(code).script('first\n답\n')).toMatchObject({ returned: '답' });
});

test("recursion goes as deep as Node's, and errors have their line", async () => {
  const guest = javascript('function solution(n) {\n  if (n < 0) return n.a.b;\n  return n && 1 + solution(n - 1);\n}');
  expect(await guest.call([10_000])).toMatchObject({ returned: '10000' });
  expect(await guest.call([1e7])).toMatchObject({ error: { kind: 'InternalError', message: 'stack overflow' } });
  expect(await guest.call([-1])).toMatchObject({ error: { kind: 'TypeError', line: 2 } });
  expect(await javascript('let a;\nlet = = 1').load()).toMatchObject({ syntaxError: { kind: 'SyntaxError', line: 2 } });
});

test('a result that is too long is cut', async () => {
  const { returned } = await javascript('const solution = () => "L".repeat(2e6)').call();
  expect(returned).toBe(JSON.stringify(`"${'L'.repeat(999)}…`));
});

test('there is no Buffer or top-level await, and a promise that nothing awaits may fail unseen', async () => {
  const guest = javascript('function solution() { Promise.reject(new Error()); return typeof Buffer }');
  expect(await guest.call()).toMatchObject({ returned: '"undefined"' });
  expect(await javascript('await 1').load()).toHaveProperty('syntaxError');
});
