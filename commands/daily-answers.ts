import { finishedMessage, pastVerdictMessage, tryAgainMessage } from '../src/features/daily/messages.js';
import { scheduleOrRefuse } from '../src/features/daily/required-schedule.js';
import { assignmentOf, recordAttendance, recordGuess, resultOf } from '../src/features/daily/results.js';
import { noteLateAnswer } from '../src/features/group/catch-up.js';
import { dailyText } from '../src/i18n/daily.js';
import type { Judging } from '../src/judge/queue.js';
import type { Db } from '../src/platform/db/schema.js';
import { ownReply, type Reply } from '../src/platform/interactions/reply.js';
import { isForm, type Request } from '../src/platform/interactions/request.js';
import { type Message, plain } from '../src/platform/messages/message.js';
import type { Question } from '../src/questions/question.js';
import { type Challenge, reveal } from '../src/records/challenges.js';
import { notePastSolve } from '../src/records/solved.js';
import { streakNow } from '../src/records/streaks.js';
import { replyToProgram } from '../src/views/questions/answering.js';

function taskIn({ question }: Challenge): Question | undefined {
  return question.kind === 'program' ? question : undefined;
}

/** Scores a guess. With none, it only shows where the member stands. */
async function scored(db: Db, request: Request, challenge: Challenge, guess?: string): Promise<Message> {
  const { language, userId } = request;
  const result = await (guess ? recordGuess(db, request, challenge, guess) : resultOf(db, challenge, userId));
  if (!result.finished) return tryAgainMessage(challenge, result, guess ?? '', language);
  const notice = result.guesses.at(-1) === guess ? '' : dailyText[language].firstStands;
  return plain(notice, finishedMessage(challenge, result, await streakNow(db, request), language));
}

/** Takes a member's answer to the open challenge. */
export async function answerOpen(
  db: Db,
  request: Request,
  judging: Judging,
  challenge: Challenge,
  pick: number,
): Promise<Reply> {
  const task = taskIn(challenge);
  if (task && isForm(request)) {
    if ((await resultOf(db, challenge, request.userId)).finished)
      return ownReply(request, await scored(db, request, challenge));
    // A verdict can come after the challenge has closed, or cost no try, so attendance does not wait for it.
    await recordAttendance(db, request, challenge);
  }
  const reply = await replyToProgram(request, judging, task, (question, guess) =>
    scored(db, request, { ...challenge, question }, guess),
  );
  if (reply) return reply;

  let guess: string;
  try {
    guess = assignmentOf(challenge).read(request, pick);
  } catch (refusal) {
    if (isForm(request)) await recordAttendance(db, request, challenge);
    throw refusal;
  }
  return ownReply(request, await scored(db, request, challenge, guess));
}

/** Takes an unranked answer to a closed challenge. In a group that allows catching up, it may count as attendance. */
export async function answerClosed(
  db: Db,
  request: Request,
  judging: Judging,
  challenge: Challenge,
  pick: number,
): Promise<Reply> {
  const { language } = request;
  // As in an open challenge, attendance does not wait for the answer to be read or judged.
  await reveal(db, challenge);
  const isCaughtUp = await noteLateAnswer(db, await scheduleOrRefuse(db, request), request, challenge.date);
  const verdictOn = async (answered: Challenge, guess: string): Promise<Message> => {
    if (assignmentOf(answered).isRight(guess)) await notePastSolve(db, request, answered);
    return pastVerdictMessage(answered, guess, isCaughtUp, language);
  };
  const reply = await replyToProgram(request, judging, taskIn(challenge), (question, guess = '') =>
    verdictOn({ ...challenge, question }, guess),
  );
  return reply ?? ownReply(request, await verdictOn(challenge, assignmentOf(challenge).read(request, pick)));
}
