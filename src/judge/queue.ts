import { queueText } from '../i18n/queue.js';
import type { RateLimits } from '../platform/interactions/rate-limits.js';
import { Refusal } from '../platform/interactions/refusal.js';
import type { Request } from '../platform/interactions/request.js';
import type { Logger } from '../platform/log.js';
import { type Clock, MINUTE, SECOND } from '../platform/time.js';
import { Printouts } from './printouts.js';
import { Turns } from './turns.js';
import type { Submission, Verdict } from './verdict.js';

/** A run takes under 15 seconds, and a reply can be edited for 15 minutes, so this many in a row end in time. */
const PLACES_FOR_EACH_RUNNER = 60;

/** Every submission has its verdict, or is given up, within this time of being sent. */
export const LONGEST_JUDGING = 15 * MINUTE;

/**
 * Other servers' turns can push a submission back. One that has waited this long is given up while its reply can still
 * be edited to say so. The wait is checked whenever a run ends.
 */
const LONGEST_WAIT = LONGEST_JUDGING - 30 * SECOND;

const UNFINISHED: Verdict = { kind: 'unfinished' };

/** What handlers need in order to have a member's code judged. */
export interface Judging {
  readonly isOn: boolean;
  /** Call it before replying. It throws a `Refusal` if the member's code cannot be taken now. */
  admit(request: Request): void;
  /** Call it in the reply's `later`. It throws a `Refusal` if the place that `admit` saw has been taken since. */
  judge(request: Request, submission: Submission): Promise<Verdict>;
  /** What this member's program printed, by the id of the interaction that sent it. */
  printedFor(request: Request, id: string): string | undefined;
}

export interface QueueParts {
  /** With 0, no code is run. */
  runsAtOnce: number;
  /** Runs one submission. It resolves with nothing if no verdict came, as when the signal ends the run. */
  ask(submission: Submission, signal: AbortSignal): Promise<Verdict | undefined>;
  limits: RateLimits;
  clock: Clock;
  log: Logger;
}

interface Entry {
  request: Request;
  submission: Submission;
  resolve(verdict: Verdict): void;
}

/** Runs submissions a few at a time. Servers take turns, and a member has one place at most. */
export class JudgeQueue implements Judging {
  readonly isOn: boolean;
  private readonly waiting = new Turns<Entry>();
  private readonly running = new Map<Entry, AbortController>();
  /** Those who have a submission waiting or running. */
  private readonly members = new Set<string>();
  private readonly printouts = new Printouts();
  private isStopped = false;

  constructor(private readonly parts: QueueParts) {
    this.isOn = parts.runsAtOnce > 0;
  }

  /** It holds no place, since a reply that Discord does not take is never followed by `judge`. */
  admit(request: Request): void {
    this.requirePlace(request);
    this.parts.limits.spend(request, 'run');
  }

  async judge(request: Request, submission: Submission): Promise<Verdict> {
    if (this.isStopped) return UNFINISHED;
    this.requirePlace(request);
    this.members.add(request.userId);
    const verdict = await new Promise<Verdict>((resolve) => {
      // All direct messages share one turn.
      this.waiting.add(request.guildId ?? '', { request, submission, resolve });
      this.advance();
    });
    this.members.delete(request.userId);
    if ('printed' in verdict && verdict.printed) this.printouts.keep(request, verdict.printed, this.parts.clock());
    return verdict;
  }

  printedFor(request: Request, id: string): string | undefined {
    return this.printouts.read(request, id);
  }

  prune(now: number): void {
    this.printouts.prune(now);
  }

  /** Ends every submission as unfinished, and any that comes later. */
  stop(): void {
    this.isStopped = true;
    for (const { resolve } of [...this.waiting.remove(() => true), ...this.running.keys()]) resolve(UNFINISHED);
    for (const controller of this.running.values()) controller.abort();
  }

  private requirePlace({ userId, language }: Request): void {
    const text = queueText[language];
    if (!this.isOn) throw new Refusal(text.off);
    if (this.members.has(userId)) throw new Refusal(text.oneAtATime);
    if (this.members.size >= this.parts.runsAtOnce * PLACES_FOR_EACH_RUNNER) throw new Refusal(text.full);
  }

  private advance(): void {
    const { runsAtOnce, clock, log } = this.parts;
    const now = clock();
    for (const { request, resolve } of this.waiting.remove((entry) => now - entry.request.now > LONGEST_WAIT)) {
      log.warn({ reference: request.interaction.id }, 'A submission waited too long, and was not run');
      resolve(UNFINISHED);
    }
    while (this.running.size < runsAtOnce) {
      const entry = this.waiting.next();
      if (!entry) return;
      void this.run(entry);
    }
  }

  private async run(entry: Entry): Promise<void> {
    const { request, submission, resolve } = entry;
    const controller = new AbortController();
    this.running.set(entry, controller);
    const { puzzle, language } = submission;
    const facts = { reference: request.interaction.id, puzzle, language };
    try {
      const verdict = await this.parts.ask(submission, controller.signal);
      if (!verdict && !this.isStopped) this.parts.log.warn(facts, 'A run ended without a verdict');
      resolve(verdict ?? UNFINISHED);
    } catch (error) {
      this.parts.log.error({ err: error, ...facts }, 'Could not start a run');
      resolve(UNFINISHED);
    }
    this.running.delete(entry);
    this.advance();
  }
}
