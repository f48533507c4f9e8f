import { setTimeout as sleep } from 'node:timers/promises';
import { DAY } from '../src/platform/time.js';
import { pick } from '../src/puzzle/random.js';
import { answer, dailyPosts, quizRounds } from '../test/support/play.js';
import { until } from '../test/support/until.js';
import { inOneSecond, meanwhile, memoryOf, percentile, report, reportEach, spread, timed } from './measure.js';
import { seedGroup, seedHistory, seedSchedules, settleDatabase } from './seed.js';
import { anyChannel, keypadLine, newcomer, random, startProgram, withServers } from './world.js';

const NINE = '2027-01-07T09:00Z';
const BEFORE_NINE = '2027-01-07T08:00Z';

export function dailies(scale: number, postgres: boolean) {
  const count = 2000 * scale;
  return withServers(count, { at: BEFORE_NINE, postgres }, async (stage) => {
    const { rest, guilds } = stage.discord;
    await seedSchedules(stage, Date.parse(NINE));
    // Yesterday's challenge, so that each post carries a solution.
    for (const guild of guilds.values()) await seedHistory(stage, guild, 5, 1);
    await settleDatabase(stage);
    const bot = await startProgram(stage);
    // Posts that were due by a bot's first tick are late, and each would first look in its channel.
    await until(async () => (await stage.rows('heartbeats')).length === stage.discord.recommendedShards);
    await sleep(1000);
    rest.latency = 100;
    await stage.pass(NINE);
    const startedAt = performance.now();
    const isOut = (guild) => guild.general.messages.some((message) => !message.interaction_metadata);
    const waiting = [...guilds.values()];
    const allOut = until(() => {
      while (waiting.length > 0 && isOut(waiting.at(-1))) waiting.pop();
      return waiting.length === 0;
    }, 100_000 * scale);
    const channel = anyChannel(stage);
    const times = await meanwhile(allOut, () => newcomer(stage, channel()).run(keypadLine()));

    const posts = rest.matching(/^POST \/channels\/\d+\/messages$/);
    const seconds = (posts.at(-1).at + rest.latency - startedAt) / 1000;
    const looks = rest.matching(/^GET \/channels\/\d+\/messages$/).length;
    const limited = rest.requests.filter(({ status }) => status === 429).length;
    const early = rest.matching(/threads$/).filter(({ at }) => at < posts.at(-1).at).length;
    const figure = `${seconds.toFixed(1)} s = ${(seconds / (count / 50)).toFixed(2)} of the limit; ${posts.length} posts, ${looks} looks, ${limited} 429s, ${early} early threads, ${memoryOf(bot).toFixed(0)} MB`;
    report(
      `${count} dailies due at once`,
      figure,
      seconds <= (1.15 * count) / 50 && limited + early === 0 && posts.length === count,
    );
    report('  /keypad meanwhile', spread(times), percentile(times, 0.99) < 50);
  });
}

export function quizAnswers(scale: number, postgres: boolean) {
  const count = 500 * scale;
  return withServers(1, { postgres }, async (stage) => {
    await startProgram(stage);
    await newcomer(stage).run('/quiz start kind:slip');
    const round = await until(() => quizRounds(stage.channel)[0]);
    const { times, sending } = await inOneSecond(count, () => newcomer(stage).press(round, Math.floor(random() * 4)));
    const stored = (await stage.rows('quiz_answers')).length;
    report(
      `${count} quiz answers in ${sending.toFixed(2)} s`,
      `${spread(times)}; ${stored} stored`,
      percentile(times, 0.99) < 250 && stored === count && sending < 1.05,
    );
  });
}

export function history(scale: number, postgres: boolean) {
  return withServers(1 + 58 * scale, { at: BEFORE_NINE, postgres }, async (stage) => {
    await seedSchedules(stage, Date.parse(NINE) + DAY);
    const [, ...others] = stage.discord.guilds.values();
    for (const guild of others) await seedHistory(stage, guild, 30, 365);
    const ids = await seedHistory(stage, stage.guild, 1000 * scale, 365);
    await seedGroup(stage, stage.guild, ids, 365);
    await settleDatabase(stage);
    await startProgram(stage);
    await stage.pass(NINE);
    await stage.organiser().run('/setup post');
    const post = await until(() => dailyPosts(stage.channel)[0]);
    const regular = (id = pick(ids, random)) => {
      const member = newcomer(stage);
      member.user.id = id;
      return member;
    };
    console.log(
      `       A server of ${ids.length} members with a year of results, in ${(ids.length + 30 * others.length) * 365} results:`,
    );
    const board = await regular().run('/leaderboard period:all');
    const unanswered = [...ids];
    await reportEach(200, {
      '/leaderboard': () => regular().run(`/leaderboard period:${pick(['week', 'month', 'all'], random)}`),
      'a later page': () => regular().forge(board, `board:daily:all:${Math.floor((random() * ids.length) / 10)}:next`),
      '/stats': () => regular().run('/stats'),
      answering: () => answer(stage, regular(unanswered.pop()), post),
      '/mydata export': () => regular().run('/mydata export'),
    });
    await reportEach(100, {
      '/mydata erase, confirmed': async () => {
        const member = regular(unanswered.pop());
        return member.press(await member.run('/mydata erase'), 0);
      },
    });

    const organiser = stage.organiser(stage.channel, { patience: 600_000 });
    const confirmation = await organiser.run('/setup erase');
    for (const [name, act] of Object.entries({
      '/setup export': () => organiser.run('/setup export'),
      // The reply comes at once, and the erasure goes on after it.
      '/setup erase': async () => {
        const reply = await organiser.press(confirmation, 0);
        await until(async () => (await stage.rows('erasures')).length === 0, 600_000);
        return reply;
      },
    })) {
      const startedAt = performance.now();
      const times = await meanwhile(timed(act), () => newcomer(stage).run(keypadLine()));
      const seconds = (performance.now() - startedAt) / 1000;
      report(`  /keypad during ${name} (${seconds.toFixed(1)} s)`, spread(times), percentile(times, 0.99) < 50);
    }
  });
}
