import { expect, test } from 'vitest';
import { TASK_HELP } from '../../src/course/bundled-help.js';
import { puzzleOf } from '../../src/course/units.js';
import { judgeCode } from '../../src/judge/judge-code.js';
import { openGuest } from '../../src/sandbox/guest.js';
import { verdictLines } from '../../src/views/judge/verdict.js';
import { changed } from '../../test/judge/programs.js';

const { python, javascript } = TASK_HELP.cursor.solutions;

async function verdictOn(code: string) {
  const language = code.includes('function') ? 'javascript' : 'python';
  const guest = openGuest(language, code);
  return judgeCode({ puzzle: 'cursor', language, code }, guest).finally(() => guest.close());
}

const ONE_LIST = `def solution(presses):
    text, at = [], 0
    for key in presses:
        if key == "<":
            at = max(0, at - 1)
        elif key == ">":
            if at < len(text): at += 1
        elif key == "-":
            if at > 0:
                text[at - 1:at] = []
                at -= 1
        else:
            text.insert(at, key)
            at += 1
    return "".join(text)`;

const ONE_STRING = `function solution(presses) {
  let [text, at] = ['', 0];
  for (const key of presses) {
    if (key === '<') at = Math.max(0, at - 1);
    else if (key === '>') at = Math.min(text.length, at + 1);
    else if (key !== '-') text = text.slice(0, at) + key + text.slice(at++);
    else if (at > 0) text = text.slice(0, at - 1) + text.slice(at--);
  }
  return text;
}`;

const asScript = (code: string, presses = 'input()') => `${code.replace('solution', 'edit')}\nprint(edit(${presses}))`;

test.each([
  ['Python', python],
  ['JavaScript', javascript],
  ['a script', asScript(python)],
])('two stacks pass in %s', async (_, code) => {
  expect(await verdictOn(code)).toMatchObject({ kind: 'right' });
});

test.each([
  ['list', ONE_LIST],
  ['string', ONE_STRING],
])('inserting into one %s is told that its time grows too fast', async (_, code) => {
  expect(await verdictOn(code)).toMatchObject({ kind: 'slow', stopped: 'time' });
});

const UNCHECKED_START = changed(ONE_LIST, 'max(0, at - 1)', 'at - 1');

test.each([
  ['past the start', UNCHECKED_START],
  ['past the end', changed(ONE_LIST, 'if at < len(text): ', '')],
  ['past the end.*past the start', changed(UNCHECKED_START, 'if at < len(text): ', '')],
  ['last digit', changed(ONE_LIST, 'text[at - 1:at] = []', 'text.pop()')],
  ['same after a delete', changed(ONE_LIST, '                at -= 1\n', '')],
  ['replaces', changed(ONE_LIST, 'text.insert(at, key)', 'text[at:at + 1] = key')],
  ['backwards', changed(python, 'while right:', 'left += right\n    while False:')],
  ['left out', asScript(changed(python, 'while right:', 'while False:'))],
  ['newline', asScript(python, 'open("input.txt").read()')],
])('a program’s mistake is named: %s', async (name, code) => {
  const lines = verdictLines(puzzleOf('stack'), { verdict: await verdictOn(code) }, 'en');
  expect(lines.filter((line) => line.startsWith('**')).join()).toMatch(new RegExp(name));
});
