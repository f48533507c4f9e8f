import * as z from 'zod';
import { dateOption, type TypedDate } from '../src/calendar-options/date-input.js';
import { type Regraded, regrade, setCancelled } from '../src/features/daily/grading.js';
import { withSchedule } from '../src/features/daily/required-schedule.js';
import { assignmentOf } from '../src/features/daily/results.js';
import { correcting } from '../src/features/group/corrections.js';
import { answeringText } from '../src/i18n/answering.js';
import { gradingText } from '../src/i18n/grading.js';
import type { Language } from '../src/i18n/language.js';
import { dateAt } from '../src/platform/calendar/dates.js';
import type { Db } from '../src/platform/db/schema.js';
import { action, moment } from '../src/platform/interactions/action.js';
import { type Handlers, on, type Route, subcommand } from '../src/platform/interactions/command.js';
import { required, textOption } from '../src/platform/interactions/options.js';
import { Refusal, stale } from '../src/platform/interactions/refusal.js';
import { ownReply, privateReply } from '../src/platform/interactions/reply.js';
import type { Request } from '../src/platform/interactions/request.js';
import { button, row } from '../src/platform/messages/components.js';
import { heading, quoted, small } from '../src/platform/messages/markdown.js';
import { COLOUR, card } from '../src/platform/messages/message.js';
import { type Challenge, isOpen, lastPosted, postedChallenges, toChallenge } from '../src/records/challenges.js';
import { wakeGroup } from '../src/records/group.js';
import { byName, listedName } from '../src/records/names.js';
import { isAnswerSized, LONGEST_ANSWER, oneLine } from '../src/records/problems.js';
import type { Schedule } from '../src/records/schedules.js';
import { forOrganisers } from './setup-guards.js';

/** These keep a regrade's reply on one screen. */
const MOST_LISTED = 8;
const SHOWN_KEY = 40;

const undoCancel = action('cancel-undo', z.tuple([z.iso.date(), moment]));

export const gradingSubcommands = {
  cancel: subcommand('Make a posted day count for nothing', '올라간 문제를 무효로 해요', {
    date: dateOption('The date of its post. Default: the latest', '문제가 올라온 날짜. 기본값: 가장 최근 문제', {
      side: 'past',
    }),
  }),
  regrade: subcommand('Correct an own problem’s answer', '직접 낸 문제의 정답을 고치고 다시 채점해요', {
    date: required(dateOption('The date of its post', '문제가 올라온 날짜', { side: 'past' })),
    answer: required(textOption('The right answer', '올바른 정답', { max_length: LONGEST_ANSWER })),
  }),
};

/**
 * The posted challenge that a date names, with a note if it has another date. Until today's post is out, today means
 * the challenge that is open: with posts at 21:00, that is the one that members are working on all day.
 */
async function namedChallenge(
  tx: Db,
  request: Request,
  { guild_id, timezone }: Schedule,
  typed: TypedDate | undefined,
): Promise<{ challenge: Challenge; note?: string }> {
  const text = gradingText[request.language];
  const today = dateAt(request.now, timezone);
  const latest = await lastPosted(tx, guild_id);
  const date = (await typed?.read(today, request)) ?? latest?.date;
  if (!date) throw new Refusal(text.nothingPosted);
  const dated = await postedChallenges(tx, guild_id).where('date', '=', date).executeTakeFirst();
  if (dated) return { challenge: toChallenge(dated) };
  if (date === today && latest && isOpen(toChallenge(latest), request.now)) {
    return { challenge: toChallenge(latest), note: small(text.openInstead) };
  }
  throw new Refusal(date < today ? text.notPosted(date) : `${text.notPosted(date)} ${text.pauseInstead}`);
}

/** Cancels a challenge or undoes that. Returns the lines that say whose amounts changed. */
async function cancelling(
  tx: Db,
  request: Request,
  schedule: Schedule,
  challenge: Challenge,
  cancelled: boolean,
): Promise<string[]> {
  const range = { from: challenge.date, to: challenge.date };
  const amounts = await correcting(tx, schedule, request, range, () => setCancelled(tx, challenge, cancelled));
  await wakeGroup(tx, schedule.guild_id);
  return amounts;
}

/** Those who lost most come first, since they are the ones who will ask. */
function changeLines(changes: Regraded[], language: Language): string[] {
  const text = gradingText[language];
  if (changes.length === 0) return [text.unchanged];
  const gain = ({ before, after }: Regraded): number => after - before;
  const gained = changes.filter((change) => gain(change) > 0).length;
  const listed = changes.toSorted((a, b) => gain(a) - gain(b) || byName(a, b)).slice(0, MOST_LISTED);
  return [
    text.changed(gained, changes.length - gained),
    ...listed.map(({ name, before, after }) => `${listedName(name)} ${before} → ${after}`),
    changes.length > MOST_LISTED ? text.more(changes.length - MOST_LISTED) : '',
  ];
}

export const gradingHandlers: Handlers<typeof gradingSubcommands> = {
  cancel: (request, { db, limits }, typed) =>
    withSchedule(db, request, async (tx, schedule) => {
      limits.spend(request, 'correction');
      const text = gradingText[request.language];
      const { challenge, note } = await namedChallenge(tx, request, schedule, typed.date);
      const { date, createdAt } = challenge;
      return privateReply(
        card(
          COLOUR.right,
          [heading((challenge.cancelled ? text.alreadyCancelled : text.cancelled)(date)), note],
          [small(assignmentOf(challenge).title(request.language)), text.countsForNothing],
          await cancelling(tx, request, schedule, challenge, true),
          small(text.undoLater),
          row(button(undoCancel.id(date, createdAt), text.undo)),
        ),
      );
    }),

  regrade: (request, { db, limits }, typed) =>
    withSchedule(db, request, async (tx, schedule) => {
      limits.spend(request, 'correction');
      const { language, now } = request;
      const text = gradingText[language];
      const { challenge, note } = await namedChallenge(tx, request, schedule, typed.date);
      const { date, question } = challenge;
      if (question.kind !== 'own') throw new Refusal(text.notOwn(date));
      if (question.answer === null) throw new Refusal(text.onHonour(date));
      const answer = oneLine(typed.answer);
      if (!isAnswerSized(answer)) throw new Refusal(text.badAnswer(LONGEST_ANSWER));
      const changes = await regrade(tx, challenge, { ...question, answer });
      const hasTriesBack = isOpen(challenge, now) && changes.some(({ after }) => after === 0);
      return privateReply(
        card(
          COLOUR.right,
          [heading(text.regraded(date)), note],
          [listedName(question.title), answeringText[language].answerIs(quoted(answer, SHOWN_KEY))],
          changeLines(changes, language),
          changes.length > 0 && small(challenge.cancelled ? text.stillCancelled : text.followed),
          hasTriesBack && small(text.triesBack),
        ),
      );
    }),
};

export const gradingRoutes: Route[] = [
  on(undoCancel, (request, { db, limits }, [date, createdAt]) =>
    withSchedule(db, request, async (tx, schedule) => {
      limits.spend(request, 'correction');
      const text = gradingText[request.language];
      const posted = await postedChallenges(tx, schedule.guild_id).where('date', '=', date).executeTakeFirst();
      if (posted?.created_at !== createdAt) throw stale(request);
      const amounts = await cancelling(tx, request, schedule, toChallenge(posted), false);
      return ownReply(request, card(COLOUR.right, heading(text.restored(date)), text.countsAgain, amounts));
    }),
  ),
].map(forOrganisers);
