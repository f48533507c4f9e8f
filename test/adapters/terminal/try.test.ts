import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MEMBERS_A_STEP } from '../../../src/features/privacy/erase.js';
import { PROBES } from '../../../src/puzzle/diagnosis/probes.js';
import { ruleWith } from '../../../src/puzzle/mistakes.js';
import { solve } from '../../../src/puzzle/solver.js';
import { program } from './try-helpers.js';

test('runs the given lines with no token, leaves no data, and exits', () => {
  const { status, stdout } = program(['try', '/keypad numbers:1, 3, 4 hand:right', '2', 'as 민수', 'lang ko', '1.1']);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /LRL\n\[1, 3, 4\], "right".*message 1, in #general, edited.*press 2 of 3.*only 민수 sees this.*3개 중 첫 번째/s,
  );
});

test('saves files where it says', () => {
  const { stdout } = program(['try', '/keypad numbers:1,3,4 hand:right', '5', '/mydata export']);
  const [picture, data] = [...stdout.matchAll(/^Saved (.*)$/gm)].map(([, path]) => readFileSync(path));
  expect(picture.subarray(1, 4).toString()).toBe('PNG');
  expect(JSON.parse(data.toString()).servers).toEqual([]);
});

test('attaches a file from this machine, such as the template that it saved', () => {
  const [, template] = /^Saved (.*)$/m.exec(program(['try', '/help', '4', '1']).stdout);
  expect(program(['try', `/quiz start file:${template}`]).stdout).toContain('Questions by you');
  const missing = program(['try', `/quiz start file:${template}.gone`]);
  expect([missing.status, missing.stderr]).toEqual([1, expect.stringContaining('There is no file at')]);
});

test('takes typed lines, fills in a form of several lines, and goes on after a slip', () => {
  const outputs = PROBES.map((probe) => solve(probe, ruleWith('euclidean')));
  const { status, stdout, stderr } = program(['try'], ['/nope', '/debug', '1', ...outputs, '.', 'quit'].join('\n'));
  expect([status, stderr]).toEqual([0, expect.stringContaining('There is no /nope')]);
  expect(stdout).toContain('Euclidean');
});

test('moves the clock through a daily challenge and a quiz', () => {
  const lines = [
    'suggest /setup daily timezone:서울',
    '/setup daily channel:#study time:9am timezone:Asia/Seoul kind:next',
    'wait 1d',
    '1',
    '/stats',
  ];
  const { stdout } = program(['try', ...lines, '/quiz start rounds:2 seconds:5', '1', 'wait 1m', 'dm', '/practice']);
  expect(stdout).toMatch(
    /Asia\/Seoul.*in #study ──\nDaily challenge.*Answer: .*Which thumb: \d\/1.*round 2 of 2.*Quiz over.*Practice/s,
  );
});

test('shows a ping, its edit into the post, and the question in its form', () => {
  const setUp = '/setup daily channel:#study time:9:00 timezone:Seoul kind:string role:team';
  expect(program(['try', setUp, '/setup post', '1']).stdout).toMatch(
    /is out\. @team.*in #study, edited.*?(\[\d, [^\n]+).*form: Answer.*\1/s,
  );
});

test('shows a large server’s erasure running, and then done', () => {
  const joins = Array.from({ length: MEMBERS_A_STEP }, (_, at) => [`as m${at}`, '/group join']).flat();
  const setUp = '/setup daily channel:#study time:9:00 timezone:Seoul';
  expect(program(['try', setUp, ...joins, 'as you', '/setup erase', '1']).stdout).toMatch(/Erasing.*edited.*Erased/s);
});

test.each([
  [['try', '/keypad numbers:1'], 'The option hand: is required'],
  [['try', '/keypad numbers:1 hand:both'], 'hand: takes one of left, right'],
  [['try', '/quiz start rounds:101'], 'from 1 to 100'],
  [['try', 'as guest', '/setup status'], 'only to organisers'],
  [['try', 'dm', '/daily'], 'not offered in a DM'],
  [['try', '/practice', 'as guest', '1.1'], 'sees no such message'],
  [['backup'], 'Usage:'],
])('%j fails with its cause', (args, message) => {
  expect(program(args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test('--version and --help', () => {
  expect(program(['--version']).stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
  expect(program(['--help']).stdout).toMatch(/start.*try.*backup.*copy-to/s);
});

test('takes no more text than Discord would, in an option or a form', () => {
  const option = program(['try', `/daily date:${'1'.repeat(101)}`]);
  expect([option.status, option.stderr]).toEqual([1, 'date: takes at most 100 characters.\n']);
  const form = program(['try'], `/debug\n1\n${'L'.repeat(4001)}\n.\n`);
  expect(form.stdout).toContain('a form takes at most 4,000 characters');
});
