import { setTimeout as sleep } from 'node:timers/promises';
import { dailyPosts } from '../test/support/play.js';
import { until } from '../test/support/until.js';
import { report } from './measure.js';
import { seedGroup, seedHistory, seedSchedules, settleDatabase } from './seed.js';
import { startProgram, withServers } from './world.js';

/** Yesterday's challenge closes at 09:00, and its reminder comes an hour before. */
const BEFORE_REMINDER = '2027-01-07T07:58Z';
const REMINDER = '2027-01-07T08:00Z';

/** How long one server's post waits while another's reminder of many messages goes out. */
export function reminder(scale: number, postgres: boolean) {
  return withServers(2, { at: BEFORE_REMINDER, postgres }, async (stage) => {
    const { rest, guilds } = stage.discord;
    const [, other] = guilds.values();
    await seedSchedules(stage, Date.parse('2027-01-07T09:00Z'));
    const ids = await seedHistory(stage, stage.guild, 10_000 * scale, 1);
    await seedGroup(stage, stage.guild, ids, 1);
    const db = await stage.db();
    await db.deleteFrom('results').execute();
    await db.updateTable('study_groups').set({ reminder: 1, check_at: 0 }).execute();
    await settleDatabase(stage);
    await startProgram(stage);
    await sleep(1000);
    rest.latency = 100;
    await stage.pass(REMINDER);
    await until(() => stage.channel.messages.length > 0);

    const startedAt = performance.now();
    await stage.organiser(other.general).run('/setup post');
    await until(() => dailyPosts(other.general)[0], 60_000 * scale);
    const seconds = (performance.now() - startedAt) / 1000;
    const figure = `${seconds.toFixed(1)} s, after ${stage.channel.messages.length} of its messages`;
    report(`Another server's post during a reminder to ${ids.length}`, figure, seconds < 1);
  });
}
