import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, SECOND } from '../src/platform/time.js';
import { PROGRAM } from '../test/support/bot-process.js';
import { textOf } from '../test/support/member.js';
import type { Stage } from '../test/support/stage.js';
import { buildBaseline } from './baseline-build.js';
import { cpuOf, inParallel, median, memoryOf, report } from './measure.js';
import { seedSchedules } from './seed.js';
import { anyChannel, describe, keypadLine, newcomer, startProgram, withServers } from './world.js';

const RUNS = Number(process.env.BENCH_RUNS ?? 3);
const IN_FLIGHT = [1, 8, 32];

/** V8 can take nearly two minutes to give back what a start has used, and the bot's first chores come after one. */
const REST = { commands: 5, gap: 30 * SECOND };

export const cost = (scale: number) => compare(2000 * scale, scale, { cpu: 0.4, memory: 0.4, start: 0.35 });
export const small = (scale: number) => compare(3, scale, { cpu: 0.45, memory: 0.65, start: 0.8 });

/** Every server has a daily set up, and the commands are registered already. */
function withGroups(servers: number, work: (stage: Stage) => Promise<void>) {
  return withServers(servers, {}, async (stage) => {
    const { discord } = stage;
    const described = new Map([...discord.guilds.values()].map((guild) => [guild, describe(discord, guild)]));
    discord.describeGuild = (guild) => described.get(guild);
    discord.remembers = false;
    await seedSchedules(stage, discord.now() + DAY);
    await (await startProgram(stage)).kill('SIGTERM');
    await work(stage);
  });
}

/** Starts a bot, and times it up to its first reply. `ask` sends it one more command. */
async function launch(stage: Stage, program: string) {
  const { discord } = stage;
  const channel = anyChannel(stage);
  const ask = () => newcomer(stage, channel(), { patience: 60_000 }).run(keypadLine());
  const connected = new Promise<void>((resolve) => {
    discord.gateway.onIdentified = () => discord.gateway.connected.length === discord.recommendedShards && resolve();
  });
  const startedAt = performance.now();
  const bot = stage.spawn({}, ['start'], [program]);
  await connected;
  // One sent while the bot is still taking in its servers can expire, so members keep trying.
  const tries = [];
  let first;
  while (!first) {
    tries.push(ask());
    first = await Promise.race([Promise.any(tries), sleep(500)]);
  }
  const start = performance.now() - startedAt;
  if (!/^\*\*`[LR]{11}`/.test(textOf(first))) throw new Error(`Not a trace: ${textOf(first)}`);
  return { bot, ask, start };
}

/** Each flood has a new process, so that it inherits neither the heap nor the compiled code of another. */
async function flood(stage: Stage, program: string, replies: number, inFlight: number) {
  const { bot, ask, start } = await launch(stage, program);
  await sleep(1000);
  const [cpuBefore, requestsBefore] = [cpuOf(bot), stage.discord.rest.count];
  await inParallel(replies, inFlight, ask);
  const figures = {
    inFlight,
    start,
    cpu: (cpuOf(bot) - cpuBefore) / replies,
    memory: memoryOf(bot),
    requests: (stage.discord.rest.count - requestsBefore) / replies,
  };
  await bot.kill();
  await sleep(100);
  return figures;
}

async function memoryAtRest({ bot, ask }) {
  for (let sent = 0; sent < REST.commands; sent++) {
    await ask();
    await sleep(REST.gap);
  }
  return memoryOf(bot);
}

/** `turns` holds, for each run, the figures of this bot and of the stock one. */
function reportRatio(measure: string, turns: object[][], name: string, unit: string, goal: number) {
  const [own, theirs] = [0, 1].map((side) => median(turns.map((turn) => turn[side][name])));
  const ratios = turns.map(([ours, stock]) => (ours[name] / stock[name]).toFixed(2));
  report(
    measure,
    `${own.toFixed(0)} of ${theirs.toFixed(0)} ${unit} = ${(own / theirs).toFixed(2)} (runs: ${ratios.join(' ')})`,
    own / theirs <= goal,
  );
}

/** The program and the baseline take turns, on the same servers. */
async function compareFloods(stage: Stage, baseline: string, scale: number, goals) {
  const replies = 10_000 * scale;
  const turns = [];
  for (let run = 0; run < (scale > 1 ? 1 : RUNS); run++) {
    for (const inFlight of IN_FLIGHT) {
      turns.push([await flood(stage, PROGRAM, replies, inFlight), await flood(stage, baseline, replies, inFlight)]);
    }
  }
  for (const inFlight of IN_FLIGHT) {
    const alike = turns.filter(([ours]) => ours.inFlight === inFlight);
    reportRatio(`CPU for a /keypad reply, ${inFlight} in flight`, alike, 'cpu', 'µs', goals.cpu);
    reportRatio(`Resident memory after ${replies} of them`, alike, 'memory', 'MB', goals.memory);
  }
  reportRatio('Start to first reply', turns, 'start', 'ms', goals.start);
  const requests = median(turns.map(([ours]) => ours.requests));
  report('Requests for a reply', requests.toFixed(3), requests < 1.005);
}

/** Resting takes minutes but hardly any CPU, so two more bots do it during the floods, each on a Discord of its own. */
function compare(servers: number, scale: number, goals) {
  const baseline = buildBaseline();
  return withGroups(servers, (flooded) =>
    withGroups(servers, (ourQuiet) =>
      withGroups(servers, async (stockQuiet) => {
        const resting = [await launch(ourQuiet, PROGRAM), await launch(stockQuiet, baseline)];
        const floods = compareFloods(flooded, baseline, scale, goals);
        const [own, theirs] = await Promise.all([...resting.map(memoryAtRest), floods]);
        report(
          `Resident memory at rest, with a command every ${REST.gap / SECOND} s`,
          `${own.toFixed(0)} of ${theirs.toFixed(0)} MB = ${(own / theirs).toFixed(2)}`,
        );
      }),
    ),
  );
}

export async function idle(scale: number) {
  const figures = [];
  for (const count of [25, 25_000 * scale]) {
    await withServers(count, {}, async (stage) => {
      // One shard on both sides, so that the tick is all that differs.
      stage.discord.recommendedShards = 1;
      await seedSchedules(stage, stage.discord.now() + DAY);
      const bot = await startProgram(stage);
      await sleep(3000);
      const ticks = [];
      while (ticks.length < 15) {
        const before = cpuOf(bot);
        await sleep(1000);
        ticks.push((cpuOf(bot) - before) / 2);
      }
      figures.push(median(ticks));
    });
  }
  const [few, many] = figures;
  report(
    `Idle tick, 25 and ${25_000 * scale} servers`,
    `${few.toFixed(0)} and ${many.toFixed(0)} µs of CPU (15% is noise)`,
    many <= 1.15 * few,
  );
}

export async function terminal() {
  const times = Array.from({ length: 9 }, () => {
    const startedAt = performance.now();
    if (spawnSync(process.execPath, [PROGRAM, 'try', keypadLine()]).status !== 0) throw new Error('try failed');
    return performance.now() - startedAt;
  });
  report('keypad-bot try, start to exit', `${median(times).toFixed(0)} ms`);
}

/** Commands, buttons, refusals and rate-limited actions, each from a member never seen before. */
export function memory() {
  return withServers(2000, {}, async (stage) => {
    stage.discord.remembers = false;
    const bot = await startProgram(stage);
    const channel = anyChannel(stage);
    const someone = () => newcomer(stage, channel());
    const trace = await someone().run(keypadLine(13));
    const acts = [
      () => someone().run(keypadLine()),
      () => someone().run(keypadLine()),
      () => someone().press(trace, '◀'),
      () => someone().run('/keypad numbers:1,12 hand:left'),
      () => someone().run('/keypad numbers:1,3,4 hand:left answer:LRL'),
    ];
    const samples = [];
    while (samples.length < 10) {
      await inParallel(100_000, 16, (index) => acts[index % acts.length]());
      samples.push(memoryOf(bot));
    }
    const isFlat = Math.max(...samples.slice(5)) <= 1.1 * Math.max(...samples.slice(0, 5));
    report('Memory after each 100,000 of a million', `${samples.map((size) => size.toFixed(0)).join(' ')} MB`, isFlat);
  });
}
