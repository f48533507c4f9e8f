import { dailyText } from '../../i18n/daily.js';
import { momentOf } from '../../platform/calendar/dates.js';
import { lockServer } from '../../platform/db/locks.js';
import type { Db } from '../../platform/db/schema.js';
import { isRefusal, type Posted } from '../../platform/outbox/channels.js';
import { cancel, enqueue, type Job, PRIORITY, type Sender, waitingJobs } from '../../platform/outbox/jobs.js';
import { DAY, HOUR } from '../../platform/time.js';
import { type Challenge, challengesOf, isOpen, toChallenge, updateChallenge } from '../../records/challenges.js';
import { wakeGroup } from '../../records/group.js';
import { unqueue } from '../../records/problems.js';
import { changeSchedule, opensThreads, passItem, scheduleOf } from '../../records/schedules.js';
import { hasRemovedBot, languageOfServer } from '../../records/servers.js';
import { guardKeys } from '../../records/spoilers.js';
import { pingMessage, postButtonPrefix, postMark } from './messages.js';
import { deadlineFor } from './timetable.js';
import { wholePost } from './whole-post.js';

/** Long enough for any outage after which somebody might still read the post. */
const LAYOUT_TRIED_FOR = 30 * DAY;

/** Keeps /keypad private on a challenge's keys until it closes. */
async function guardChallenge(tx: Db, challenge: Challenge, now: number): Promise<void> {
  const { guildId, date, question, closesAt } = challenge;
  if (question.kind === 'own') return;
  await guardKeys(tx, { guildId, source: `challenge:${guildId}:${date}`, question, until: closesAt }, now);
}

/** A lesson or a queued problem is used up only once its post is known to be out. */
async function useUp(tx: Db, { guildId, question, item }: Challenge): Promise<void> {
  if (item) await passItem(tx, guildId, item);
  if (question.kind === 'own') await unqueue(tx, guildId, question.id);
}

/**
 * Makes a challenge optional if its post is found only after the deadline and nobody answered it. Otherwise it would
 * add an absence to a week that may already be settled.
 */
async function waiveIfFoundLate(tx: Db, { guildId, date, closesAt }: Challenge, now: number): Promise<void> {
  if (now < closesAt) return;
  const answers = tx.selectFrom('results').select('user_id').where('guild_id', '=', guildId).where('date', '=', date);
  await updateChallenge(tx, guildId, date)
    .set({ optional: 1 })
    .where((eb) => eb.not(eb.exists(answers)))
    .execute();
}

export async function recordPost(tx: Db, guildId: string, date: string, posted: Posted, now: number): Promise<void> {
  const before = await challengesOf(tx, guildId).where('date', '=', date).executeTakeFirst();
  if (before && !before.message_id) {
    await useUp(tx, toChallenge(before));
    await waiveIfFoundLate(tx, toChallenge(before), now);
  }
  await updateChallenge(tx, guildId, date)
    .set({ channel_id: posted.channelId, message_id: posted.messageId })
    .execute();
  await wakeGroup(tx, guildId);
  if (!posted.isClassic) return queueThread(tx, guildId, date, now);
  await enqueue(tx, challengeLayout, { guildId, subject: date, now, expiresAt: now + LAYOUT_TRIED_FOR });
}

/** Queues the post's thread, if the server wants one. Call it once the post is complete, and no longer a bare ping. */
async function queueThread(tx: Db, guildId: string, date: string, now: number): Promise<void> {
  const schedule = await scheduleOf(tx, guildId);
  if (schedule && opensThreads(schedule)) {
    await enqueue(tx, challengeThread, { guildId, subject: date, now, expiresAt: now + 12 * HOUR });
  }
}

/** A press on a post proves that it is out, even where the bot may not read the channel to find it. */
export function confirmPost(db: Db, guildId: string, date: string, posted: Posted, now: number): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await lockServer(tx, guildId);
    await cancel(tx, challengePost, guildId, date);
    await recordPost(tx, guildId, date, posted, now);
  });
}

/** The server's posts that were sent, with no word yet of whether they arrived. */
export function postsInDoubt(tx: Db, guildId: string): Promise<Job[]> {
  // Expired jobs count too, since they are still looked for.
  return waitingJobs(tx, challengePost, guildId, 0).then((jobs) => jobs.filter(({ unsure }) => unsure));
}

export const challengePost: Sender = {
  kind: 'challenge',
  priority: PRIORITY.post,

  async compose(tx, job, now, forerunner) {
    const schedule = await scheduleOf(tx, job.guild_id);
    if (!schedule) return undefined;
    const opening = updateChallenge(tx, job.guild_id, job.subject).set({
      opened_at: now,
      closes_at: deadlineFor(schedule, now),
      down_ms: 0,
    });
    const row = await opening.where('message_id', 'is', null).returningAll().executeTakeFirst();
    if (!row) return undefined;
    const challenge = toChallenge(row);
    await guardChallenge(tx, challenge, now);
    const language = await languageOfServer(tx, job.guild_id);
    const post = {
      type: 'post',
      channelId: schedule.channel_id,
      edition: challenge.createdAt,
      foundBy: postMark(challenge),
    } as const;
    const pingRole = forerunner === 'none' && schedule.role_id;
    if (pingRole) return { ...post, message: pingMessage(challenge, pingRole, language), pingRole };
    const notice = forerunner === 'none' ? undefined : dailyText[language].replaces[forerunner];
    return { ...post, message: await wholePost(tx, schedule, row, notice) };
  },

  async forerunnerOf(db, { guild_id, subject: date }) {
    const schedule = await scheduleOf(db, guild_id);
    if (!schedule) return undefined;
    // Search from midnight, since /setup post can send a date's post before its scheduled time.
    const since = momentOf(date, 0, schedule.timezone);
    return { channelId: schedule.channel_id, buttonPrefix: postButtonPrefix(date), since };
  },

  channelOf: async (tx, job) => (await scheduleOf(tx, job.guild_id))?.channel_id,

  sent: (tx, job, posted, now) => recordPost(tx, job.guild_id, job.subject, posted, now),

  async failed(tx, job, reason, now) {
    const isFinal = reason === 'channelGone';
    await changeSchedule(tx, job.guild_id, {
      error: reason,
      error_at: now,
      ...(isFinal && { paused: 0, next_at: null }),
    });
    // A server that has removed the bot gets one try a day, in case it has added it back.
    return isFinal || (reason === 'forbidden' && (await hasRemovedBot(tx, job.guild_id))) ? 'drop' : 'retry';
  },
};

/** Edits a post that went out as a ping into its layout. The members who were pinged are on their way to it. */
export const challengeLayout: Sender = {
  kind: 'challenge-layout',
  priority: PRIORITY.live,

  async compose(tx, { guild_id, subject: date }) {
    const row = await challengesOf(tx, guild_id).where('date', '=', date).executeTakeFirst();
    const schedule = await scheduleOf(tx, guild_id);
    if (!row?.channel_id || !row.message_id || !schedule) return undefined;
    const message = await wholePost(tx, schedule, row, schedule.role_id ? `<@&${schedule.role_id}>` : undefined);
    return { type: 'edit', channelId: row.channel_id, messageId: row.message_id, message };
  },

  sent: (tx, job, _posted, now) => queueThread(tx, job.guild_id, job.subject, now),

  async failed(tx, { guild_id, subject: date }, reason, now) {
    if (!isRefusal(reason)) return 'retry';
    if (reason === 'channelGone' || reason === 'messageGone') return 'drop';
    await changeSchedule(tx, guild_id, { error: reason, error_at: now });
    const row = await challengesOf(tx, guild_id).where('date', '=', date).executeTakeFirst();
    return row && isOpen(toChallenge(row), now) ? 'retry' : 'drop';
  },
};

export const challengeThread: Sender = {
  kind: 'thread',
  priority: PRIORITY.followUp,

  async compose(tx, { guild_id, subject: date }) {
    const row = await challengesOf(tx, guild_id).where('date', '=', date).executeTakeFirst();
    if (!row?.channel_id || !row.message_id) return undefined;
    const name = dailyText[await languageOfServer(tx, guild_id)].threadName(date);
    return { type: 'thread', channelId: row.channel_id, messageId: row.message_id, name };
  },

  async failed(tx, job, reason, now) {
    if (reason === 'channelGone' || reason === 'messageGone') return 'drop';
    await changeSchedule(tx, job.guild_id, { error: 'thread', error_at: now });
    return 'retry';
  },

  async sent(tx, { guild_id }) {
    if ((await scheduleOf(tx, guild_id))?.error === 'thread')
      await changeSchedule(tx, guild_id, { error: null, error_at: null });
  },
};
