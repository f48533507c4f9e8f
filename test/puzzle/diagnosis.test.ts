import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeGenerated } from '../../src/i18n/generated-mistakes.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { clueIn } from '../../src/puzzle/diagnosis/clue.js';
import { afterPastes, diagnose, evidenceOf, withPaste } from '../../src/puzzle/diagnosis/diagnose.js';
import {
  combinationsOf,
  fittingGenerated,
  fittingNamed,
  programOf,
  runWith,
} from '../../src/puzzle/diagnosis/explain.js';
import { CATALOGUE } from '../../src/puzzle/diagnosis/generated/catalogue.js';
import { explanationNamed, namesIn } from '../../src/puzzle/diagnosis/names.js';
import { EXTRA_PROBES, PROBES } from '../../src/puzzle/diagnosis/probes.js';
import { following, replay, runOf, wrongPrefix } from '../../src/puzzle/diagnosis/program.js';
import { shortestDifference } from '../../src/puzzle/diagnosis/search.js';
import { HANDS, HASH, type Input, keysOf, otherThumb, STAR } from '../../src/puzzle/keypad.js';
import { ALL_MISTAKES, ruleWith } from '../../src/puzzle/mistakes.js';
import { byGaps, RULE, type Rule } from '../../src/puzzle/rule.js';
import { solve, trace } from '../../src/puzzle/solver.js';
import { differenceOf, sample, verdictOn } from './diagnosis-helpers.js';

test.each([
  ['probes', PROBES],
  ['extra probes', EXTRA_PROBES],
])('there are four %s, each of its own length', (_name, inputs) => {
  expect(new Set(inputs.map(({ keys }) => keys.length)).size).toBe(4);
  expect(inputs).toHaveLength(4);
});

test('every named mistake is named as itself alone, within two pastes', () => {
  for (const mistake of ALL_MISTAKES) {
    expect(afterPastes((input) => runWith([mistake], input), 2).diagnosis.explanations).toEqual([[mistake]]);
  }
});

test('the probes miss under 2% of the generated mistakes, and with the extra ones under 0.5%', () => {
  const missedBy = (inputs: readonly Input[], mistakes) => {
    const runs = inputs.map((input) => runWith([], input));
    return mistakes.filter(
      (mistake) => runs.every((run) => replay(programOf([mistake]), run)) && differenceOf([], [mistake]),
    );
  };
  const missed = missedBy(PROBES, CATALOGUE);
  expect(missed.length / CATALOGUE.length).toBeLessThan(0.02);
  expect(missedBy(EXTRA_PROBES, missed).length / CATALOGUE.length).toBeLessThan(0.005);
});

test('every generated mistake has a name and a fix in each language, which bold type can hold', () => {
  for (const language of LANGUAGES) {
    const texts = CATALOGUE.map((mistake) => describeGenerated(mistake, language));
    expect(texts.filter(({ name, fix }) => !name || !fix || /undefined|\*\*/.test(name + fix))).toEqual([]);
  }
});

test.each([
  [{ family: 'entry', from: 8, to: 0, distance: 0, when: {} }, 'Your distance from `8` to `0` is 0; it should be 1'],
  [
    { family: 'branch', effect: 'still', when: { reason: 'tie', thumb: 'R' } },
    'At a tie, the right thumb is not moved',
  ],
  [
    { family: 'branch', effect: 'skipped', when: { reason: 'middle', onKey: true } },
    'when the thumb is already on the key, no letter is',
  ],
  [{ family: 'gap', gap: 5, distance: 2, when: {} }, 'differ by 5, your distance is 2; it should be 3'],
  [{ family: 'side', key: 7, when: {} }, 'Key 7 is measured like a middle key'],
])('says what is wrong in plain words: %#', (mistake, name) => {
  const names = verdictOn([mistake]).explanations.map(([named]) => describeGenerated(named, 'en').name);
  expect(names).toContainEqual(expect.stringContaining(name));
});

test('an explanation survives being put in an id, and one from another catalogue is not taken for it', () => {
  for (const explanation of [[], ['euclidean', 'startOn46'], ...sample(CATALOGUE, 20).map((mistake) => [mistake])]) {
    expect(JSON.stringify(explanationNamed(namesIn(explanation)))).toBe(JSON.stringify(explanation));
  }
  for (const name of [`0-of-${CATALOGUE.length + 1}`, 'toString']) expect(explanationNamed([name])).toBeUndefined();
});

test('a program that matches a mistake on the probes by chance is not blamed for it', () => {
  const misplaced = (input) => runWith(['startOn46'], input);
  const lookAlike = (input) => (PROBES.includes(input) ? misplaced(input) : runWith([], input));
  expect(afterPastes(lookAlike, 1).diagnosis.kind).toBe('unsure');
  expect(afterPastes(lookAlike).diagnosis.kind).toBe('unknown');
});

/** The probes' runs for a program whose thumbs are never reset. */
function carried(program, start = program.start) {
  let thumbs = start;
  return PROBES.map((input) => {
    const run = runOf({ ...program, start: thumbs }, input);
    thumbs = replay(program, run, thumbs);
    return run;
  });
}

test('thumbs kept between calls are named, wherever the first call starts, and beside another mistake', () => {
  for (const start of [RULE.start, { left: 5, right: 9 }, { left: 7, right: 0 }]) {
    expect(diagnose(evidenceOf(carried(programOf([]), start)))).toEqual({ kind: 'carriedOver', all: true });
  }
  expect(diagnose(evidenceOf(carried(programOf(['threeMistyped', 'startOn46']))))).toEqual({
    kind: 'carriedOver',
    all: false,
  });
});

test.each(['left', 'right'])('a program that resets only its %s thumb is told that it keeps the other', (side) => {
  const right = programOf([]);
  /** Each paste comes from a new process. */
  function runsOf(inputs: readonly Input[]) {
    let thumbs = RULE.start;
    return inputs.map((input) => {
      const start = { ...thumbs, [side]: RULE.start[side] };
      const run = runOf({ ...right, start }, input);
      thumbs = replay(right, run, start);
      return run;
    });
  }
  let evidence = evidenceOf(runsOf(PROBES));
  while (diagnose(evidence).kind === 'unsure') evidence = withPaste(evidence, runsOf(diagnose(evidence).inputs));
  expect(diagnose(evidence)).toEqual({ kind: 'carriedOver', all: true });
});

test('carried thumbs are named beside a generated mistake too', () => {
  for (const mistake of sample(CATALOGUE, 30)) {
    expect(diagnose({ runs: carried(programOf([mistake])), pastes: 1, fitting: [] }).kind).toBe('carriedOver');
  }
});

test('a wrong press that carried thumbs would explain is passed over for one that they would not', () => {
  const [first, second] = carried(programOf([]));
  const slipped = { ...first, output: first.output.replace(/(?<=^.{50})./, otherThumb) };
  const runs = [slipped, second, ...PROBES.slice(2).map((input) => runWith([], input))];
  expect(wrongPrefix(second).output.length).toBeLessThan(50);
  expect(diagnose(evidenceOf(runs)).counterexample).toEqual(wrongPrefix(slipped).input);
});

test('no wrong start is taken for thumbs kept between calls', () => {
  for (const left of [1, 4, 7, 2, 5, 8, 0]) {
    for (const right of [3, 9, 2, 0, HASH]) {
      const rule = { ...ruleWith('threeMistyped', 'stillAfterTie'), start: { left, right } };
      const runs = PROBES.map((input) => runOf(following(rule), input));
      expect(diagnose({ runs, pastes: 1, fitting: [] }).kind).not.toBe('carriedOver');
    }
  }
});

test('a clue gives what all the wrong presses share, and chance gives none', () => {
  const when = { key: 5, leftOn: 4 };
  const mistake = { family: 'comparison', takers: { L: 'R', R: 'L', tie: 'otherHand' }, when };
  const inputs = [...PROBES, ...PROBES.map(({ keys, hand }) => ({ keys: keys.toReversed(), hand }))];
  expect(clueIn(inputs.map((input) => runWith([mistake], input)))).toMatchObject({ kind: 'shared', when });

  const slipped = PROBES.map((input, index) => ({
    input,
    output: trace(input, RULE, index > 0 ? '' : otherThumb(solve(input)[0]))
      .map(({ thumb }) => thumb)
      .join(''),
  }));
  expect(clueIn(slipped)).toBeUndefined();
});

test.each([
  [(letter, key) => (key === 0 ? '' : letter), { kind: 'noLetter', when: { key: 0 } }],
  [(letter, key) => (key === 4 ? 'LL' : letter), { kind: 'extraLetter', when: { key: 4 } }],
  [(letter, _key, index) => (index === 0 ? '' : letter), { kind: 'skipsFirst' }],
  [(letter, _key, index) => (index === 0 ? letter : ''), { kind: 'oneLetter' }],
  [(letter, _key, index) => (index < 50 ? letter : ''), { kind: 'lengths', letters: 50, keys: 85 }],
])('the number of letters is a clue of its own: %#', (write, clue) => {
  const runs = PROBES.map((input) => ({
    input,
    output: input.keys.map((key, index) => write(solve(input)[index], key, index)).join(''),
  }));
  expect(clueIn(runs)).toEqual(clue);
});

test('missing letters are not blamed on a kind of press that only has their number', () => {
  const runs = PROBES.map((input) => ({
    input,
    output: solve(input).slice(input.keys.filter((key) => key === 4).length),
  }));
  expect(clueIn(runs).kind).toBe('lengths');
});

const withKeys = (change) => (input: Input) => solve({ ...input, keys: change(input.keys) });

test.each([
  ['reverses its answer', 'backwards', (input) => [...solve(input)].reverse().join('')],
  ['reads the keys from the last', 'backwards', withKeys((keys) => keys.toReversed())],
  ['sorts the keys', 'outOfOrder', withKeys((keys) => keys.toSorted())],
  ['groups its letters', 'outOfOrder', (input) => [...solve(input)].sort().join('')],
  ['starts at the second key', 'skipsFirst', withKeys((keys) => keys.slice(1))],
  ['stops before the last key', 'skipsLast', withKeys((keys) => keys.slice(0, -1))],
  ['keeps its last letter', 'oneLetter', (input) => solve(input).at(-1)],
])('a program that %s is told so, with a counterexample that fails alone', (_name, kind, output) => {
  const { clue, counterexample } = afterPastes((input) => ({ input, output: output(input) })).diagnosis;
  expect(clue).toEqual({ kind });
  expect(output(counterexample)).not.toBe(solve(counterexample));
});

test('a first key that writes nothing is confirmed on an input that begins with a side key too', () => {
  const mistake = {
    family: 'branch',
    effect: 'noLetter',
    when: { reason: 'middle', leftOn: STAR, rightOn: HASH },
  } as const;
  const { inputs } = afterPastes((input) => runWith([mistake], input), 1).diagnosis;
  expect(inputs.map(({ keys }) => keys[0])).toContain(1);
});

test('no mistake that keeps the letters in order is taken for a wrong loop', () => {
  for (const truth of [...sample(combinationsOf(3), 30), ...sample(CATALOGUE, 100).map((mistake) => [mistake])]) {
    const runs = PROBES.map((input) => runWith(truth, input));
    if (runs.some((run) => wrongPrefix(run))) expect(clueIn(runs)?.kind ?? '').not.toMatch(/Order|backwards|Last/);
  }
});

test.each([1, -1])('one abs around both terms is named, whichever way the rows are counted: %i', (sign) => {
  const rule = { ...RULE, distance: byGaps((rows, columns) => Math.abs(rows + sign * columns)) };
  const [[mistake]] = afterPastes((input) => runOf(following(rule), input)).diagnosis.explanations;
  expect(describeGenerated(mistake, 'en').name).toMatch(
    /^The distance is worked out as `abs\(\(r1 - r2\) [+-] \(c1 - c2\)\)`/,
  );
});

test('a mistake that has no effect beside another is not blamed', () => {
  expect(verdictOn(['numberDifference', 'zeroOnTop']).explanations).toEqual([['numberDifference']]);
});

test('the search finds the same length of counterexample as trying every input', () => {
  const inputs = [1, 2, 3].flatMap((length) =>
    Array.from({ length: 10 ** length }, (_, number) => keysOf(String(number).padStart(length, '0'))).flatMap((keys) =>
      HANDS.map((hand) => ({ keys, hand })),
    ),
  );
  for (const pair of combinationsOf(2)) {
    const isWrong = (input) => runWith(pair, input).output !== solve(input);
    const found = differenceOf([], pair);
    expect(isWrong(found)).toBe(true);
    expect(Math.min(found.keys.length, 4)).toBe(inputs.find(isWrong)?.keys.length ?? 4);
  }
});

test('explanations grouped as equivalent agree on long inputs', () => {
  const equivalent = verdictOn(['euclidean', 'zeroOnTop', 'stillAfterSide']).explanations;
  expect(equivalent.length).toBeGreaterThan(1);
  const inputs = fc.record({
    keys: fc.array(fc.nat(9), { maxLength: 200, size: 'max' }),
    hand: fc.constantFrom(...HANDS),
  });
  fc.assert(
    fc.property(inputs, (input) => new Set(equivalent.map((one) => runWith(one, input).output)).size === 1),
    { seed: 67256 },
  );
});

test('the shortcuts in matching give the same explanations as solving with each in full', () => {
  const bySize = [1, 2, 3].map((size) => combinationsOf(size));
  const keys = fc.array(fc.nat(9), { maxLength: 30, size: 'max' });
  const inputs = fc.record({ keys, hand: fc.constantFrom(...HANDS) });
  fc.assert(
    fc.property(inputs, fc.constantFrom(...bySize.flat()), fc.nat(60), (input, truth, effect) => {
      const letters = [...runWith(truth, input).output];
      const output = letters.map((letter, index) => (index === effect ? otherThumb(letter) : letter)).join('');
      const fitting = bySize.map((all) => all.filter((one) => runWith(one, input).output === output));
      expect([1, 2, 3].map((size) => fittingNamed([{ input, output }], size))).toEqual(fitting);
    }),
    { seed: 67256 },
  );
});

test('the shortcut past generated mistakes drops none that reproduces the outputs', () => {
  for (const truth of sample(CATALOGUE, 5)) {
    const runs = [runWith([truth], PROBES[0]), runWith([truth], PROBES[1])];
    if (!runs.some((run) => wrongPrefix(run))) continue;
    const fitting = CATALOGUE.filter((mistake) => runs.every((run) => replay(programOf([mistake]), run)));
    expect(new Set(fittingGenerated(runs).flat())).toEqual(new Set(fitting));
  }
});

const numberGap = (thumb: number, key: number) => Math.abs((thumb || 11) - (key || 11));

test.each<[string, Partial<Rule>]>([
  ['Euclidean distance rounded up', { distance: byGaps((rows, columns) => Math.ceil(Math.hypot(rows, columns))) }],
  [
    'arithmetic with 0 as 11',
    { distance: (...ends) => Math.floor(numberGap(ends[0], ends[1]) / 3) + (numberGap(ends[0], ends[1]) % 3) },
  ],
  ['swapped starts', { start: { left: RULE.start.right, right: RULE.start.left } }],
])('%s is right on every input, and is not blamed', (_name, change) => {
  const rule = { ...RULE, ...change };
  expect(shortestDifference(following(RULE), following(rule))).toBeUndefined();
  expect(afterPastes((input) => runOf(following(rule), input)).diagnosis.kind).toBe('right');
});
