import { dateOption, type TypedDate } from '../src/calendar-options/date-input.js';
import { puzzleOf } from '../src/course/units.js';
import {
  answerDaily,
  answerPast,
  closedMessage,
  finishedMessage,
  openMessage,
  pastMessage,
  postButtonPrefix,
  sharedMessage,
  shareResult,
  showPast,
  showSolution,
  solutionMessage,
} from '../src/features/daily/messages.js';
import { missedButtons } from '../src/features/daily/missed-message.js';
import { nextPostAt } from '../src/features/daily/next-post.js';
import { withPastDays } from '../src/features/daily/past-suggestions.js';
import { scheduleOrRefuse } from '../src/features/daily/required-schedule.js';
import { resultOf, summarise } from '../src/features/daily/results.js';
import { resumeMessage, showWholeTask, wholeTaskMessage } from '../src/features/daily/resume-message.js';
import { confirmPost } from '../src/features/daily/senders.js';
import { catchUpOn, showReminded } from '../src/features/group/actions.js';
import { lateAnswerWould } from '../src/features/group/catch-up.js';
import { dailyText } from '../src/i18n/daily.js';
import type { Judging } from '../src/judge/queue.js';
import { dateAt } from '../src/platform/calendar/dates.js';
import type { Db } from '../src/platform/db/schema.js';
import { buttonIdsOn } from '../src/platform/interactions/action.js';
import { type Command, command, on } from '../src/platform/interactions/command.js';
import { IN_SERVERS, named } from '../src/platform/interactions/definition.js';
import { Refusal, stale } from '../src/platform/interactions/refusal.js';
import { ownReply, privateReply, publicReply } from '../src/platform/interactions/reply.js';
import { isForm, type Request } from '../src/platform/interactions/request.js';
import { requireMemberMayPost, serverOf } from '../src/platform/interactions/server.js';
import { type Button, row } from '../src/platform/messages/components.js';
import { timeAndCountdown } from '../src/platform/messages/markdown.js';
import { type Message, plain } from '../src/platform/messages/message.js';
import { isClassic } from '../src/platform/messages/reading.js';
import { questionFor } from '../src/questions/judge.js';
import {
  type Challenge,
  challengesOf,
  isOpen,
  linkTo,
  postedChallenges,
  reveal,
  toChallenge,
} from '../src/records/challenges.js';
import { scheduleOf } from '../src/records/schedules.js';
import { languageOfServer } from '../src/records/servers.js';
import { streakNow } from '../src/records/streaks.js';
import { answerForm, asOffered, OWN_TASK, TYPED } from '../src/views/questions/answering.js';
import { answerClosed, answerOpen } from './daily-answers.js';
import { missedDays, missedRoute } from './daily-missed.js';
import { workedSolutionFor } from './practice-help.js';

/** The challenge as this member sees it. A `program` question is filled in with their own input. */
function ownChallenge(challenge: Challenge, { userId }: Request): Challenge {
  const { question } = challenge;
  return question.kind === 'own' ? challenge : { ...challenge, question: questionFor(question, userId) };
}

async function challengeOnButton(db: Db, request: Request, date: string, createdAt: number): Promise<Challenge> {
  const row = await challengesOf(db, serverOf(request)).where('date', '=', date).executeTakeFirst();
  const { message } = request.interaction;
  const isOnPost = buttonIdsOn(message)[0]?.startsWith(`${postButtonPrefix(date)}${createdAt}:`);
  if (row?.created_at !== createdAt || !row.closes_at) {
    if (!isOnPost) throw stale(request);
    // The post is real, but its challenge was lost with a restore or an erasure.
    const text = dailyText[request.language];
    throw new Refusal(row?.message_id ? text.replacedBy(linkTo(row)) : text.postUnknown);
  }
  if (!row.message_id && isOnPost && message && !message.interaction_metadata) {
    const posted = { channelId: message.channel_id, messageId: message.id, isClassic: isClassic(message) };
    await confirmPost(db, row.guild_id, date, posted, request.now);
  }
  return ownChallenge(toChallenge(row), request);
}

/** Solutions and unranked tries show the answer, so they must never reach a challenge that is still open. */
async function closedChallenge(db: Db, request: Request, date: string, createdAt: number): Promise<Challenge> {
  const challenge = await challengeOnButton(db, request, date, createdAt);
  if (isOpen(challenge, request.now)) throw stale(request);
  return challenge;
}

/** Shows an open challenge with the tries that are left or, if the member has finished it, their verdict. */
async function standingMessage(
  db: Db,
  request: Request,
  judging: Judging,
  challenge: Challenge,
  ...buttons: Button[]
): Promise<Message> {
  const result = await resultOf(db, challenge, request.userId);
  const { language } = request;
  if (result.finished) return finishedMessage(challenge, result, await streakNow(db, request), language, buttons[0]);
  const offered = asOffered(challenge, judging);
  return result.guesses.length > 0
    ? resumeMessage(offered, result.guesses, language, ...buttons)
    : openMessage(offered, language, ...buttons);
}

/** Offers a closed challenge for an unranked try, and says so if an answer would still count as attendance. */
async function unrankedMessage(db: Db, request: Request, judging: Judging, challenge: Challenge): Promise<Message> {
  const effect = await lateAnswerWould(db, await scheduleOrRefuse(db, request), request, challenge.date);
  return pastMessage(asOffered(challenge, judging), effect === 'count', request.language);
}

/** The reply to /daily. Today's date gives the latest challenge, which is an earlier day's until today's is posted. */
async function requestedMessage(
  db: Db,
  request: Request,
  judging: Judging,
  typed: TypedDate | undefined,
): Promise<Message> {
  const { language, now } = request;
  const text = dailyText[language];
  const guildId = serverOf(request);
  const schedule = await scheduleOf(db, guildId);
  if (!schedule) throw new Refusal(text.notSetUp);
  const today = dateAt(now, schedule.timezone);
  const date = (await typed?.read(today, request)) ?? today;
  const posted = postedChallenges(db, guildId).limit(1);
  const found = await (date === today ? posted : posted.where('date', '=', date)).executeTakeFirst();
  const challenge = found && ownChallenge(toChallenge(found), request);
  const missed = async (): Promise<Button[]> => missedButtons((await missedDays(db, request)).length, language);
  if (challenge && isOpen(challenge, now)) return standingMessage(db, request, judging, challenge, ...(await missed()));
  if (typed && challenge?.date === date) return unrankedMessage(db, request, judging, challenge);
  if (date !== today) throw new Refusal(text.noneOn(date));
  const nextAt = await nextPostAt(db, schedule);
  const next = nextAt && text.nextPost(timeAndCountdown(nextAt));
  const noneOpen = [text.noneOpen, next].filter(Boolean).join('\n');
  return challenge ? plain(closedMessage(challenge, language, noneOpen), row(...(await missed()))) : plain(noneOpen);
}

export const daily = (judging: Judging): Command =>
  command({
    definition: {
      ...named('daily', 'Today’s challenge, or a past one', '오늘의 문제나 지난 문제를 보여 줘요'),
      ...IN_SERVERS,
    },

    options: {
      date: withPastDays(
        dateOption(
          'A past day, such as yesterday. Or type a title, and pick its day',
          '지난 날짜 (예: 어제). 제목을 입력해 목록에서 골라도 돼요',
          { side: 'past' },
        ),
      ),
    },

    run: async (request, { db }, { date }) => privateReply(await requestedMessage(db, request, judging, date)),

    routes: [
      missedRoute,

      on(answerDaily, async (request, { db }, [date, createdAt, closesAt, pick]) => {
        const { language, now } = request;
        if (pick === TYPED && !isForm(request)) {
          if (now >= closesAt) return privateReply(closedMessage({ date, createdAt }, language));
          return answerForm(request, answerDaily.id(date, createdAt, closesAt, pick));
        }
        const challenge = await challengeOnButton(db, request, date, createdAt);
        if (!isOpen(challenge, now)) return privateReply(closedMessage({ date, createdAt }, language));
        if (pick === OWN_TASK) return privateReply(await standingMessage(db, request, judging, challenge));
        return answerOpen(db, request, judging, asOffered(challenge, judging), pick);
      }),

      on(showReminded, async (request, { db }, [, date, createdAt]) => {
        const challenge = await challengeOnButton(db, request, date, createdAt);
        if (!isOpen(challenge, request.now)) return privateReply(closedMessage(challenge, request.language));
        return privateReply(await standingMessage(db, request, judging, challenge));
      }),

      on(showWholeTask, async (request, { db }, [date, createdAt]) => {
        const challenge = await challengeOnButton(db, request, date, createdAt);
        if (!isOpen(challenge, request.now)) return privateReply(closedMessage(challenge, request.language));
        const { guesses, finished } = await resultOf(db, challenge, request.userId);
        if (finished) return privateReply(await standingMessage(db, request, judging, challenge));
        return privateReply(wholeTaskMessage(asOffered(challenge, judging), guesses, request.language));
      }),

      on(showPast, async (request, { db }, [date, createdAt]) =>
        ownReply(
          request,
          await unrankedMessage(db, request, judging, await closedChallenge(db, request, date, createdAt)),
        ),
      ),

      // A new message, so that the buttons for the other missed days stay.
      on(catchUpOn, async (request, { db }, [date, createdAt]) =>
        privateReply(await unrankedMessage(db, request, judging, await closedChallenge(db, request, date, createdAt))),
      ),

      on(showSolution, async (request, { db }, [date, createdAt]) => {
        const challenge = await closedChallenge(db, request, date, createdAt);
        await reveal(db, challenge);
        const { question } = challenge;
        const worked =
          question.kind === 'program'
            ? await workedSolutionFor(db, request, judging, puzzleOf(question.unit).name)
            : undefined;
        return privateReply(
          solutionMessage({ challenge, ...(await summarise(db, challenge)) }, request.language, worked),
        );
      }),

      on(answerPast, async (request, { db, limits }, [date, createdAt, pick]) => {
        if (pick === TYPED && !isForm(request)) return answerForm(request, answerPast.id(date, createdAt, pick));
        const challenge = await closedChallenge(db, request, date, createdAt);
        if (challenge.question.kind === 'program') limits.spend(request, 'diagnosis');
        return answerClosed(db, request, judging, asOffered(challenge, judging), pick);
      }),

      on(shareResult, async (request, { db, limits }, [date, createdAt]) => {
        requireMemberMayPost(request);
        limits.spend(request, 'share');
        const challenge = await challengeOnButton(db, request, date, createdAt);
        const result = await resultOf(db, challenge, request.userId);
        if (!result.finished) throw stale(request);
        const language = await languageOfServer(db, challenge.guildId);
        return publicReply(
          request,
          sharedMessage(request.userName, challenge, result, await streakNow(db, request), language),
        );
      }),
    ],
  });
