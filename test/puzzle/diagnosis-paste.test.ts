import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runWith } from '../../src/puzzle/diagnosis/explain.js';
import { parsePaste } from '../../src/puzzle/diagnosis/paste/parse-paste.js';
import { EXTRA_PROBES, PROBES } from '../../src/puzzle/diagnosis/probes.js';
import { formatInput, keysOf, otherThumb } from '../../src/puzzle/keypad.js';
import { solve } from '../../src/puzzle/solver.js';

// This mistake passes the right-handed probes and fails the left-handed ones.
const RUNS = PROBES.map((probe) => runWith(['tieAlwaysRight'], probe));
const OUTPUTS = RUNS.map((run) => run.output);
const EXAMPLE = runWith(['tieAlwaysRight'], { keys: keysOf('70828315762'), hand: 'left' });

const OWN_TEST = 'LRRL'.repeat(5);
const TRACEBACK = `Traceback (most recent call last):
  File "solution.py", line 9, in solution
    for n in numbers:
KeyError: '*'`;

const KOREAN = {
  labels: ['테스트', '입력값', '기댓값', '실행 결과'],
  passed: '테스트를 통과하였습니다.',
  failed: (actual, expected) => `실행한 결괏값 "${actual}"이(가) 기댓값 "${expected}"와(과) 다릅니다.`,
};
const MIXED = { ...KOREAN, labels: ['Test', 'Input', 'Expected', 'Result'] };
const ENGLISH = {
  labels: ['Test', 'Parameters', 'Return', 'Result'],
  passed: 'Test passed.',
  failed: (actual, expected) => `Output "${actual}" differs from the expected "${expected}".`,
};

function panel({ labels, passed, failed }, runs = RUNS): string {
  const tests = runs.map(({ input, output, expected = solve(input) }, index) => [
    `${labels[0]} ${index + 1}`,
    `${labels[1]} 〉\t${formatInput(input)}`,
    `${labels[2]} 〉\t"${expected}"`,
    `${labels[3]} 〉\t${output === expected ? passed : failed(output, expected)}`,
  ]);
  return [...tests.flat(), '테스트 결과 (~˘▾˘)~', '4개 중 2개 성공'].join('\n');
}

const lines = (write: (output: string, index: number) => string): string => OUTPUTS.map(write).join('\n');

test.each([
  ['a line each', OUTPUTS.join('\n')],
  ['CRLF and blank lines', `\r\n${OUTPUTS.join(' \r\n\r\n')}\r\n`],
  ['quoted', lines((output) => `"${output}",`)],
  [
    'a snippet’s lines among others',
    `${'L'.repeat(99)}\n${lines((output, index) => `1 2 probe ${index + 1} = '${output}'`)}`,
  ],
  ['the learner’s own tests around them', `LRLLLRLLRRL\nTrue\n${OWN_TEST}\n${OUTPUTS.join('\n')}\nLLRLLRLLRL`],
  [
    'the learner’s own prints',
    lines((output) => `input: 5\nleft 3 right\n[3, 0] [3, 2]\nL\nR\nLR\nresult: 2\n${output}`),
  ],
  ['each input printed before its output', lines((output, index) => `input: ${formatInput(PROBES[index])}\n${output}`)],
  ['an answer printed as a list, then returned', lines((output) => `${JSON.stringify([...output])}\n${output}`)],
  [
    'an answer printed as it grows',
    lines((output) => [3, 2, 1, 0].map((cut) => output.slice(0, output.length - cut)).join('\n')),
  ],
  ['the learner’s own labels', lines((output) => `answer = ${output}`)],
  ['the learner’s own words on either side', lines((output) => `5 8 ${output} True 0.01`)],
  ['lines that a narrow console wrapped', lines((output) => `${output.slice(0, 80)}\n${output.slice(80)}`)],
  ['a crash in a later test of the learner’s', `${OUTPUTS.join('\n')}\n${TRACEBACK}`],
  ['numbered', lines((output, index) => `${index + 1}. ${output}`)],
  ['labelled', lines((output, index) => `Test ${index + 1}: ${output}`)],
  ['labelled on lines of their own', lines((output, index) => `테스트 케이스 ${index + 1}\n${output}`)],
  ['a code block', `\`\`\`text\n${OUTPUTS.join('\n')}\n\`\`\``],
  ...[
    ['Expected output:', 'Your output:'],
    ['Expected result:', 'Actual result:'],
    ['예상 출력:', '실제 출력:'],
    ['정답 출력:', '내 출력:'],
  ].map(([expected, actual]) => [
    `"${expected}" above the output`,
    lines(
      (output, index) =>
        `Input: numbers = ${formatInput(PROBES[index])}\n${expected} ${solve(PROBES[index])}\n${actual} ${output}`,
    ),
  ]),
  ['expected and actual on one line', lines((output, index) => `expected: ${solve(PROBES[index])}, actual: ${output}`)],
  [
    'the same, quoted',
    lines((output, index) => `expected output "${solve(PROBES[index])}", actual output "${output}"`),
  ],
  ['a console’s own lines', `$ python3 solution.py\n${OUTPUTS.join('\n')}\n\nProcess finished with exit code 0`],
  ['Korean numbering', lines((output, index) => `${index + 1}번: ${output}`)],
  ['each after its input', lines((output, index) => `${formatInput(PROBES[index])} -> ${output}`)],
  ['one line', OUTPUTS.join(' ')],
  ['one list', JSON.stringify(OUTPUTS)],
  ['the Korean panel', panel(KOREAN)],
  ['the panel with English labels', panel(MIXED)],
  ['the English panel', panel(ENGLISH)],
  ['a panel without its inputs', panel(KOREAN).replace(/^입력값.*\n/gm, '')],
  ['a panel with an example', panel(KOREAN, [EXAMPLE, ...RUNS])],
  ['a panel with values below their labels', panel(KOREAN).replaceAll('\t', '\r\n')],
  ['a panel on one line', panel(KOREAN).replaceAll('\n', ' ')],
  ['a panel with printed text', panel(KOREAN).replaceAll('니다.', '니다.\n출력 〉\tLLL\nresult: 3\ninput: 5')],
  [
    'a panel that passes by expecting the wrong value',
    panel(
      KOREAN,
      RUNS.map((run) => ({ ...run, expected: run.output })),
    ),
  ],
])('reads %s', (_name, pasted) => {
  expect(parsePaste(pasted, PROBES)).toEqual({ value: { runs: RUNS, flaws: [] } });
});

test('a panel’s tests may come in any order, and the runs keep it', () => {
  expect(parsePaste(panel(KOREAN, RUNS.toReversed()), PROBES).value.runs).toEqual(RUNS.toReversed());
});

const LISTS = {
  ...KOREAN,
  failed: (actual, expected) => `실행한 결괏값 ${JSON.stringify([...actual])}이 기댓값 "${expected}"과 다릅니다.`,
};

test.each([
  ['lower case', lines((output) => `"${output.toLowerCase()}"`), ['lowerCase']],
  ['lists', lines((output) => `['${[...output].join("', '")}']`), ['list']],
  ['lists over several lines', lines((output) => `[\n  '${[...output].join("',\n  '")}'\n]`), ['list']],
  ['tuples', lines((output) => `('${[...output].join("', '")}')`), ['list']],
  ['a snippet’s trailing space', lines((output, index) => `probe ${index + 1} = '${output} '`), ['separators']],
  ['a panel of lists', panel(LISTS), ['list']],
  ['spaces', lines((output) => [...output].join(' ')), ['separators']],
  ['commas, in lower case', lines((output) => [...output.toLowerCase()].join()), ['separators', 'lowerCase']],
  ['words', lines((output) => output.replaceAll('L', 'left').replaceAll('R', 'right')), ['words']],
  ['Korean words', lines((output) => output.replaceAll('L', '왼').replaceAll('R', '오')), ['words']],
  ['an answer that was never set', lines((output) => `undefined${output}`), ['emptyValue']],
  ['a snippet’s list', lines((output, index) => `probe ${index + 1} = ${JSON.stringify([...output])}`), ['list']],
])('names what the judge would fail, and reads the letters too: %s', (_name, pasted, flaws) => {
  expect(parsePaste(pasted, PROBES)).toEqual({ value: { runs: RUNS, flaws } });
});

test.each([
  ['too few', (output) => output.slice(7)],
  ['too many', (output) => `${output}LRL`],
])('%s letters are read as the program’s output', (_name, change) => {
  const runs = RUNS.map(({ input, output }) => ({ input, output: change(output) }));
  for (const pasted of [`${OWN_TEST}\n${lines(change)}`, panel(KOREAN, runs)]) {
    expect(parsePaste(pasted, PROBES).value.runs).toEqual(runs);
  }
});

test('an empty string is an output, beside others that have letters', () => {
  const runs = RUNS.with(1, { input: PROBES[1], output: '' });
  const snippet = runs.map(({ output }, index) => `probe ${index + 1} = '${output}'`).join('\n');
  for (const pasted of [snippet, panel(KOREAN, runs)]) expect(parsePaste(pasted, PROBES).value.runs).toEqual(runs);
});

test('the judge’s panel fits the form with the official examples, even of returned lists', () => {
  const failing = (input) => ({ input, output: solve(input).replace(/^./, otherThumb) });
  const all = [EXAMPLE, EXAMPLE, EXAMPLE, ...RUNS].map(({ input }) => failing(input));
  expect(panel(LISTS, all).length).toBeLessThan(4000);
  const cutOff = panel(LISTS, [...all.slice(0, 3), ...all]).slice(0, 4000);
  expect(parsePaste(cutOff, PROBES).problem).toEqual({ cause: 'notInPanel', number: 4, flaws: ['list'] });
});

test('a panel that still holds the probes fits the form with the extra ones', () => {
  const extra = EXTRA_PROBES.map((probe) => runWith(['tieAlwaysRight'], probe));
  const passed = [EXAMPLE.input, EXAMPLE.input, EXAMPLE.input, ...PROBES].map((input) => runWith([], input));
  expect(parsePaste(panel(KOREAN, [...passed, ...extra]).slice(0, 4000), EXTRA_PROBES).value.runs).toEqual(extra);
});

test.each([
  [TRACEBACK, 'lookup', "KeyError: '*'"],
  [`probe 1 = 'LRL'\n${TRACEBACK}`, 'lookup', "KeyError: '*'"],
  ['a.js:4\n  const x = 1;\nTypeError: Cannot read properties of undefined (reading 0)\n at x', 'lookup', 'TypeError'],
  ['Exception in thread "main" java.lang.NullPointerException\n\tat Solution.solution', 'unset', 'NullPointer'],
  ['RecursionError: maximum recursion depth exceeded', 'endless', 'RecursionError'],
  ['NameError: name ‘solution’ is not defined', 'snippet', 'NameError'],
  ['Solution.java:3: error: cannot find symbol\n  symbol: class Map', 'unknownName', 'cannot find symbol'],
  ['Segmentation fault (core dumped)', 'lookup', 'Segmentation'],
  ['AssertionError', 'other', 'AssertionError'],
  [panel({ ...KOREAN, failed: () => 'signal: segmentation fault (core dumped)' }), 'lookup', 'signal'],
  [panel({ ...KOREAN, failed: () => TRACEBACK }), 'lookup', 'KeyError'],
  [panel({ ...KOREAN, failed: () => `실행 중단\n출력 〉\t${TRACEBACK}` }), 'lookup', 'KeyError'],
])('recognises crash %#, and its kind', (pasted, kind, text) => {
  expect(parsePaste(pasted, PROBES).problem).toEqual({ cause: 'crashed', kind, text: expect.stringContaining(text) });
});

test.each([
  ['too few', OUTPUTS.slice(1).join('\n'), { cause: 'wrongCount', found: 3, wanted: 4 }],
  [
    'too many to choose from',
    `${OWN_TEST.repeat(4)}\n${lines((output) => output.slice(1))}`,
    { cause: 'wrongCount', found: 5 },
  ],
  ['nothing', ' \n', { cause: 'wrongCount', found: 0 }],
  [
    'an output that the form cut short',
    `${'3 2\n'.repeat(925)}${OUTPUTS.join('\n')}`.slice(0, 4000),
    { cause: 'cutOff' },
  ],
  ['prints that fill the form', '3 2\n'.repeat(1000), { cause: 'cutOff' }],
  ['another order', OUTPUTS.toReversed().join('\n'), { cause: 'wrongOrder' }],
  ['a short output', OUTPUTS.with(1, 'LRL').join('\n'), { cause: 'tooShort' }],
  ['the extra probes’ outputs', EXTRA_PROBES.map((probe) => solve(probe)).join('\n'), { cause: 'otherInputs' }],
  ['a letter for each input', lines((output) => output[0]), { cause: 'tooShort' }],
  ['answers printed and not returned', lines((output) => `${output}\nNone`), { cause: 'noReturn' }],
  ['empty answers', lines((_, index) => `probe ${index + 1} = ''`), { cause: 'noReturn', number: 1 }],
  [
    'expected values with no label',
    lines((output, index) => `${solve(PROBES[index])}\n${output}`),
    { cause: 'twoResults' },
  ],
  [
    'runtime errors in the hidden tests',
    '테스트 1 〉 통과 (0.01ms, 10MB)\n테스트 2 〉 실패 (런타임 에러)',
    { cause: 'submitCrashed' },
  ],
  ['outputs that grow', lines((_, index) => OUTPUTS.slice(0, index + 1).join('')), { cause: 'notReset' }],
  ['passes of unknown tests', lines((_, index) => `Test ${index + 1} 〉 Passed`), { cause: 'wrongCount' }],
  [
    'a time-out',
    panel({ ...KOREAN, failed: () => '실행 시간이 10.0초를 초과하여 실행이 중단되었습니다.' }),
    { cause: 'timedOut' },
  ],
  [
    'nothing returned',
    panel({ ...KOREAN, failed: () => '실행한 결괏값 null이 기댓값 "L"과 다릅니다.' }),
    { cause: 'noReturn' },
  ],
  ['the hidden tests’ results', lines((_, index) => `테스트 ${index + 1} 〉 통과 (0.01ms)`), { cause: 'submitPanel' }],
  ['a panel that lacks a probe', panel(KOREAN, RUNS.with(1, EXAMPLE)), { cause: 'notInPanel', number: 2 }],
  ['a probe with the other hand', panel(KOREAN).replace('"left"', '"right"'), { cause: 'notInPanel', number: 1 }],
  [
    'two outputs under unknown labels',
    lines(
      (output, index) =>
        `Input: ${formatInput(PROBES[index])}\nWanted output: ${solve(PROBES[index])}\nMy output: ${output}`,
    ),
    { cause: 'twoResults' },
  ],
  ['two runs', panel(KOREAN, [...RUNS, runWith([], PROBES[0])]), { cause: 'twoResults', number: 1 }],
  ['other values', lines((_, index) => `probe ${index + 1} = [0, 1]`), { cause: 'unreadable', text: '[0, 1]' }],
])('refuses %s', (_name, pasted, problem) => {
  expect(parsePaste(pasted, PROBES).problem).toMatchObject(problem);
});

test('a damaged paste gives a problem or letters for each probe, and never throws', () => {
  const pastes = fc.constantFrom(OUTPUTS.join('\n'), panel(KOREAN), panel(ENGLISH), '');
  const junk = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\n', '[', ']', '"', 'L', '입력값 〉', 'Result:'),
  );
  fc.assert(
    fc.property(pastes, fc.array(fc.tuple(fc.nat(), fc.nat(50), junk), { maxLength: 4 }), (paste, edits) => {
      const damaged = edits.reduce((text, [at, cut, added]) => {
        const from = at % (text.length + 1);
        return text.slice(0, from) + added + text.slice(from + cut);
      }, paste);
      const parsed = parsePaste(damaged, PROBES);
      if (parsed.problem) return;
      expect(parsed.value.runs.map(({ output }) => /^[LR]*$/.test(output))).toEqual([true, true, true, true]);
    }),
    { seed: 67256, numRuns: 1000 },
  );
});
