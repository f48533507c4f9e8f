import { PRIORITY, type Sender } from '../../platform/outbox/jobs.js';
import { changeSchedule, scheduleOf } from '../../records/schedules.js';
import { hasRemovedBot } from '../../records/servers.js';

/** What reminders and summaries share. They go where the daily post goes, which tells the organiser of most faults. */
export const TO_DAILY_CHANNEL: Pick<Sender, 'priority' | 'channelOf' | 'failed'> = {
  priority: PRIORITY.post,

  channelOf: async (tx, job) => (await scheduleOf(tx, job.guild_id))?.channel_id,

  async failed(tx, job, reason, now) {
    // Discord may reject these posts for their many mentions while the daily post still works, so record this error
    // separately for the organiser.
    if (reason === 'rejected' && (await scheduleOf(tx, job.guild_id))?.error !== 'channelGone') {
      await changeSchedule(tx, job.guild_id, { error: 'groupPost', error_at: now });
    }
    const isFinal = reason === 'channelGone' || (reason === 'forbidden' && (await hasRemovedBot(tx, job.guild_id)));
    return isFinal ? 'drop' : 'retry';
  },
};
