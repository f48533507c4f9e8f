import type { Language } from '../../i18n/language.js';
import { problemsText } from '../../i18n/problems.js';
import { dateAt } from '../../platform/calendar/dates.js';
import type { Db } from '../../platform/db/schema.js';
import { Refusal } from '../../platform/interactions/refusal.js';
import type { Request } from '../../platform/interactions/request.js';
import { button } from '../../platform/messages/components.js';
import { heading, quoted } from '../../platform/messages/markdown.js';
import { beside, COLOUR, card, type Message } from '../../platform/messages/message.js';
import { pageOf } from '../../platform/messages/pages.js';
import { lastPosted } from '../../records/challenges.js';
import {
  isAnswerSized,
  LONGEST_ANSWER,
  oneLine,
  type QueuedProblem,
  queuedLines,
  queueOf,
} from '../../records/problems.js';
import { postsOn, type Schedule } from '../../records/schedules.js';
import { removeProblem, turnQueue } from './actions.js';
import { LONGEST_LINK, safeLink } from './link.js';

export const MOST_QUEUED = 50;
const PAGE_SIZE = 4;

export interface Typed {
  title: string;
  link: string | undefined;
  answer: string | undefined;
  date: string | undefined;
}

async function requireFreeDate(tx: Db, request: Request, schedule: Schedule, date: string): Promise<void> {
  const text = problemsText[request.language];
  const today = dateAt(request.now, schedule.timezone);
  const last = await lastPosted(tx, schedule.guild_id);
  if (date < today || (last && date <= last.date)) throw new Refusal(text.tooLate(date));
  // /setup post can send today's on any weekday.
  if (date > today && !postsOn(schedule, date)) throw new Refusal(text.notAPostDay(date));
  const other = (await queueOf(tx, schedule.guild_id)).find((problem) => problem.date === date);
  if (other) throw new Refusal(text.dateTaken(date, quoted(other.title)));
}

/** Queues a problem, and returns it with the queue's new length. */
export async function addProblem(
  tx: Db,
  request: Request,
  schedule: Schedule,
  typed: Typed,
): Promise<{ problem: QueuedProblem; length: number }> {
  const text = problemsText[request.language];
  const title = oneLine(typed.title);
  if (!title) throw new Refusal(text.noTitle);
  const link = typed.link === undefined ? null : safeLink(typed.link);
  if (link === undefined) throw new Refusal(text.badLink(quoted(typed.link ?? ''), LONGEST_LINK));
  const answer = typed.answer === undefined ? null : oneLine(typed.answer);
  if (answer !== null && !isAnswerSized(answer)) throw new Refusal(text.badAnswer(LONGEST_ANSWER));
  if (typed.date) await requireFreeDate(tx, request, schedule, typed.date);
  const { guild_id } = schedule;
  const queue = await queueOf(tx, guild_id);
  if (queue.length >= MOST_QUEUED) throw new Refusal(text.full(MOST_QUEUED));

  const place = Math.max(0, ...queue.map((other) => other.place)) + 1;
  const problem = { guild_id, id: request.interaction.id, place, title, link, answer, date: typed.date ?? null };
  await tx.insertInto('problems').values(problem).execute();
  return { problem, length: queue.length + 1 };
}

export async function queueMessage(db: Db, guildId: string, wantedPage: number, language: Language): Promise<Message> {
  const text = problemsText[language];
  const queue = await queueOf(db, guildId);
  const { items, page, turns } = pageOf(queue, PAGE_SIZE, wantedPage, turnQueue.id);
  return card(
    COLOUR.plain,
    heading(text.queueTitle(queue.length, MOST_QUEUED)),
    ...items.map((problem) =>
      beside(queuedLines(problem, language), button(removeProblem.id(problem.id, page), text.remove)),
    ),
    queue.length === 0 && text.emptyQueue,
    turns,
  );
}
