import type { Logger } from '../../platform/log.js';
import { type Clock, SECOND, timeOfId } from '../../platform/time.js';
import { Trouble } from '../../platform/trouble.js';
import { allows, type Reading, ReadingSeries } from './readings.js';

/** A Date header has whole seconds, and a busy server can renew it a little late. */
const HEADER_SPAN = 1.5 * SECOND;

/** A smaller change between two looks at the host's clock is only drift. */
const SMALLEST_JUMP = 250;

/** Sources that are this close agree. A longer step needs a second source. */
export const SMALL_STEP = 2 * SECOND;

/** An interaction older than this cannot be answered: Discord allows 3 seconds, and our clock may be a little ahead. */
const CLEARLY_LATE = 3 * SECOND + SMALL_STEP;

const WORTH_A_WARNING = 5 * SECOND;

/**
 * Discord's time. It runs on the monotonic timer, which nobody can set, and is corrected from three sources, each of
 * which can mislead. The host's clock can be wrong, a Date header can come from a proxy or a cache, and an
 * interaction's id can arrive late. So a large step needs two that agree, or one that keeps time for a few seconds.
 */
export class DiscordClock {
  /** Added to `performance.now()`, these give Discord's time and the host's. */
  private offset: number;
  private hostOffset: number;
  /** When, by the monotonic timer, the host's clock last jumped. */
  private jumpedAt = 0;
  /** `noticed` until Discord is asked about the jump, then `taken` until it answers. */
  private jump: 'noticed' | 'taken' | undefined;
  /**
   * How far Discord was ahead of the host's clock at the last good header. Added to that clock, it gives Discord's time
   * after the machine has slept, even if the host's clock is set wrongly.
   */
  private lead = 0;
  /**
   * How sure the time is: `guessed` from the host's clock, `told` by one message from Discord, or `proven` by an
   * interaction's id that agrees with a second source.
   */
  private standing: 'guessed' | 'told' | 'proven' = 'guessed';
  private headers: ReadingSeries | undefined;
  private lateIds: ReadingSeries | undefined;
  /** Whether the last header was far off, and has been neither confirmed nor ruled out. */
  private isDisputed = false;
  private readonly skew: Trouble;
  private readonly badHeaders: Trouble;

  constructor(
    private readonly host: Clock,
    log: Logger,
  ) {
    this.offset = this.hostOffset = host() - performance.now();
    this.skew = new Trouble(log, 'This machine’s clock agrees with Discord’s again');
    this.badHeaders = new Trouble(log, 'The Date headers agree with the bot’s time again');
  }

  readonly now: Clock = () => Math.round(performance.now() + this.offset);

  /** While this is true, nothing may fall due, and the caller should keep getting responses from Discord. */
  get isInDoubt(): boolean {
    return this.isDisputed || this.standing === 'guessed';
  }

  /** Call it when the monotonic timer may have stood still, as it does while the machine sleeps. */
  forgetProof(): void {
    if (this.standing === 'proven') this.standing = 'told';
  }

  /** True once for each jump of the host's clock. The caller should then get a response from Discord. */
  takeJump(): boolean {
    this.watchHost();
    if (this.jump !== 'noticed') return false;
    this.jump = 'taken';
    return true;
  }

  /** Learns from an interaction's id as it arrives, and says whether there may still be time to answer it. */
  admit(id: string): boolean {
    this.watchHost();
    const time = timeOfId(id);
    const told = time - performance.now();
    if (this.offset - told > CLEARLY_LATE) {
      const reading = { time, earliest: told, latest: told + SMALL_STEP };
      this.lateIds = this.lateIds?.with(reading) ?? new ReadingSeries(reading);
    } else {
      this.lateIds = undefined;
    }
    const agrees = (offset: number): boolean => Math.abs(offset - told) <= SMALL_STEP;
    const isSeconded = agrees(this.hostOffset) || (this.headers && allows(this.headers.last, told, SMALL_STEP));
    // A second source counts only until the time is proven. After that, an old id that matches a slow host clock or a
    // stale header has most likely just arrived late.
    if (agrees(this.offset) || (isSeconded && this.standing !== 'proven') || this.lateIds?.keepsTime) {
      this.followId(agrees(this.offset) ? Math.max(this.offset, told) : told, 'proven');
    } else if (told > this.offset || this.standing === 'guessed') {
      // An id can arrive late but never early, so one that is ahead of our time needs no second source.
      this.followId(told, 'told');
    }
    return this.offset - told <= CLEARLY_LATE;
  }

  /** `sentAt` is the `performance.now()` of the request, as the header was written some time between that and now. */
  readDate(header: string | null, sentAt: number): void {
    this.watchHost();
    const date = Date.parse(header ?? '');
    if (Number.isNaN(date)) return;
    // A response to a request from before a sleep would set the time back, so the jump needs a newer one.
    if (sentAt < this.jumpedAt) {
      this.jump &&= 'noticed';
      return;
    }
    const reading = { time: date, earliest: date - performance.now(), latest: date + HEADER_SPAN - sentAt };
    const earlier = this.headers?.last;
    // A header gives only a range of times. If our own time or the host's lies in that range, use that exact value.
    const byHost = [this.hostOffset, this.hostOffset + this.lead].find((offset) => allows(reading, offset));
    // After a jump, prefer the host's clock: it kept running while the machine slept, and our timer did not.
    const afterJump = this.jump && byHost;
    this.jump = undefined;
    const isRepeat = earlier?.time === date && reading.latest < earlier.earliest;
    if (isRepeat && afterJump === undefined) {
      this.distrustHeader(reading, false);
      return;
    }
    this.headers = this.headers?.with(reading) ?? new ReadingSeries(reading);
    const isNear = allows(reading, this.offset, SMALL_STEP);
    const isRuledOut = this.standing === 'proven' || this.headers.isOverruled;
    if (afterJump !== undefined) this.followHeader(afterJump);
    else if (allows(reading, this.offset)) this.followHeader(this.offset);
    else if (isNear || (!isRuledOut && (byHost !== undefined || this.headers.keepsTime))) {
      this.followHeader(byHost ?? reading.earliest);
    } else this.distrustHeader(reading, !isRuledOut);
  }

  private followId(offset: number, standing: 'told' | 'proven'): void {
    this.offset = offset;
    this.standing = standing;
    const { headers } = this;
    // An unconfirmed id may have arrived late. So it can show that a header is too early, but not that it is too late.
    if (headers && (standing === 'proven' || headers.last.earliest < offset)) {
      headers.isOverruled = !allows(headers.last, offset, SMALL_STEP);
      this.isDisputed = false;
    }
    this.compare();
  }

  private followHeader(offset: number): void {
    this.offset = offset;
    this.lead = offset - this.hostOffset;
    if (this.standing === 'guessed') this.standing = 'told';
    this.isDisputed = false;
    this.badHeaders.end();
    this.compare();
  }

  private distrustHeader({ time }: Reading, mayBeRight: boolean): void {
    this.isDisputed = mayBeRight;
    const outcome = this.isInDoubt
      ? 'Posts wait until a second source settles the time'
      : 'The bot ignores it. If this lasts, check the clock and cache of any proxy';
    this.badHeaders.note(`A response’s Date header is far from the bot’s time. ${outcome}`, {
      seconds: Math.round((time - this.now()) / SECOND),
    });
  }

  private watchHost(): void {
    const before = performance.now();
    const hostOffset = this.host() - before;
    // If the process paused between the two readings above, the pause would look like a jump of the clock.
    if (performance.now() - before > 1) return;
    if (Math.abs(hostOffset - this.hostOffset) > SMALLEST_JUMP) {
      this.jumpedAt = before;
      this.jump = 'noticed';
      this.forgetProof();
    }
    this.hostOffset = hostOffset;
  }

  private compare(): void {
    const ahead = this.hostOffset - this.offset;
    if (Math.abs(ahead) > WORTH_A_WARNING) {
      const message = `This machine’s clock is ${ahead > 0 ? 'ahead of' : 'behind'} Discord’s. The bot goes by Discord’s, but the log’s times are off: turn on NTP`;
      this.skew.note(message, { seconds: Math.round(Math.abs(ahead) / SECOND) });
    } else if (Math.abs(ahead) < WORTH_A_WARNING / 2) {
      this.skew.end();
    }
  }
}
