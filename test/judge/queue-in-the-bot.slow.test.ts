import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commonText } from '../../src/i18n/common.js';
import { judgeText } from '../../src/i18n/judge.js';
import { queueText } from '../../src/i18n/queue.js';
import { capacityFor } from '../../src/judge/capacity.js';
import { createLogger } from '../../src/platform/log.js';
import { program } from '../adapters/terminal/try-helpers.js';
import { buttonsOf, judged, textOf } from '../support/member.js';
import { until } from '../support/until.js';
import { emptyWorld, startWorld } from '../support/world.js';

const WRONG = 'function solution(numbers, hand) {\n  return "L";\n}';
const ENDLESS = 'function solution(numbers, hand) {\n  while (true) {}\n}';
const RUNS_AT_ONCE = capacityFor('on', createLogger('silent', undefined, process.stdout));
const { unfinished, isOff } = judgeText.en;

const openForm = async (member) => member.press(await member.run('/debug'), 0);
const send = async (member, code) => member.submit(await openForm(member), code);

function runsOf(bot) {
  const lines = execFileSync('ps', ['-A', '-o', 'ppid=,pid=,args='], { encoding: 'utf8' }).split('\n');
  const processes = lines.filter((line) => line.includes('judge-child')).map((line) => line.trim().split(/\s+/));
  return processes.filter(([parent]) => Number(parent) === bot.child.pid).map(([, pid]) => Number(pid));
}

/** A bot whose every runner is held by an endless loop, and those members' messages. */
async function busyBot() {
  const world = await emptyWorld();
  const bot = await world.spawn().ready();
  const messages = await sendMany(world, RUNS_AT_ONCE, ENDLESS);
  await until(() => runsOf(bot).length === RUNS_AT_ONCE);
  return { world, bot, messages };
}

function sendMany(world, count, code) {
  return Promise.all(Array.from({ length: count }, (_, at) => send(world.member(`m${at}`), code)));
}

test('a server with one submission does not wait for all of another’s', async () => {
  const world = await startWorld();
  const { discord } = world;
  const crowd = await sendMany(world, 6 * RUNS_AT_ONCE, WRONG);
  await judged(await send(discord.member('b', discord.addGuild().general), WRONG));
  expect(crowd.some((message) => textOf(message).includes('⏳'))).toBe(true);
  for (const message of crowd) expect(textOf(await judged(message))).toContain('solution(');
});

test('a full queue refuses, and a stop ends every submission and its process', async () => {
  const { world, bot, messages } = await busyBot();
  const runs = runsOf(bot);
  // Held still, so that no place comes free meanwhile.
  for (const pid of runs) process.kill(pid, 'SIGSTOP');
  messages.push(...(await sendMany(world, 59 * RUNS_AT_ONCE, ENDLESS)));
  expect(textOf(await send(world.member('late'), WRONG))).toBe(queueText.en.full);
  expect(textOf(await send(world.member('늦음', { locale: 'ko' }), WRONG))).toBe(queueText.ko.full);

  expect(await bot.kill('SIGTERM')).toBe(0);
  for (const message of messages) expect(textOf(message)).toContain(unfinished);
  const left = execFileSync('ps', ['-A', '-o', 'pid=,args='], { encoding: 'utf8' }).split('\n');
  expect(left.filter((line) => runs.includes(Number.parseInt(line, 10)) && line.includes('judge-child'))).toEqual([]);
});

test('a run whose process is killed is unfinished, and the next is judged', async () => {
  const { world, bot, messages } = await busyBot();
  const next = await send(world.member('next'), WRONG);
  for (const pid of runsOf(bot)) process.kill(pid, 'SIGKILL');
  for (const message of messages) expect(textOf(await judged(message))).toContain(unfinished);
  expect(textOf(await judged(next))).toContain('solution(');
  expect(bot.said(/without a verdict/)).toHaveLength(RUNS_AT_ONCE);
  expect(bot.output).not.toContain('while');
});

test('a member has one run at a time, and ten a minute', async () => {
  const world = await startWorld();
  world.discord.frozenAt = world.discord.now();
  const member = world.member('a');
  const secondForm = await openForm(member);
  const first = await send(member, WRONG);
  expect(textOf(await member.submit(secondForm, WRONG))).toBe(queueText.en.oneAtATime);
  await judged(first);
  for (let count = 1; count < 10; count++)
    expect(textOf(await judged(await send(member, WRONG)))).toContain('solution(');
  expect(textOf(await send(member, WRONG)).replace(/\d+/, '60')).toBe(commonText.en.tooFast(60));
});

test('with RUN_CODE=off, pasted code is led to the member’s own machine', async () => {
  const world = await emptyWorld();
  await world.start({ RUN_CODE: 'OFF' });
  expect(textOf(await send(world.member('a'), WRONG))).toContain(isOff);
});

test('code and what it prints reach neither the database nor the log', async () => {
  const world = await emptyWorld({ postgres: false });
  const bot = await world.spawn({ LOG_LEVEL: 'trace' }).ready();
  const member = world.member('a');
  const verdict = await judged(await send(member, WRONG.replace('return', 'console.log("canary-7f3a"); return')));
  const { custom_id } = buttonsOf(verdict).find((button) => button.custom_id.includes(verdict.exchange.interaction.id));
  expect(textOf(await world.member('b').forge(verdict, custom_id))).not.toContain('canary-7f3a');
  expect(textOf(await member.forge(verdict, custom_id))).toContain('canary-7f3a');
  await bot.kill('SIGTERM');
  const files = readdirSync(world.folder, { recursive: true, withFileTypes: true }).filter((file) => file.isFile());
  expect(files).not.toEqual([]);
  const stored = files.map((file) => readFileSync(join(file.parentPath, file.name), 'latin1'));
  expect([bot.output, ...stored].filter((text) => text.includes('canary-7f3a'))).toEqual([]);
});

/** Its error is on line 9 only if every line arrives as it was pasted. */
const PASTED = [
  'wait = 0',
  'lang = """',
  '10',
  '// not a command',
  '"""',
  '',
  'def solution(numbers, hand):',
  '    exit',
  '    return 1 // wait',
];

test.each([
  ['one argument', ['/debug', '1', PASTED.join('\n'), '.', '/help'], []],
  ['an argument for each line', ['/debug', '1', ...PASTED, '/help'], []],
  ['piped lines', [], ['/debug', '1', ...PASTED, '.', '/help']],
])('`try` takes code as %s, and prints the verdict before it goes on', (_how, given, piped) => {
  const { status, stdout } = program(['try', ...given], piped.join('\n'));
  expect(status).toBe(0);
  expect(stdout).toMatch(/⏳.*edited.*ZeroDivisionError.*message 2/s);
  expect(stdout).toMatch(/line 9/i);
});
