import { MOST_QUEUED } from '../src/features/group/queue.js';
import { summaryPost } from '../src/features/group/summary.js';
import { addDays } from '../src/platform/calendar/dates.js';
import { pick } from '../src/puzzle/random.js';
import { summaries } from '../test/support/group.js';
import { until } from '../test/support/until.js';
import { percentile, report, reportEach, spread } from './measure.js';
import { seedGroup, seedHistory, seedSchedules, settleDatabase } from './seed.js';
import { newcomer, random, startProgram, withServers } from './world.js';

const TIMES = 200;
/** A Sunday, so that this week is nearly whole. */
const NOW = '2027-01-10T08:00Z';
const LAST_MONDAY = '2026-12-28';

/** A study group's commands and buttons, on a small and a large roster with a year of results. */
export async function group(scale: number, postgres: boolean) {
  for (const size of [8, 1000 * scale]) await roster(size, postgres);
}

function roster(size: number, postgres: boolean) {
  return withServers(1, { at: NOW, postgres }, async (stage) => {
    await seedSchedules(stage, Date.parse('2027-01-10T09:00Z'));
    const ids = await seedHistory(stage, stage.guild, size, 365);
    await seedGroup(stage, stage.guild, ids, 365);
    await settleDatabase(stage);
    await startProgram(stage);
    await stage.organiser().run('/setup group passes:31');
    const summary = await until(() => summaries(stage.channel)[0]);
    const db = await stage.db();

    /** No member waits for a summary, so this times the transaction that makes one, of any week of the year. */
    async function composing() {
      const job = { guild_id: stage.guild.id, subject: addDays(LAST_MONDAY, -7 * Math.floor(random() * 50)) };
      const startedAt = performance.now();
      const post = await db.transaction().execute((tx) => summaryPost.compose(tx, job, stage.discord.now(), 'none'));
      if (!post) throw new Error(`There is no summary of ${job.subject}`);
      return performance.now() - startedAt;
    }
    const anyPage = () => `week:${LAST_MONDAY}:${Math.floor((random() * ids.length) / 8)}:next`;

    console.log(`       A roster of ${ids.length} members with a year of results:`);
    const summarising = [];
    while (summarising.length < TIMES) summarising.push(await composing());
    report('making a summary', spread(summarising), percentile(summarising, 0.99) < 50);

    const organiser = stage.organiser();
    const regular = () => {
      const member = newcomer(stage);
      member.user.id = pick(ids, random);
      return member;
    };
    const thenFirstButton = async (member, line: string) => member.press(await member.run(line), 0);
    const pass = () => `/group pass date:2027-01-${11 + Math.floor(random() * 20)}`;
    const excuse = () => `/setup excuse member:${pick(ids, random)} from:2026-12-01 to:2027-01-20`;
    const problem = `/setup problem title:${'x'.repeat(80)} link:https://example.com/1 answer:42`;
    const removeProblem = async () => {
      await organiser.run(problem);
      return thenFirstButton(organiser, '/setup queue');
    };
    await reportEach(TIMES, {
      '/group status': () => newcomer(stage).run(`/group status week:${pick(['this', 'last'], random)}`),
      'a later page': () => newcomer(stage).forge(summary, anyPage()),
      '/leaderboard, a past period': () => regular().run(`/leaderboard period:last-${pick(['week', 'month'], random)}`),
      '/group join or leave': () => regular().run(`/group ${pick(['join', 'leave'], random)}`),
      '/setup roster': () => organiser.run(`/setup roster member:${pick(ids, random)} action:add`),
      '/group pass': () => regular().run(pass()),
      '/setup excuse, 51 days': () => organiser.run(excuse()),
      '  Undo': () => thenFirstButton(organiser, excuse()),
      '/setup fine': () => organiser.run(`/setup fine member:${pick(ids, random)} amount:3000 note:late`),
      '/setup paid': () => organiser.run(`/setup paid member:${pick(ids, random)} amount:1000`),
      '/setup roster, the list': () => organiser.run('/setup roster'),
      '/setup group': () => organiser.run(`/setup group goal:${1 + Math.floor(random() * 5)}`),
    });
    const cancel = () => `/setup cancel date:${addDays(LAST_MONDAY, -Math.floor(random() * 300))}`;
    const whoOwes = async (asker) =>
      asker.press(await asker.run(`/setup fine member:${ids[0]} amount:1`), 'Who owes what');
    await reportEach(20, {
      '/group status, with a balance': () => regular().run('/group status'),
      '/setup cancel': () => stage.organiser().run(cancel()),
      'Who owes what': () => whoOwes(stage.organiser()),
    });
    await reportEach(MOST_QUEUED - 1, { '/setup problem': () => organiser.run(problem) });
    await reportEach(TIMES, { '/setup queue, full': () => organiser.run('/setup queue'), '  Remove': removeProblem });
  });
}
