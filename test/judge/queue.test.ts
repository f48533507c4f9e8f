import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { queueText } from '../../src/i18n/queue.js';
import { capacityFor } from '../../src/judge/capacity.js';
import { MOST_CHARACTERS } from '../../src/judge/printouts.js';
import { JudgeQueue } from '../../src/judge/queue.js';
import { createRateLimits } from '../../src/platform/interactions/rate-limits.js';
import { createLogger } from '../../src/platform/log.js';
import { MINUTE, SECOND } from '../../src/platform/time.js';

const RIGHT = { kind: 'right', cases: 1, size: 1 };
const UNFINISHED = { kind: 'unfinished' };
const SLOWEST_RUN = 14.6 * SECOND;

/** A queue whose runs end, and whose time passes, when the test says. Each member's code is their name. */
function setUp(runsAtOnce = 1) {
  const logs = [];
  const runs = [];
  const time = { now: 0, serial: 0 };
  const queue = new JudgeQueue({
    runsAtOnce,
    ask: ({ code }, signal) => new Promise((end, fail) => runs.push({ code, signal, end, fail })),
    limits: createRateLimits(),
    clock: () => time.now,
    log: createLogger('info', undefined, { write: (line) => logs.push(JSON.parse(line)) }),
  });
  const request = (userId, guildId = 'a') => ({
    userId,
    guildId,
    now: time.now,
    language: 'en',
    interaction: { id: String(time.serial++) },
  });
  const judge = (sent) => queue.judge(sent, { puzzle: 'usual', language: 'python', code: sent.userId });
  const submit = (userId, guildId?) => {
    const sent = request(userId, guildId);
    queue.admit(sent);
    return judge(sent);
  };
  let ended = 0;
  const endRun = async (verdict = RIGHT, duration = 0) => {
    time.now += duration;
    runs[ended++].end(verdict);
    await settle();
  };
  return { queue, logs, runs, time, request, judge, submit, endRun };
}

test('servers take turns, and members go in order within one', async () => {
  const { runs, submit, endRun } = setUp();
  const names = ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1'];
  for (const name of names) void submit(name, name[0]);
  for (const _ of names) await endRun();
  expect(runs.map(({ code }) => code)).toEqual(['a1', 'a2', 'b1', 'c1', 'a3', 'b2', 'a4']);
});

test('no more run at once than the machine has room for', async () => {
  const { runs, submit, endRun } = setUp(2);
  for (const name of 'abcd') void submit(name);
  expect(runs).toHaveLength(2);
  await endRun();
  expect(runs).toHaveLength(3);
});

test('60 of the slowest runs on one core end within 15 minutes, and the 61st is refused', async () => {
  const { time, submit, endRun } = setUp();
  const verdicts = Array.from({ length: 60 }, (_, at) => submit(`m${at}`));
  expect(() => submit('late')).toThrow(queueText.en.full);
  for (const _ of verdicts) await endRun(RIGHT, SLOWEST_RUN);
  expect(await Promise.all(verdicts)).toEqual(Array(60).fill(RIGHT));
  expect(time.now).toBeLessThan(15 * MINUTE);
  expect(() => submit('late')).not.toThrow();
});

test('one that other servers keep pushing back ends while its reply can be edited', async () => {
  const { time, submit, endRun } = setUp();
  const ends = Array.from({ length: 50 }, (_, at) => submit(`m${at}`).then(({ kind }) => ({ kind, at: time.now })));
  for (let at = 0; at < 70; at++) {
    if (at % 2 === 0) void submit(`other${at}`, `server${at}`);
    if (time.now < 15 * MINUTE) await endRun(RIGHT, SLOWEST_RUN);
    if (time.now > 14.8 * MINUTE) break;
  }
  const last = (await Promise.all(ends)).at(-1);
  expect(last.kind).toBe('unfinished');
  expect(last.at).toBeLessThan(15 * MINUTE);
});

test('a member has one place, even if two submissions were admitted together', async () => {
  const { queue, request, judge, submit, endRun } = setUp();
  const [first, second] = [request('a'), request('a', 'b')];
  queue.admit(first);
  queue.admit(second);
  void judge(first);
  await expect(judge(second)).rejects.toThrow(queueText.en.oneAtATime);
  expect(() => submit('a')).toThrow(queueText.en.oneAtATime);
  await endRun();
  expect(() => submit('a')).not.toThrow();
});

test('a run that gives no verdict, or cannot start, is unfinished and logged, and the next one goes on', async () => {
  const { logs, runs, submit } = setUp();
  const verdicts = Promise.all(['canary1', 'canary2', 'canary3'].map((name) => submit(name)));
  runs[0].end(undefined);
  await settle();
  runs[1].fail(new Error('spawn EAGAIN'));
  await settle();
  runs[2].end(RIGHT);
  expect(await verdicts).toEqual([UNFINISHED, UNFINISHED, RIGHT]);
  expect(logs.map(({ msg }) => msg)).toEqual(['A run ended without a verdict', 'Could not start a run']);
  expect(JSON.stringify(logs)).not.toContain('canary');
});

test('a stop ends what runs, what waits and what comes after it', async () => {
  const { queue, runs, submit } = setUp();
  const verdicts = [submit('a'), submit('b')];
  queue.stop();
  expect(await Promise.all([...verdicts, submit('c')])).toEqual(Array(3).fill(UNFINISHED));
  expect(runs.map(({ signal }) => signal.aborted)).toEqual([true]);
});

test('what a program printed is its member’s alone, for 15 minutes, and the oldest gives way', async () => {
  const { queue, time, request, judge, endRun } = setUp();
  const print = async (printed) => {
    const sent = request('a');
    void judge(sent);
    await endRun({ kind: 'stuck', stopped: 'time', lines: [], printed });
    return (userId = 'a') => queue.printedFor(request(userId), sent.interaction.id);
  };
  const first = await print('hello');
  time.now += 15 * MINUTE - 1;
  expect([first(), first('b')]).toEqual(['hello', undefined]);
  time.now += 1;
  expect(first()).toBeUndefined();

  const half = 'x'.repeat(MOST_CHARACTERS / 2);
  const kept = [await print(half), await print(half), await print('more')];
  expect(kept.map((read) => read()?.length)).toEqual([undefined, half.length, 4]);
});

test.each([
  ['on', 4, 8192, 4],
  ['on', 4, 1024, 2],
  ['on', 0.5, 1024, 1],
  ['on', 4, 600, 1],
  ['on', 4, 512, 0],
  ['off', 4, 512, 0],
  ['off', 4, 8192, 0],
])('with RUN_CODE=%s, %d cores and %i MB, %i run at once', (setting, cores, megabytes, expected) => {
  const lines = [];
  const log = createLogger('info', undefined, { write: (line) => lines.push(line) });
  expect(capacityFor(setting, log, { cores, memory: megabytes * 2 ** 20 })).toBe(expected);
  const warnings = setting === 'on' && expected === 0 ? [expect.stringMatching(/needs 600 MB.*512 MB/)] : [];
  expect(lines).toEqual(warnings);
});
