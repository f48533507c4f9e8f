import { expect, test } from 'vitest';
import { buttonsOf, judged, textOf } from '../support/member.js';
import { heightOf, SCREEN } from '../support/phone.js';
import { startWorld } from '../support/world.js';
import { CONTEST, changed, KNIGHT, PUSHES, USUAL } from './programs.js';

async function debugging(puzzle: string, code: string, locale = 'en-US') {
  const member = (await startWorld()).member('ana', { locale });
  const verdict = await judged(await member.fill(await member.run(`/debug puzzle:${puzzle}`), 0, code));
  expect(heightOf(verdict), textOf(verdict)).toBeLessThanOrEqual(SCREEN);
  return { member, verdict, text: textOf(verdict) };
}

test('a bare /debug is one short message, whose first button takes code', async () => {
  const member = (await startWorld()).member('ana');
  const message = await member.run('/debug');
  expect(heightOf(message)).toBeLessThan(SCREEN / 1.5);
  const fenced = `\`\`\`py\n${changed(USUAL, 'hand[0].upper()', '"R"').replaceAll('\n', '\r\n')}\n\`\`\``;
  const text = textOf(await judged(await member.fill(message, 0, fenced)));
  expect(text).toMatch(
    /❌.*\n`solution\(\[\d\], "left"\)`\nExpected: `"L"`\nReturned: `"R"`\n\*\*A tie always goes to the right thumb/,
  );
  expect(text).toContain('from L');
});

test('a right program is cleared, with the size that it reached', async () => {
  const { text } = await debugging('pushes', `${PUSHES}\nconsole.log(solution("abc"));`);
  expect(text).toMatch(/✅.*\nRight on all \d{3} cases, up to [\d,]+ letters/);
});

test('a mistake that random inputs miss is found by its counterexample, and named', async () => {
  const { text } = await debugging('contest', changed(CONTEST, 'other != key', 'True'), 'ko');
  expect(text).toMatch(/`solution\("\d{6}"\)`.*두 엄지가 같은 키에/s);
});

test('two wrong approaches together are both named, and an unknown mistake is not', async () => {
  const two = changed(changed(KNIGHT, 'n - 1', 'n'), 'return sum(ways)', 'return max(ways)');
  expect((await debugging('knight', two)).text).toMatch(/hops n times.*largest count/s);
  const { text } = await debugging('knight', changed(KNIGHT, '"017"', '"07"'));
  expect(text).toMatch(/`solution\("", 2\)`\nExpected: `20`\nReturned: `19`\n-# How many/);
});

test('an error has its kind, line, call and advice, and what was printed is behind a button', async () => {
  const code = 'def solution(word):\n    print("@everyone ```", word)\n    return len(word[1]) + 1';
  const { member, verdict, text } = await debugging('pushes', code);
  expect(text).toMatch(/❌ IndexError on line 3\n`solution\("\w"\)`.*out of range.*first and last positions/s);
  expect(text).not.toContain('@everyone');
  expect(textOf(await member.press(verdict, 'What it printed'))).toMatch(/```\n@everyone ˋˋˋ \w\n```$/);
});

test.each([
  ['function solution(word) { console.log(word.length); }', /❌.*End it with `return`/s],
  ['const solution = (word) => word.length / 8;', /❌.*Math\.floor/s],
  ['def solution(word):\n  return {"1": 1}[len(word)]', /KeyError.*different keys/s],
  ['def solution(word, hand):\n  return 1', /with just those parameters/],
  ['const solution = (word) => String(word.length);', /❌.*as a whole number/s],
  ['function solution(word) { return solution(word) + 1; }', /❌.*recursion goes too deep/s],
  ['function solution(word) { return "✅"; }', /^[^✅]*$/],
  ['function answer(word) { return 1; }', /nothing to run.*`solution\(word\)`/s],
  ['import numpy\ndef solution(word):\n    return 1', /⚠️ ModuleNotFoundError on line 1.*standard library/s],
  ['def solution(word)\n    return 1', /⚠️ SyntaxError on line 1/],
  ['print(len(open("input.txt").read()))', /❌.*Input: `\w`\nExpected: `1`\nPrinted: `2`/s],
])('%s gets its advice', async (code, advice) => {
  expect((await debugging('pushes', code)).text).toMatch(advice);
});

test.each(['total + " pushes"', '"답: " + total + "번"', 'total.toFixed(1)', 'BigInt(total)'])(
  'a script that prints %s is read as a typed answer would be',
  async (printed) => {
    const reading = 'const total = solution(require("fs").readFileSync(0, "utf8").trim());';
    const script = `${PUSHES}\n${reading}\nconsole.log(${printed});`.replaceAll('solution', 'count');
    expect((await debugging('pushes', script)).text).toContain('✅');
  },
);

test('code in another language is led to the file for it', async () => {
  const java = 'class Solution {\n  public int solution(String word) { return 1; }\n}';
  const { member, verdict } = await debugging('pushes', java);
  expect(buttonsOf(verdict).map(({ label }) => label)).toEqual(['Python', 'JavaScript', 'Java', 'C++']);
  const file = await member.press(verdict, 'Java');
  expect(heightOf(file)).toBeLessThanOrEqual(SCREEN);
  expect(String(Buffer.from(file.files[0].data))).toContain('new Solution()');
  expect(textOf(await member.fill(file, 0, 'hello'))).toContain('neither code nor');
  expect(textOf(await member.run('/debug puzzle:pushes language:kotlin'))).toContain('usual keypad alone');
});
