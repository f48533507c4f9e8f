import type { Db } from '../../platform/db/schema.js';
import { enqueue, PRIORITY } from '../../platform/outbox/jobs.js';
import { HOUR } from '../../platform/time.js';
import type { Quiz } from './state.js';

export const JOBS = {
  round: { kind: 'quiz-round', priority: PRIORITY.live },
  result: { kind: 'quiz-result', priority: PRIORITY.live },
  podium: { kind: 'quiz-podium', priority: PRIORITY.live },
  roundEdit: { kind: 'quiz-round-edit', priority: PRIORITY.followUp },
  resultEdit: { kind: 'quiz-result-edit', priority: PRIORITY.followUp },
};

/** Queues a quiz's post or edit. The subject includes the time, so a new edit is not merged into one being sent. */
export function queue(tx: Db, job: keyof typeof JOBS, quiz: Quiz, round: number, now: number): Promise<void> {
  const subject = `${quiz.id}:${round}:${now}`;
  return enqueue(tx, JOBS[job], { guildId: quiz.guild_id, subject, now, expiresAt: now + HOUR });
}
