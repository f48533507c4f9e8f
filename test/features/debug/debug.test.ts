import { expect, test } from 'vitest';
import { type Explanation, runWith } from '../../../src/puzzle/diagnosis/explain.js';
import { EXTRA_PROBES, PROBES } from '../../../src/puzzle/diagnosis/probes.js';
import { formatInput, type Input, keysOf, otherThumb, STAR } from '../../../src/puzzle/keypad.js';
import { RULE } from '../../../src/puzzle/rule.js';
import { solve, trace } from '../../../src/puzzle/solver.js';
import { buttonsOf, isPrivate, textOf } from '../../support/member.js';
import { heightOf, SCREEN } from '../../support/phone.js';
import { startWorld } from '../../support/world.js';

function inputsOn(message): Input[] {
  return [...textOf(message).matchAll(/`\[([\d, ]+)\], "(left|right)"`/g)].map(([, list, hand]) => ({
    keys: keysOf(list.replace(/\D/g, '')),
    hand,
  }));
}

const asksForOutputs = (message): boolean => /Expected:|기댓값:/.test(textOf(message));

const printed = (mistakes: Explanation, inputs = PROBES): string =>
  inputs.map((input) => runWith(mistakes, input).output).join('\n');

async function debugging(locale = 'en-US', command = '/debug') {
  const world = await startWorld();
  const member = world.member('a', { locale });
  const first = await member.run(command);
  const probes = command === '/debug' ? await member.press(first, 1) : first;
  /** Runs and pastes whatever is asked, and gives the final verdict. */
  async function verdictOn(mistakes: Explanation, asking = probes, print = (text: string) => text) {
    const reply = await member.fill(asking, 0, print(printed(mistakes, inputsOn(asking))));
    return asksForOutputs(reply) ? verdictOn(mistakes, reply, print) : reply;
  }
  return { world, member, probes, verdictOn, paste: (text: string) => member.fill(probes, 0, text) };
}

test('shows the probes privately, each with its expected result', async () => {
  const { probes } = await debugging();
  expect(isPrivate(probes)).toBe(true);
  expect(heightOf(probes)).toBeLessThan(1.8 * SCREEN);
  for (const probe of PROBES)
    expect(textOf(probes)).toContain(`\`${formatInput(probe)}\`\nExpected: \`"${solve(probe)}"\``);
});

test.each(['en-US', 'ko'])('adds a snippet for each language, with what to rename, in %s', async (locale) => {
  const { member } = await debugging(locale);
  const renamed = { java: '`Solution`', cpp: '`main`', kotlin: '`main`' };
  for (const language of ['python', 'javascript', 'java', 'cpp', 'swift', 'kotlin']) {
    const [text, snippet] = textOf(await member.run(`/debug language:${language}`)).split(`\`\`\`${language}\n`);
    for (const { keys, hand } of PROBES) expect(snippet).toContain(`"${keys.join('')}", "${hand}"`);
    if (renamed[language]) expect(text).toContain(renamed[language]);
  }
});

test('names a mistake, its fix and a shortest counterexample, whose trace is a press away', async () => {
  const { member, paste } = await debugging();
  const verdict = await paste(printed(['euclidean']));
  expect(isPrivate(verdict)).toBe(true);
  expect(textOf(verdict)).toMatch(/Found 1 mistake\n.*Euclidean.*\n.*`abs\(r1 - r2\) \+ abs\(c1 - c2\)`/);
  expect(textOf(verdict)).toContain('`[2, 8], "left"`\nCorrect result: `LL` · Yours: `LR`');
  expect(textOf(verdict)).toMatch(/fix this and run the probes again\.$/);
  expect(textOf(await member.press(verdict, 0))).toContain('**`LL`**\n`[2, 8], "left"`');
  expect(textOf(await member.fill(verdict, 'Paste new outputs', printed([])))).toContain('No mistake so far');
});

test('names three mistakes at once, in Korean', async () => {
  const { verdictOn } = await debugging('ko');
  const text = textOf(await verdictOn(['threeMistyped', 'startOnZero', 'tieAlwaysRight']));
  for (const part of ['실수 3개', '3의 좌표', '0에서 시작', '항상 오른손']) expect(text).toContain(part);
});

test('lists explanations that no input tells apart', async () => {
  const { verdictOn } = await debugging();
  const text = textOf(await verdictOn(['euclidean', 'zeroOnTop', 'stillAfterSide']));
  expect(text).toMatch(/top row.*side key.*same output on every input.*Euclidean.*rows only/s);
});

test('a rare mistake is confirmed on new inputs, with a snippet for them, even after a restart', async () => {
  const { world, member, paste, verdictOn } = await debugging('en-US', '/debug language:python');
  const truth = [{ family: 'entry', from: 8, to: 0, distance: 0, when: {} }] as const;
  const unsure = await paste(printed(truth));
  expect(textOf(unsure)).not.toContain('Your distance');
  const inputs = inputsOn(unsure);
  for (const { keys } of inputs) expect(textOf(unsure)).toContain(`"${keys.join('')}"`);
  await world.bot.stop();
  await world.start();

  expect(textOf(await member.fill(unsure, 0, printed(truth)))).toContain(
    `4 outputs in that, and need ${inputs.length}`,
  );
  const verdict = await verdictOn(truth, unsure);
  expect(textOf(verdict)).toContain('Your distance from `8` to `0` is 0; it should be 1');
  const [counterexample] = inputsOn(verdict);
  expect(counterexample.keys).toHaveLength(3);
  expect(runWith(truth, counterexample).output).not.toBe(solve(counterexample));
});

test('a solution that passes the probes is cleared only after four more', async () => {
  const { member, paste, verdictOn } = await debugging('en-US', '/debug language:python');
  const truth = [{ family: 'entry', from: STAR, to: 5, distance: 4, when: {} }] as const;
  const extra = await paste(printed(truth));
  expect(inputsOn(extra)).toEqual(EXTRA_PROBES);
  expect(textOf(extra)).not.toContain('matches the rule');
  expect(textOf(extra)).toContain('in place of the last snippet');
  expect(textOf(await member.fill(extra, 0, printed([])))).toContain('for other inputs');
  expect(textOf(await verdictOn(truth, extra))).toContain('from `*` to `5` is 4; it should be 3');
  const cleared = await verdictOn([], extra);
  expect(textOf(cleared)).toContain('matches the rule');
  expect([inputsOn(cleared), buttonsOf(cleared)]).toEqual([[], []]);
});

test('alternatives that share a fix give it once', async () => {
  const { verdictOn } = await debugging();
  const takers = { L: 'hand', R: 'hand', tie: 'hand' } as const;
  const text = textOf(await verdictOn([{ family: 'comparison', takers, when: {} }]));
  expect(text).toContain('the other thumb');
  expect(text.match(/It should be/g)).toHaveLength(1);
});

test('what the judge would fail is named and never cleared, and the letters are diagnosed too', async () => {
  const { member, probes, verdictOn } = await debugging();
  const lowerCase = (text: string) => text.toLowerCase();
  const right = await verdictOn([], probes, lowerCase);
  expect(textOf(right)).toMatch(/Found 1 mistake.*lower case.*letters themselves are right/s);
  expect(textOf(right)).not.toContain('matches the rule');
  expect(inputsOn(await member.press(right, 0))).toEqual(PROBES);
  expect(textOf(await verdictOn(['startOn46'], probes, lowerCase))).toMatch(/2 mistakes.*lower case.*4 and 6/s);
});

test('a case that writes no letter is found', async () => {
  const { verdictOn } = await debugging();
  const verdict = await verdictOn([{ family: 'branch', effect: 'noLetter', when: { key: 2, reason: 'tie' } }]);
  expect(textOf(verdict)).toMatch(/On key 2, at a tie, no letter is written.*`\[2\], "left"`.*Yours: `""`/s);
});

test('thumbs kept between calls get the fix, and no counterexample', async () => {
  const { paste } = await debugging();
  const startAfter = (before?: Input) => (before ? trace(before).at(-1).after : RULE.start);
  const verdict = await paste(
    PROBES.map((probe, index) => solve(probe, { ...RULE, start: startAfter(PROBES[index - 1]) })).join('\n'),
  );
  expect(textOf(verdict)).toMatch(/kept from one call to the next.*top of `solution`/s);
  expect(inputsOn(verdict)).toEqual([]);
});

test('a program that keeps only its last letter is shown two keys, since it gets one right', async () => {
  const { paste } = await debugging();
  const verdict = await paste(PROBES.map((probe, index) => `probe ${index + 1} = '${solve(probe).at(-1)}'`).join('\n'));
  expect(textOf(verdict)).toContain('one letter');
  expect(inputsOn(verdict)[0].keys).toHaveLength(2);
});

test('when nothing fits, gives the first wrong press, both distances and the prefix', async () => {
  const { paste } = await debugging();
  const verdict = await paste(
    printed([])
      .replace(/(?<=^.)./, otherThumb)
      .replace(/.$/, otherThumb),
  );
  expect(inputsOn(verdict)).toEqual([{ keys: [2, 8], hand: 'left' }]);
  expect(textOf(verdict)).toContain('No known mistake fits');
  expect(textOf(verdict)).toContain('Correct result: `LL` · Yours: `LR`');
  expect(textOf(verdict)).toContain('press 2, key 8. It is L, not R (tie at 2, left-handed)');
  expect(textOf(verdict)).toContain('The left thumb is on `2`, at distance 2. The right is on `#`, at distance 2.');
});

test('when nothing fits, says what the wrong presses share', async () => {
  const { verdictOn } = await debugging();
  const takers = { L: 'R', R: 'L', tie: 'hand' } as const;
  const verdict = await verdictOn([{ family: 'comparison', takers, when: { rightOn: 6 } }]);
  expect(textOf(verdict)).toMatch(/wrong presses all come \*\*.*with the right thumb on `6`/);
});

test.each([
  ['KeyError: @everyone `x`', /an error: `KeyError: @everyone ˋxˋ`\n.*has a position.\nThen run/],
  ['테스트 2 〉 실패 (런타임 에러)', /runtime error.*use Run/],
  ['hello', /I found 0 outputs in that, and need 4.\nPaste one output a line/],
])('a paste with no outputs gets its cause and the next step: %s', async (pasted, reply) => {
  const refusal = await (await debugging()).paste(pasted);
  expect(isPrivate(refusal)).toBe(true);
  expect(textOf(refusal)).toMatch(reply);
});

test('forged ids are stale, and nothing is logged', async () => {
  const { world, member, probes } = await debugging();
  const before = textOf(probes);
  for (const id of [
    'debug-open:toString:0',
    'debug-send:none:1:toString',
    'debug-send:none:1:euclidean',
    'debug-send:none:9:startOn46',
    'trace:next:0',
    'picture:0',
    'trace-file',
    'open:left:0:',
  ]) {
    expect(textOf(await member.forge(probes, id))).toContain('no longer in use');
  }
  expect(textOf(probes)).toBe(before);
  expect(world.logs.filter(({ level }) => level >= 40)).toEqual([]);
});

test('verdicts are rate limited', async () => {
  const { paste } = await debugging();
  for (let count = 0; count < 30; count++) await paste(printed([]));
  expect(textOf(await paste(printed([])))).toContain('a lot in a short time');
});
