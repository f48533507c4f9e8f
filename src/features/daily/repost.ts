import type { Db } from '../../platform/db/schema.js';
import { isRefusal } from '../../platform/outbox/channels.js';
import { enqueue, type Job, PRIORITY, type Sender } from '../../platform/outbox/jobs.js';
import { type ChallengeRow, challengesOf, isOpen, lastPosted, toChallenge } from '../../records/challenges.js';
import { changeSchedule, scheduleOf } from '../../records/schedules.js';
import { challengePost, recordPost } from './senders.js';
import { wholePost } from './whole-post.js';

// Putting a deleted post back takes two jobs: one finds out whether it is gone, and the other posts it again.
// Their subject is "date:message id", so that neither acts once that message has been replaced.

async function challengeOf(tx: Db, job: Job, now: number): Promise<ChallengeRow | undefined> {
  const [date = '', messageId = ''] = job.subject.split(':');
  const row = await challengesOf(tx, job.guild_id).where('date', '=', date).executeTakeFirst();
  return row?.message_id === messageId && isOpen(toChallenge(row), now) ? row : undefined;
}

/** Has the latest post put back if it was deleted while its challenge is open. */
export async function queuePostCheck(tx: Db, guildId: string, now: number): Promise<void> {
  const last = await lastPosted(tx, guildId);
  if (!last?.closes_at || !isOpen(toChallenge(last), now)) return;
  await enqueue(tx, postCheck, { guildId, subject: `${last.date}:${last.message_id}`, now, expiresAt: last.closes_at });
}

/** Edits the post without changing it. Unlike reading it, that needs no permission to read history. */
export const postCheck: Sender = {
  kind: 'challenge-check',
  priority: PRIORITY.post,

  async compose(tx, job, now) {
    const row = await challengeOf(tx, job, now);
    if (!row?.channel_id || !row.message_id) return undefined;
    return { type: 'touch', channelId: row.channel_id, messageId: row.message_id };
  },

  async failed(tx, { guild_id: guildId, subject, expires_at: expiresAt }, reason, now) {
    if (!isRefusal(reason)) return 'retry';
    if (reason === 'messageGone' || reason === 'channelGone')
      await enqueue(tx, repost, { guildId, subject, now, expiresAt });
    else if (reason === 'forbidden') await changeSchedule(tx, guildId, { error: reason, error_at: now });
    return 'drop';
  },
};

/** The same question, deadline and buttons, in the channel that is now in use, with no ping. */
export const repost: Sender = {
  kind: 'challenge-repost',
  priority: PRIORITY.post,

  async compose(tx, job, now) {
    const row = await challengeOf(tx, job, now);
    const schedule = await scheduleOf(tx, job.guild_id);
    if (!row || !schedule) return undefined;
    return { type: 'post', channelId: schedule.channel_id, message: await wholePost(tx, schedule, row) };
  },

  channelOf: challengePost.channelOf,

  sent: (tx, job, posted, now) => recordPost(tx, job.guild_id, job.subject.split(':')[0] ?? '', posted, now),

  failed: challengePost.failed,
};
