import { expect, test } from 'vitest';
import { COURSE_LANGUAGES } from '../../src/course/code-languages.js';
import { harnessText } from '../../src/i18n/harness.js';
import { harnessFile } from '../../src/judge/harness/file.js';
import { checksumOf } from '../../src/judge/harness/format.js';
import { resultsIn } from '../../src/judge/harness/results.js';

const cases = [['1'], ['2'], ['3']];
const LABEL = `cursor:java:3:${checksumOf(cases)}`;
const START = `@begin:${LABEL};@7="00120";`;
const OUTPUT = `${START}@22=!Oops:7:a%20b:c;@39=12345678901234567;@end:${LABEL};`;
const ENDINGS = [
  { returned: '"00120"' },
  { error: { kind: 'Oops', line: 7, message: 'a b:c' } },
  { returned: '12345678901234567' },
];

test.each([
  ['alone', OUTPUT],
  ['in a terminal', `me@home:~$ java Check\nNote: unchecked\nLRL\n${OUTPUT}\nme@home:~$`],
  ['wrapped in a fence', `\`\`\`\r\n${OUTPUT.replace(/.{7}/g, '$& \r\n')}\r\n\`\`\``],
  ['after an earlier run', `${START}^C\n${OUTPUT}`],
  ['with prints between its records', OUTPUT.replaceAll(';@', ';left=3;\n@')],
])('reads the output %s', (_name, pasted) => {
  const results = resultsIn(pasted, { puzzle: 'cursor', cases });
  expect(results).toEqual({ puzzle: 'cursor', language: 'java', endings: ENDINGS });
});

test.each([
  ['Segmentation fault (core dumped)\nme@home:~$', 'crash'],
  ['', 'crash'],
  ['^C', 'time'],
  ['Killed', 'memory'],
  [`@8=~;@end:${LABEL};`, 'output'],
])('a run that ends with %j names the case at which it did', (after, stopped) => {
  expect(resultsIn(START + after)).toMatchObject({ endings: [ENDINGS[0], { stopped }] });
});

test.each([
  ['noBeginning', OUTPUT.slice(10)],
  ['noBeginning', OUTPUT.slice(10, -10)],
  ['noMiddle', OUTPUT.replace('001', '')],
  ['noMiddle', OUTPUT.replace(/@22.*?;/, '')],
  ['noMiddle', OUTPUT.replace(/@39.*?;/, '')],
  ['noEnd', `${START}@22=!Oo`],
  ['otherPuzzle', OUTPUT.replaceAll('cursor', 'stiff')],
  ['otherCases', OUTPUT.replaceAll(checksumOf(cases), checksumOf([['1'], ['2'], ['4']]))],
])('refuses with %s: %s', (problem, pasted) => {
  expect(resultsIn(pasted, { puzzle: 'cursor', cases })).toMatchObject({ problem, endings: [] });
});

test('answers, probes’ outputs and the harness itself are no results', () => {
  const signature = { name: 'solution', parameters: [{ name: 'n', type: 'int', line: 0 }], returns: 'int' };
  const files = COURSE_LANGUAGES.map(
    (language) => harnessFile(language, { name: 'cursor', signature }, cases, harnessText.en.comments).text,
  );
  for (const text of ['', '1234', "probe 1 = 'LRL'", ...files]) expect(resultsIn(text)).toBeUndefined();
});
