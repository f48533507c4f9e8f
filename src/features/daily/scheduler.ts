import { idOf } from '../../course/items.js';
import { addDays, dateAt, momentOf } from '../../platform/calendar/dates.js';
import { type Db, flag } from '../../platform/db/schema.js';
import { enqueue, reschedule, waitingJobs } from '../../platform/outbox/jobs.js';
import type { Random } from '../../puzzle/random.js';
import { type Challenge, challengesOf, lastPosted, toChallenge, updateChallenge } from '../../records/challenges.js';
import {
  changeSchedule,
  endOfPause,
  isPausedOn,
  pausesOf,
  postsOn,
  type Schedule,
  type Settings,
  scheduleOf,
} from '../../records/schedules.js';
import { queuePostCheck } from './repost.js';
import { challengePost, postsInDoubt } from './senders.js';
import { nextPostOutside } from './timetable.js';
import { chooseQuestion } from './todays-question.js';

/** What a question was chosen for: one of the group's own problems, an item of the course, or neither. */
function purposeOf({ question, item }: Pick<Challenge, 'question' | 'item'>): string | number | null {
  return question.kind === 'own' ? question.id : item && idOf(item);
}

/**
 * Stores the question for a date that has not been posted, and returns whether there is anything to ask. A question
 * that is already stored is replaced only if the queue or the course has changed since, and its post cannot be in the
 * channel yet.
 */
async function storeChallenge(tx: Db, schedule: Schedule, date: string, now: number, random: Random): Promise<boolean> {
  const { guild_id } = schedule;
  const chosen = await chooseQuestion(tx, schedule, date, random);
  if (!chosen) return false;
  const { question, item } = chosen;
  const values = {
    created_at: now,
    kind: question.kind,
    question: JSON.stringify(question),
    course_item: item && JSON.stringify(item),
  };
  const stored = await challengesOf(tx, guild_id).where('date', '=', date).executeTakeFirst();
  if (!stored) {
    await tx
      .insertInto('challenges')
      .values({ guild_id, date, ...values })
      .execute();
  } else if (purposeOf(toChallenge(stored)) !== purposeOf(chosen)) {
    const mayBeOut = (await postsInDoubt(tx, guild_id)).some(({ subject }) => subject === date);
    if (!mayBeOut) await updateChallenge(tx, guild_id, date).set(values).execute();
  }
  return true;
}

/** `optional` is queued too, but on a day outside the schedule, so nobody is held to it. */
type Outcome = 'queued' | 'optional' | 'alreadyOut' | 'noProblem';

/** Stores today's challenge and queues its post, unless that date is out already or has nothing to ask. */
export async function queueToday(
  tx: Db,
  schedule: Schedule,
  today: string,
  now: number,
  late: boolean,
  random: Random,
): Promise<Outcome> {
  const { guild_id, timezone } = schedule;
  const last = await lastPosted(tx, guild_id);
  // After a move to a zone further west, today can even be a date before the last one posted.
  if (last && last.date >= today) return 'alreadyOut';
  if (!(await storeChallenge(tx, schedule, today, now, random))) return 'noProblem';
  const isOptional = !postsOn(schedule, today) || (await isPausedOn(tx, schedule, today));
  await updateChallenge(tx, guild_id, today)
    .set({ optional: flag(isOptional) })
    .execute();
  const expiresAt = momentOf(addDays(today, 1), 0, timezone);
  await enqueue(tx, challengePost, { guildId: guild_id, subject: today, now, expiresAt, late });
  return isOptional ? 'optional' : 'queued';
}

/** The next scheduled time that is not paused, and whose date has no post yet, out or on its way. */
async function nextUnposted(tx: Db, schedule: Schedule, now: number): Promise<number | null> {
  const posted = await lastPosted(tx, schedule.guild_id);
  const queued = await waitingJobs(tx, challengePost, schedule.guild_id, now);
  const dates = [posted?.date ?? '', ...queued.map(({ subject }) => subject)];
  return nextPostOutside(await pausesOf(tx, schedule), schedule, now, dates.sort().at(-1));
}

/** Stores the schedule's pause, and works out its next post afresh. A post that is due but not yet queued stays due. */
export async function replan(tx: Db, schedule: Schedule, now: number): Promise<Schedule> {
  const from = Math.min(now, (schedule.next_at ?? Infinity) - 1);
  const change = {
    paused: schedule.paused,
    paused_until: schedule.paused ? endOfPause(schedule) : null,
    next_at: await nextUnposted(tx, schedule, from),
  };
  await changeSchedule(tx, schedule.guild_id, change);
  return { ...schedule, ...change };
}

/** Chooses again for a post that is waiting to go out, after a change to the course or the queue. */
export async function refreshWaiting(tx: Db, schedule: Schedule, now: number, random: Random): Promise<void> {
  for (const { subject } of await waitingJobs(tx, challengePost, schedule.guild_id, now)) {
    if (await storeChallenge(tx, schedule, subject, now, random)) continue;
    // There is nothing left to ask, so expire the job. The outbox still looks for its post if that may have gone out.
    await enqueue(tx, challengePost, { guildId: schedule.guild_id, subject, now, expiresAt: now });
    await replan(tx, schedule, now);
  }
}

/** Stores a server's settings. A pause goes on as it was. A post that is waiting goes now, to the new channel and lesson. */
export async function saveSchedule(tx: Db, settings: Settings, now: number, random: Random): Promise<Schedule> {
  const { guild_id } = settings;
  await reschedule(tx, challengePost, guild_id, { due_at: now });
  const before = await scheduleOf(tx, guild_id);
  const isAsBefore = (['minute', 'timezone', 'days'] as const).every((part) => settings[part] === before?.[part]);
  const change = {
    ...settings,
    paused_until: before?.paused ? endOfPause(before) : null,
    next_at: isAsBefore ? before?.next_at : null,
    error: null,
    error_at: null,
  };
  const schedule = await tx
    .insertInto('schedules')
    .values({ ...change, paused: 0 })
    .onConflict((conflict) => conflict.column('guild_id').doUpdateSet(change))
    .returningAll()
    .executeTakeFirstOrThrow();
  await refreshWaiting(tx, schedule, now, random);
  return replan(tx, schedule, now);
}

/** Queues today's post ahead of its time. Whatever comes of that, the latest post is put back if it was deleted. */
export async function postNow(tx: Db, schedule: Schedule, now: number, random: Random): Promise<Outcome> {
  await queuePostCheck(tx, schedule.guild_id, now);
  // An organiser may be asking because a restored database has forgotten today's post, so it counts as late.
  const outcome = await queueToday(tx, schedule, dateAt(now, schedule.timezone), now, true, random);
  await replan(tx, schedule, now);
  return outcome;
}
