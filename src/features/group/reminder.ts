import { groupText } from '../../i18n/group.js';
import { chunks } from '../../lists.js';
import { dateAt } from '../../platform/calendar/dates.js';
import type { Db } from '../../platform/db/schema.js';
import { button, mainButton, row } from '../../platform/messages/components.js';
import { small, timeAndCountdown } from '../../platform/messages/markdown.js';
import { classic } from '../../platform/messages/message.js';
import { enqueue, type Job, type Sender } from '../../platform/outbox/jobs.js';
import { HOUR } from '../../platform/time.js';
import { type ChallengeRow, challengesOf, isOpen, linkTo, toChallenge } from '../../records/challenges.js';
import { queueOf } from '../../records/problems.js';
import { type Schedule, scheduleOf } from '../../records/schedules.js';
import { languageOfServer } from '../../records/servers.js';
import { showMissed, showReminded } from './actions.js';
import { type Members, recordsIn } from './records.js';
import { rulesOf } from './rules.js';
import { TO_DAILY_CHANNEL } from './sending.js';
import { daysToCatchUp, markOf, presentSpell } from './tally.js';
import { type Week, weekOf } from './weeks.js';

// Each part of a reminder is a job whose subject is "date:part:first seat:last seat". The parts' seats do not overlap,
// so nobody is pinged twice, whenever each goes out. Who is missing in those seats is worked out as it is sent.

/** A mention takes up to 24 of a message's 2,000 characters, and the reminder's own text up to 400. */
const PART_SIZE = 60;

/** The reminder comes `hours` before the deadline. If the challenge is open for less than that, it comes halfway. */
export function reminderTime({ opened_at, closes_at }: ChallengeRow, hours: number): number {
  const [opens, closes] = [opened_at ?? 0, closes_at ?? 0];
  const wanted = closes - hours * HOUR;
  return wanted > opens ? wanted : Math.floor((opens + closes) / 2);
}

/** Whether the week is to get another post, as the pauses and the queue now stand. */
async function willPostAgain(db: Db, { guild_id, next_at, timezone, kind }: Schedule, week: Week): Promise<boolean> {
  if (next_at === null || dateAt(next_at, timezone) > week.to) return false;
  return kind !== 'own' || (await queueOf(db, guild_id)).some(({ date }) => (date ?? '') <= week.to);
}

/**
 * The roster members who have still to answer a date's challenge, in order of joining. The week's last challenge ends
 * the time for catching up, so its reminder is also for those who need to do that.
 */
async function toRemind(
  db: Db,
  schedule: Schedule,
  week: Week,
  date: string,
  among?: Members,
): Promise<{ seat: number; userId: string }[]> {
  const day = week.days.find((posted) => posted.date === date);
  if (!day) return [];
  const isLastCall = day === week.days.at(-1) && !(await willPostAgain(db, schedule, week));
  return (await recordsIn(db, schedule.guild_id, week, among))
    .filter((member) => markOf(member, day, week) === 'open' || (isLastCall && daysToCatchUp(member, week).length > 0))
    .flatMap((member) => {
      const spell = presentSpell(member);
      return spell ? { seat: spell.seat, userId: member.userId } : [];
    })
    .sort((a, b) => a.seat - b.seat);
}

type Missing = Awaited<ReturnType<typeof toRemind>>;

async function queueParts(
  tx: Db,
  challenge: ChallengeRow,
  missing: Missing,
  firstPart: number,
  now: number,
  late: boolean,
): Promise<void> {
  const { guild_id: guildId, date, closes_at } = challenge;
  for (const [index, members] of chunks(missing, PART_SIZE).entries()) {
    const subject = [date, firstPart + index, members[0]?.seat, members.at(-1)?.seat].join(':');
    await enqueue(tx, reminderPost, { guildId, subject, now, expiresAt: closes_at ?? now, late });
  }
}

export async function queueReminder(
  tx: Db,
  schedule: Schedule,
  challenge: ChallengeRow,
  now: number,
  late: boolean,
): Promise<void> {
  const { date } = challenge;
  const missing = await toRemind(tx, schedule, await weekOf(tx, schedule, date, now), date);
  await queueParts(tx, challenge, missing, 0, now, late);
}

async function readJob(db: Db, { guild_id, subject }: Job) {
  const [date = '', ...numbers] = subject.split(':');
  const [part = 0, firstSeat = 0, lastSeat = 0] = numbers.map(Number);
  const challenge = await challengesOf(db, guild_id).where('date', '=', date).executeTakeFirst();
  const schedule = await scheduleOf(db, guild_id);
  if (!challenge || !schedule) return undefined;
  const seated = db
    .selectFrom('roster')
    .select('user_id')
    .where('guild_id', '=', guild_id)
    .where('last_date', 'is', null)
    .where('seat', '>=', firstSeat)
    .where('seat', '<=', lastSeat);
  return { number: part, challenge, schedule, seated, buttonId: showReminded.id(part, date, challenge.created_at) };
}

export const reminderPost: Sender = {
  ...TO_DAILY_CHANNEL,
  kind: 'reminder',

  async compose(tx, job, now, forerunner) {
    const part = await readJob(tx, job);
    const rules = await rulesOf(tx, job.guild_id);
    if (!part || forerunner === 'found' || rules.reminder === 0) return undefined;
    const { challenge, schedule, seated, buttonId } = part;
    if (!isOpen(toChallenge(challenge), now)) return undefined;
    const week = await weekOf(tx, schedule, challenge.date, now);
    const missing = await toRemind(tx, schedule, week, challenge.date, seated);
    if (missing.length === 0) return undefined;
    if (missing.length > PART_SIZE) {
      // More members are missing than one message can mention, as when excuses were undone while this part waited.
      // Split it into parts whose numbers no other part has.
      await queueParts(tx, challenge, missing, (part.number + 1) * 1000, now, job.late === 1);
      return undefined;
    }

    const pingUsers = missing.map(({ userId }) => userId);
    const text = groupText[await languageOfServer(tx, job.guild_id)].reminder;
    const mayCatchUp = week.rules.catchup === 1;
    const message = classic(
      [
        text.gist(challenge.date),
        text.closes(linkTo(challenge), timeAndCountdown(challenge.closes_at ?? 0)),
        pingUsers.map((id) => `<@${id}>`).join(' '),
        mayCatchUp && small(text.orCatchUp),
        rules.passes > 0 && small(text.orPass),
      ],
      row(mainButton(buttonId, text.open), ...(mayCatchUp ? [button(showMissed.id(), text.missed)] : [])),
    );
    return { type: 'post', channelId: schedule.channel_id, message, pingUsers, edition: challenge.created_at };
  },

  async forerunnerOf(db, job) {
    const part = await readJob(db, job);
    if (!part) return undefined;
    return { channelId: part.schedule.channel_id, buttonPrefix: part.buttonId, since: part.challenge.created_at };
  },
};
