import type { Db } from '../../platform/db/schema.js';
import type { Message } from '../../platform/messages/message.js';
import { type Delivery, type DeliveryFailure, isRefusal } from '../../platform/outbox/channels.js';
import type { Job, Sender } from '../../platform/outbox/jobs.js';
import { hostNotice, tellHost } from './host-notice.js';
import { JOBS, queue } from './jobs.js';
import { end, isBetween, isOpen, open, startClock, takeBreak } from './phases.js';
import { podiumMessage } from './podium.js';
import { resultMessage, roundMessage } from './round-messages.js';
import { changeRound, lockQuiz, type Quiz, type Round, roundOf } from './state.js';

interface Steps {
  compose(tx: Db, quiz: Quiz, round: Round, now: number): Promise<Delivery | undefined>;
  sent?(tx: Db, quiz: Quiz, round: Round, messageId: string, now: number): Promise<void>;
  /** Whether this refusal means that the quiz cannot go on. By default, any does. */
  endsQuiz?(reason: DeliveryFailure, quiz: Quiz, round: Round): boolean;
}

async function subjectOf(tx: Db, job: Job): Promise<[Quiz, Round] | undefined> {
  const [id = '', round] = job.subject.split(':');
  const quiz = await lockQuiz(tx, job.guild_id, id);
  return quiz && [quiz, await roundOf(tx, quiz, Number(round))];
}

function sender(name: keyof typeof JOBS, steps: Steps): Sender {
  return {
    ...JOBS[name],
    async compose(tx, job, now) {
      const subject = await subjectOf(tx, job);
      return subject && steps.compose(tx, ...subject, now);
    },
    async sent(tx, job, { messageId }, now) {
      const subject = steps.sent && (await subjectOf(tx, job));
      if (subject) await steps.sent?.(tx, ...subject, messageId, now);
    },
    async failed(tx, job, reason, now) {
      if (!isRefusal(reason)) return 'retry';
      const subject = await subjectOf(tx, job);
      if (!subject || !(steps.endsQuiz?.(reason, ...subject) ?? true)) return 'drop';
      await end(tx, subject[0], 'blocked', now);
      // After a deleted message the podium can still be posted, and says why the quiz is over.
      if (reason !== 'messageGone') await tellHost(tx, subject[0], reason, now);
      return 'drop';
    },
  };
}

function post(quiz: Quiz, message: Message): Delivery {
  return { type: 'post', channelId: quiz.channel_id, message };
}

function edit(quiz: Quiz, messageId: string | null, message: Message): Delivery | undefined {
  return messageId ? { type: 'edit', channelId: quiz.channel_id, messageId, message } : undefined;
}

export const quizSenders: readonly Sender[] = [
  hostNotice,

  sender('round', {
    async compose(tx, quiz, round, now) {
      if (!isOpen(quiz, round.round)) return undefined;
      return post(quiz, await roundMessage(tx, quiz, await startClock(tx, quiz, round, now)));
    },
    async sent(tx, quiz, round, message_id, now) {
      await changeRound(tx, round, { message_id });
      await (isOpen(quiz, round.round) ? open(tx, quiz, round, now) : queue(tx, 'roundEdit', quiz, round.round, now));
    },
  }),

  sender('result', {
    compose: async (tx, quiz, round) =>
      isBetween(quiz, round.round) ? post(quiz, await resultMessage(tx, quiz, round)) : undefined,
    async sent(tx, quiz, round, result_id, now) {
      await changeRound(tx, round, { result_id });
      if (isBetween(quiz, round.round)) await takeBreak(tx, quiz, now);
      else if (quiz.pace === 'host') await queue(tx, 'resultEdit', quiz, round.round, now);
    },
  }),

  sender('podium', { compose: async (tx, quiz) => post(quiz, await podiumMessage(tx, quiz)) }),

  // Edits show the quiz as it is when they are sent. A failed one is also how the bot learns of a deleted message.
  sender('roundEdit', {
    compose: async (tx, quiz, round) => edit(quiz, round.message_id, await roundMessage(tx, quiz, round)),
    endsQuiz: (reason) => reason !== 'rejected',
  }),
  sender('resultEdit', {
    compose: async (tx, quiz, round) => edit(quiz, round.result_id, await resultMessage(tx, quiz, round)),
    endsQuiz: (reason, quiz, round) => reason !== 'rejected' && isBetween(quiz, round.round),
  }),
];
