import { createCommands } from '../commands/index.js';
import { PostQueue } from './features/daily/due-posts.js';
import { postCheck, repost } from './features/daily/repost.js';
import { challengeLayout, challengePost, challengeThread } from './features/daily/senders.js';
import { queueGroupPosts, recoverGroupPosts } from './features/group/due.js';
import { reminderPost } from './features/group/reminder.js';
import { summaryPost } from './features/group/summary.js';
import { prunePractice } from './features/practice/store.js';
import { Erasures } from './features/privacy/erasures.js';
import { AnswerQueue } from './features/quiz/answers.js';
import { pruneQuizTokens } from './features/quiz/host-notice.js';
import { quizSenders } from './features/quiz/senders.js';
import { advanceDueQuizzes, type HasHeard, pruneQuizzes, recoverQuizzes } from './features/quiz/ticks.js';
import { JudgeQueue, type QueueParts } from './judge/queue.js';
import type { Storage } from './platform/db/open.js';
import type { Db } from './platform/db/schema.js';
import type { Outage, Shards } from './platform/db/shards.js';
import type { Definition, Download, Host } from './platform/interactions/command.js';
import { createDispatch } from './platform/interactions/dispatch.js';
import { createRateLimits } from './platform/interactions/rate-limits.js';
import { messageIn, type Reply } from './platform/interactions/reply.js';
import { type Interaction, readRequest } from './platform/interactions/request.js';
import type { Logger } from './platform/log.js';
import { type CommandIds, mentionCommands } from './platform/messages/command-mentions.js';
import type { Message } from './platform/messages/message.js';
import type { Channels } from './platform/outbox/channels.js';
import { Outbox } from './platform/outbox/outbox.js';
import type { Clock } from './platform/time.js';
import type { Random } from './puzzle/random.js';
import { noteOutage } from './records/challenges.js';
import { Guards } from './records/spoilers.js';

export interface AppParts {
  storage: Storage;
  host: Host;
  channels: Channels;
  download: Download;
  hasHeard: HasHeard;
  /** How many members' programs may run at once. With 0, none is run. */
  runsAtOnce: number;
  clock: Clock;
  random: Random;
  log: Logger;
}

/** The whole bot, short of a connection. The gateway and the terminal drive it in the same way. */
export interface App {
  definitions: readonly Definition[];
  /** Whoever registers the commands fills this in. From then on, the commands that messages name are tappable. */
  commandIds: CommandIds;
  handle(interaction: Interaction): Promise<Reply>;
  /** Advances what is due and starts sending its messages. It does not wait for Discord. */
  tick(now: number, shards: Shards): Promise<void>;
  /** Starts no more messages until the next tick. */
  hold(): void;
  /** Ends the submissions that wait or run, so that their replies can be finished at once. */
  stopJudging(): void;
  /** Waits for the messages in flight. */
  settle(): Promise<void>;
  /** Makes up for a time in which members could not be answered. */
  recover(tx: Db, outage: Outage): Promise<void>;
  /** Deletes what has been kept for as long as the privacy page says. */
  prune(now: number): Promise<void>;
}

/** In order, and each whether or not an earlier one failed. The first failure is thrown at the end. */
async function runSteps(steps: (() => Promise<void>)[]): Promise<void> {
  const failures: unknown[] = [];
  for (const step of steps) await step().catch((error) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}

/** The sandbox is loaded at the first run, so that it costs a start nothing. */
const ask: QueueParts['ask'] = async (submission, signal) =>
  (await import('./judge/ask.js')).askJudge(submission, signal);

export function createApp(parts: AppParts): App {
  const { storage, host, channels, download, hasHeard, runsAtOnce, clock, random, log } = parts;
  const { db } = storage;
  const scrub = (): Promise<void> => storage.scrub();
  const guards = new Guards(db);
  const answers = new AnswerQueue(db);
  const commandIds: CommandIds = new Map();
  const withMentions = (message: Message): Message => {
    mentionCommands(message, commandIds);
    return message;
  };
  const deliver: Channels['deliver'] = (delivery, key) => {
    if ('message' in delivery) mentionCommands(delivery.message, commandIds);
    return channels.deliver(delivery, key);
  };
  const erasures = new Erasures({ db, scrub, deliver, clock });
  const limits = createRateLimits();
  const judging = new JudgeQueue({ runsAtOnce, ask, limits, clock, log });
  const commands = createCommands(guards, answers, erasures, judging);
  const definitions = commands.map((command) => command.definition);
  const dispatch = createDispatch(
    commands,
    { db, scrub, download, host, random, limits, definitions },
    log,
    (request) => erasures.admit(request),
  );
  const outbox = new Outbox(
    [challengePost, challengeLayout, challengeThread, postCheck, repost, reminderPost, summaryPost, ...quizSenders],
    { db, channels: { ...channels, deliver }, clock, beforePost: (guildId) => guards.catchUpOn(guildId, clock()) },
    log,
  );
  const posts = new PostQueue(db, random);
  return {
    definitions,
    commandIds,
    async handle(interaction) {
      const reply = await dispatch(readRequest(interaction, clock()));
      mentionCommands(messageIn(reply), commandIds);
      const { later } = reply;
      return later ? { ...reply, later: () => later().then(withMentions) } : reply;
    },
    tick: (now, shards) =>
      runSteps([
        async () => judging.prune(now),
        () => guards.catchUp(now),
        () => advanceDueQuizzes({ db, answers, hasHeard, random }, shards, now),
        () => queueGroupPosts(db, shards, now),
        () => posts.tick(shards, now),
        () => outbox.tick(shards),
        () => erasures.tick(shards, now),
      ]),
    hold() {
      outbox.hold();
      erasures.hold();
    },
    stopJudging: () => judging.stop(),
    async settle() {
      await Promise.all([outbox.settle(), erasures.settle()]);
    },
    async recover(tx, outage) {
      posts.noteOutage(outage);
      await noteOutage(tx, outage);
      await recoverQuizzes(tx, outage);
      await recoverGroupPosts(tx, outage);
    },
    prune: (now) =>
      runSteps([
        () => guards.prune(now),
        () => pruneQuizzes(db, now),
        () => pruneQuizTokens(db, now),
        () => prunePractice(db, now),
        scrub,
      ]),
  };
}
