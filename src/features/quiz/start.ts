import { kindName } from '../../i18n/kinds.js';
import type { Language } from '../../i18n/language.js';
import { quizText } from '../../i18n/quiz.js';
import { type Db, flag } from '../../platform/db/schema.js';
import { Refusal } from '../../platform/interactions/refusal.js';
import type { Request } from '../../platform/interactions/request.js';
import {
  botMissing,
  isThread,
  missingFrom,
  permissionNames,
  requireMemberMayPost,
  serverOf,
  TO_POST,
  TO_POST_IN_THREAD,
} from '../../platform/interactions/server.js';
import { small } from '../../platform/messages/markdown.js';
import type { Random } from '../../puzzle/random.js';
import { linkTo } from '../../records/challenges.js';
import { languageOfServer, saveServer } from '../../records/servers.js';
import { kindsAsked, possibleKinds, secondsFor } from './asks.js';
import { type QuestionSet, storeQuestions } from './file-questions.js';
import { keepToken } from './host-notice.js';
import { queue } from './jobs.js';
import { nextRound } from './phases.js';
import { type Quiz, type QuizSettings, roundsOf, runningIn } from './state.js';

/** Refuses unless both the bot and the member may post here. */
export function requirePosting(request: Request): void {
  const text = quizText[request.language];
  serverOf(request);
  const notAdded = botMissing(request);
  if (notAdded) throw new Refusal(notAdded);
  if (!request.channelId) throw new Refusal(text.noChannel);
  const { channel, app_permissions } = request.interaction;
  const thread = channel && 'thread_metadata' in channel ? channel.thread_metadata : undefined;
  // If Discord did not say what sort of channel this is, accept either permission to send. Should the post then fail,
  // the quiz's host is told.
  const inThread = channel ? isThread(channel) : missingFrom(app_permissions, ['SendMessagesInThreads']).length === 0;
  const missing = missingFrom(app_permissions, inThread ? TO_POST_IN_THREAD : TO_POST);
  if (missing.length > 0) throw new Refusal(text.cannotPost(permissionNames(missing, request)));
  if (thread?.locked) throw new Refusal(text.lockedThread);
  requireMemberMayPost(request);
}

/**
 * Starts a quiz in the request's channel, with its member as the host. The interaction's id becomes the quiz's.
 * `fromFile` gives a member's questions. It runs while the server's row is held, so an erasure cannot miss its copy.
 */
export async function startQuiz(
  db: Db,
  request: Request,
  settings: QuizSettings,
  random: Random,
  fromFile?: (tx: Db) => Promise<QuestionSet>,
): Promise<void> {
  requirePosting(request);
  const { channelId, now } = request;
  const { id } = request.interaction;
  const other = await db.transaction().execute(async (tx) => {
    const guild_id = await saveServer(tx, request);
    const language = await languageOfServer(tx, guild_id, request.language);
    const quiz = await tx
      .insertInto('quizzes')
      .values({
        ...settings,
        id,
        guild_id,
        channel_id: channelId,
        host_id: request.userId,
        language,
        from_file: flag(fromFile !== undefined),
        round: 0,
        phase: 'between',
      })
      .onConflict((conflict) => conflict.doNothing())
      .returningAll()
      .executeTakeFirst();
    if (quiz) {
      if (fromFile) await storeQuestions(tx, quiz, await fromFile(tx));
      await keepToken(tx, quiz, request);
      return nextRound(tx, quiz, now, random);
    }
    return checkOnOther(tx, request);
  });
  if (other) throw await busyWith(db, other, request);
}

/** For a start that has slow work to do first. `startQuiz` still has the last word. */
export async function requireFreeChannel(db: Db, request: Request): Promise<void> {
  const other = await checkOnOther(db, request);
  if (other) throw await busyWith(db, other, request);
}

/**
 * Finds another quiz that is running in the channel, and edits its message. If that was deleted, the edit fails and ends
 * the quiz, which frees the channel.
 */
async function checkOnOther(db: Db, { channelId, interaction, now }: Request): Promise<Quiz | undefined> {
  const running = await runningIn(db, channelId);
  if (!running || running.id === interaction.id) return undefined;
  await queue(db, running.phase === 'between' ? 'resultEdit' : 'roundEdit', running, running.round, now);
  return running;
}

/** It links to the latest round that has been posted, or to the channel while the first is on its way. */
async function busyWith(db: Db, quiz: Quiz, { language }: Request): Promise<Refusal> {
  const posted = (await roundsOf(db, quiz)).findLast(({ message_id }) => message_id);
  const link = posted ? linkTo({ ...quiz, message_id: posted.message_id }) : `<#${quiz.channel_id}>`;
  return new Refusal(quizText[language].alreadyRunning(link));
}

/** Tells the host what will be asked, and whether it fits the time. */
export function startingText(settings: QuizSettings, language: Language): string {
  const text = quizText[language];
  if (settings.pace === 'host') return text.starting(settings.rounds, undefined);
  const kinds = kindsAsked(settings);
  const needed = secondsFor(kinds, settings);
  const leftOut = possibleKinds(settings).filter((kind) => !kinds.includes(kind));
  const names = leftOut.map((kind) => kindName(kind, language)).join(', ');
  return [
    text.starting(settings.rounds, settings.seconds),
    needed > settings.seconds && text.tooShort(needed),
    names && small(text.leftOut(names, secondsFor(leftOut, settings))),
  ]
    .filter(Boolean)
    .join('\n');
}
