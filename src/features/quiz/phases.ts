import type { Db } from '../../platform/db/schema.js';
import { DAY, MINUTE, SECOND } from '../../platform/time.js';
import type { Random } from '../../puzzle/random.js';
import { makeQuestion } from '../../questions/make.js';
import { guardKeys } from '../../records/spoilers.js';
import { nextAsk } from './asks.js';
import { queue } from './jobs.js';
import { award, votesOf } from './scores.js';
import { changeQuiz, changeRound, type Quiz, type Round, roundOf, roundsOf, secondsOf } from './state.js';

// A quiz's phases, and all that moves it between them. Every phase but the last has a `due_at`, so none can get stuck.
//
// phase            left by                               for
// postingQuestion  its post arriving: `open`             open
// open             the timer or the host: `closeRound`   postingResult
// postingResult    its post arriving: `takeBreak`        between
// between          the break or the host: `nextRound`    postingQuestion, or ended after the last round
// any              /quiz stop, a refused post, a long outage, an absent host or erased questions: `end`

/** Answers given in time may still be on their way for this long. */
export const GRACE = 2 * SECOND;
/** Time to read a result, before the next post pushes it off a phone's screen. */
export const BREAK = 15 * SECOND;
const COUNT_INTERVAL = 3 * SECOND;
const HOST_PATIENCE = 30 * MINUTE;
/** After this long without the bot, or without a post getting through, the group has moved on. */
const LONG_OUTAGE = 10 * MINUTE;

// These two also accept the posting phases, since a member can press a button just before the bot has recorded that its
// message was sent.

export function isOpen(quiz: Pick<Quiz, 'round' | 'phase'>, round: number): boolean {
  return quiz.round === round && (quiz.phase === 'postingQuestion' || quiz.phase === 'open');
}

export function isBetween(quiz: Quiz, round: number): boolean {
  return quiz.round === round && (quiz.phase === 'postingResult' || quiz.phase === 'between');
}

const MOST_SILENT_ROUNDS = 2;

/** Why no round follows the current one, if none does. */
export function endingAfterRound(quiz: Quiz): Quiz['ending'] {
  if (quiz.round >= quiz.rounds) return 'finished';
  return quiz.silent_rounds >= MOST_SILENT_ROUNDS ? 'silent' : null;
}

async function drawQuestion(tx: Db, quiz: Quiz, round: number, random: Random): Promise<void> {
  const asked = (await roundsOf(tx, quiz)).map(({ question }) => question).filter((one) => one.kind !== 'file');
  const question = makeQuestion({ ...nextAsk(quiz, asked, random), difficulty: quiz.difficulty, typed: false }, random);
  await tx
    .insertInto('quiz_rounds')
    .values({ quiz_id: quiz.id, round, question: JSON.stringify(question) })
    .execute();
}

export async function nextRound(tx: Db, quiz: Quiz, now: number, random: Random): Promise<void> {
  const ending = endingAfterRound(quiz);
  if (ending) return end(tx, quiz, ending, now);
  if (quiz.pace === 'host' && quiz.round > 0) await queue(tx, 'resultEdit', quiz, quiz.round, now);
  const round = quiz.round + 1;
  if (!quiz.from_file) await drawQuestion(tx, quiz, round, random);
  await changeQuiz(tx, quiz, { round, phase: 'postingQuestion', due_at: now + LONG_OUTAGE });
  await queue(tx, 'round', quiz, round, now);
}

async function guard(tx: Db, quiz: Quiz, { question }: Round, until: number, now: number): Promise<void> {
  if (question.kind === 'file') return;
  await guardKeys(tx, { guildId: quiz.guild_id, source: `quiz:${quiz.id}`, question, until }, now);
}

function deadlineFrom(quiz: Quiz, round: Round, now: number): number | null {
  return quiz.pace === 'timer' ? now + secondsOf(quiz, round) * SECOND : null;
}

/** Starts the round's clock, as its message is about to be sent. */
export async function startClock(tx: Db, quiz: Quiz, round: Round, now: number): Promise<Round> {
  await guard(tx, quiz, round, now + DAY, now);
  return changeRound(tx, round, { opened_at: now, closes_at: deadlineFrom(quiz, round, now) });
}

/** Gives the round its whole time again. Later answers are not charged for the `lost` milliseconds. */
async function giveFreshTime(tx: Db, quiz: Quiz, round: Round, lost: number, now: number): Promise<void> {
  const closes_at = deadlineFrom(quiz, round, now);
  await changeRound(tx, round, { opened_at: (round.opened_at ?? now) + lost, closes_at });
  if (closes_at === null) return;
  await changeQuiz(tx, quiz, { due_at: closes_at + GRACE });
  await queue(tx, 'roundEdit', quiz, round.round, now);
}

/** The round's message is in the channel. If getting it there ate into its time, that is given back. */
export async function open(tx: Db, quiz: Quiz, round: Round, now: number): Promise<void> {
  const due_at = round.closes_at === null ? now + HOST_PATIENCE : round.closes_at + GRACE;
  await changeQuiz(tx, quiz, { phase: 'open', due_at });
  if (now - (round.opened_at ?? now) > GRACE) await giveFreshTime(tx, quiz, round, 0, now);
}

async function stopTakingAnswers(tx: Db, quiz: Quiz, now: number): Promise<void> {
  await guard(tx, quiz, await roundOf(tx, quiz, quiz.round), now, now);
  await queue(tx, 'roundEdit', quiz, quiz.round, now);
}

/** The answers given so far count. A round that was closed before its time does not count as a silent one. */
export async function closeRound(tx: Db, quiz: Quiz, now: number, early = false): Promise<void> {
  const wasAnswered = (await votesOf(tx, quiz, quiz.round)).length > 0;
  const silent_rounds = wasAnswered ? 0 : quiz.silent_rounds + (early ? 0 : 1);
  await changeQuiz(tx, quiz, { phase: 'postingResult', silent_rounds, due_at: now + LONG_OUTAGE });
  await queue(tx, 'result', quiz, quiz.round, now);
  await stopTakingAnswers(tx, quiz, now);
}

/**
 * Queues an edit of the count of answers, which a round shows in host pace. The time is rounded up to an interval, so
 * that many answers share one edit, and is far enough ahead for them all to be stored.
 */
export async function refreshCount(tx: Db, quiz: Quiz, now: number): Promise<void> {
  if (quiz.pace !== 'host') return;
  await queue(tx, 'roundEdit', quiz, quiz.round, Math.ceil((now + GRACE) / COUNT_INTERVAL) * COUNT_INTERVAL);
}

/** The round's result is in the channel. */
export async function takeBreak(tx: Db, quiz: Quiz, now: number): Promise<void> {
  await changeQuiz(tx, quiz, { phase: 'between', due_at: now + (waitsForHost(quiz) ? HOST_PATIENCE : BREAK) });
}

export function waitsForHost(quiz: Quiz): boolean {
  return quiz.pace === 'host' && !endingAfterRound(quiz);
}

export async function end(tx: Db, quiz: Quiz, ending: NonNullable<Quiz['ending']>, now: number): Promise<void> {
  if (quiz.phase === 'ended') return;
  await changeQuiz(tx, quiz, { phase: 'ended', ending, ended_at: now, due_at: null });
  await award(tx, quiz, now);
  await queue(tx, 'podium', quiz, quiz.round, now);
  if (isOpen(quiz, quiz.round)) await stopTakingAnswers(tx, quiz, now);
  else if (waitsForHost(quiz)) await queue(tx, 'resultEdit', quiz, quiz.round, now);
}

/** Moves on a quiz whose `due_at` has come. */
export function advance(tx: Db, quiz: Quiz, now: number, random: Random): Promise<void> {
  if (quiz.phase === 'open') return quiz.pace === 'timer' ? closeRound(tx, quiz, now) : end(tx, quiz, 'idle', now);
  if (quiz.phase === 'between')
    return waitsForHost(quiz) ? end(tx, quiz, 'idle', now) : nextRound(tx, quiz, now, random);
  return end(tx, quiz, 'outage', now);
}

/** After an outage, a quiz goes on with fresh time for its open round, unless the group has long since left. */
export async function recover(tx: Db, quiz: Quiz, from: number, to: number): Promise<void> {
  if (to - from >= LONG_OUTAGE) await end(tx, quiz, 'outage', to);
  else if (quiz.phase === 'open') await recoverRound(tx, quiz, from, to);
  // Reset the count of unanswered rounds: the outage may have begun before it was noticed, and hidden their answers.
  await changeQuiz(tx, quiz, { silent_rounds: 0 });
}

async function recoverRound(tx: Db, quiz: Quiz, from: number, to: number): Promise<void> {
  const round = await roundOf(tx, quiz, quiz.round);
  if ((round.closes_at ?? Infinity) <= from) return;
  const { slowest } = await tx
    .selectFrom('quiz_answers')
    .select(({ fn }) => fn.max('elapsed').as('slowest'))
    .where((eb) => eb.and({ quiz_id: quiz.id, round: quiz.round }))
    .executeTakeFirstOrThrow();
  // The outage cannot have begun before the last stored answer. Counting from there keeps later answers ranked behind
  // earlier ones.
  const upUntil = Math.max(from, (round.opened_at ?? 0) + (slowest ?? 0));
  await giveFreshTime(tx, quiz, round, Math.max(0, to - upUntil), to);
}
