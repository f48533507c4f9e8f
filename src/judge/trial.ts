import { SECOND } from '../platform/time.js';
import type { Lines, Puzzle } from '../puzzle/puzzle.js';
import { seededRandom } from '../puzzle/random.js';
import { cutsOf, weightOf } from '../puzzle/smaller.js';
import type { Stop } from '../sandbox/calls.js';
import { largeSizes, smallCases } from './cases.js';
import type { Program, TimedRun } from './program.js';
import { isFailed } from './runs.js';

/** The process is killed a little after this, and the verdict has yet to be sent. */
const DEADLINE = 12.5 * SECOND;
/** No size is started that would end after this, once the program has shown that it can take a fair size. */
const PATIENCE = 4.2 * SECOND;
const FAIR_SIZE = 1000;
/** The time for all the small cases, and for those that are left after one has failed. */
const FOR_SMALL_CASES = 1.5 * SECOND;
const AFTER_FAILURE = 0.15 * SECOND;
/** The chosen cases tell one mistake from another, so after a failure they get this much longer than the random ones. */
const FOR_CHOSEN_CASES = 0.6 * SECOND;
const FOR_SHRINKING = 1.5 * SECOND;
/** Any run may take this long. */
const LEAST_LIMIT = 1.5 * SECOND;
/**
 * On a bounded puzzle, a right program may search as long for the smallest input as for the largest. It gets this long
 * for a run, this long for all of them, and this long after a failure, since the smallest cases alone cannot tell one
 * mistake from another.
 */
const BOUNDED = { limit: 3 * SECOND, forAll: 5 * SECOND, afterFailure: 2 * SECOND };
/** A run may take this many times what its size predicts. With sizes four apart, O(n²) takes four times that. */
const SLACK = 2.5;
/** If no run took this long before one that never ended, the cause is a loop and not the input's size. */
const NOTICEABLE = 30;

/** Why the cases ended early, if they did. */
export type Halt = { failed: TimedRun } | { stuck: TimedRun } | { tooSlow: Stop };

/** Runs one program on ever larger cases, within the time that a verdict may take. */
export class Trial {
  readonly runs: TimedRun[] = [];
  /** The largest size on which the program was right. */
  size = 0;
  private readonly startedAt = performance.now();
  private readonly random = seededRandom(2);

  constructor(
    private readonly puzzle: Puzzle,
    private readonly program: Program,
  ) {}

  private get elapsed(): number {
    return performance.now() - this.startedAt;
  }

  async run(lines: Lines, limit = LEAST_LIMIT): Promise<TimedRun> {
    const left = DEADLINE - this.elapsed;
    if (left <= 0) return { lines, stopped: 'time', printed: '', milliseconds: 0 };
    const run = await this.program.run(lines, Math.min(limit, left));
    this.runs.push(run);
    return run;
  }

  /** Goes on a little after a failure, since a mistake is named only if it explains many runs. */
  async small(): Promise<Halt | undefined> {
    const cases = smallCases(this.puzzle);
    const from = this.elapsed;
    let failed: TimedRun | undefined;
    let until = from + FOR_SMALL_CASES;
    const { isBounded } = this.puzzle;
    let limit = isBounded ? BOUNDED.limit : LEAST_LIMIT;
    for (const [index, { lines, size }] of cases.entries()) {
      // A program that falls behind skips random cases, but runs at least one of each size.
      const isBehind = (end: number): boolean => this.elapsed > from + ((end - from) * (index + 1)) / cases.length;
      if (isBehind(until) && size !== undefined && (failed || size <= this.size)) continue;
      // On a bounded puzzle, one that falls far behind skips any case but one of the full size.
      if (isBounded && size !== this.puzzle.fullSize && isBehind(failed ? until : from + BOUNDED.forAll)) continue;
      if (failed && this.elapsed > until + FOR_CHOSEN_CASES) break;
      const slowest = Math.max(...this.runs.slice(1).map(({ milliseconds }) => milliseconds));
      const run = await this.run(lines, limit);
      if ('stopped' in run)
        return failed ? { failed } : slowest > NOTICEABLE ? { tooSlow: run.stopped } : { stuck: run };
      if (failed) continue;
      if (isFailed(this.puzzle, run)) {
        limit = isBounded ? BOUNDED.afterFailure : AFTER_FAILURE;
        [failed, until] = [run, this.elapsed + limit];
      } else this.size = Math.max(this.size, size ?? 0);
    }
    return failed && { failed };
  }

  /** Grows the size while time allows. The sandbox is slower than a real judge, so the full size is not required. */
  async large(): Promise<Halt | undefined> {
    let last = this.runs.at(-1)?.milliseconds ?? 0;
    let growsTooFast = false;
    for (const size of largeSizes(this.puzzle)) {
      const predicted = (last * size) / Math.max(1, this.size);
      if (this.elapsed + predicted > (this.size < FAIR_SIZE ? DEADLINE - SECOND : PATIENCE)) {
        return growsTooFast || this.size < FAIR_SIZE / 4 ? { tooSlow: 'time' } : undefined;
      }
      const run = await this.run(this.puzzle.sized(size, this.random), Math.max(LEAST_LIMIT, SLACK * predicted));
      if (isFailed(this.puzzle, run)) return { failed: run };
      if ('stopped' in run) {
        // A real judge has more memory and a deeper stack, so running out of those near the full size is no fault.
        const isNearFull = run.stopped !== 'time' && this.size * 20 > this.puzzle.fullSize;
        return isNearFull && !growsTooFast ? undefined : { tooSlow: run.stopped };
      }
      growsTooFast = run.milliseconds > SLACK * predicted && last > 1;
      [last, this.size] = [run.milliseconds, size];
    }
    return undefined;
  }

  /** Runs a task's own input, unless the sandbox is too slow for a program that has grown as it should. */
  async own(lines: Lines): Promise<Halt | undefined> {
    const last = this.runs.findLast((run) => 'returned' in run);
    const scale = Math.max(1, weightOf(this.puzzle, lines) / weightOf(this.puzzle, last?.lines ?? lines));
    const predicted = (last?.milliseconds ?? 0) * Math.min(scale, this.puzzle.fullSize / this.size);
    if (this.elapsed + predicted * SLACK > DEADLINE) return undefined;
    const run = await this.run(lines, Math.max(LEAST_LIMIT, SLACK * predicted));
    if ('stopped' in run) return { tooSlow: run.stopped };
    return isFailed(this.puzzle, run) ? { failed: run } : undefined;
  }

  /** Takes pieces away from a failing input for as long as the program still fails. */
  async shrink(first: TimedRun): Promise<TimedRun> {
    const until = this.elapsed + FOR_SHRINKING + 4 * first.milliseconds;
    let failed = first;
    let cuts = cutsOf(this.puzzle, failed.lines);
    // After a success, it goes on with cuts of the same size. The larger ones have just been tried in vain.
    for (let at = 0, misses = 0; misses < cuts.length && this.elapsed < until; ) {
      at %= cuts.length;
      const lines = cuts[at]?.();
      const run = lines && (await this.run(lines, AFTER_FAILURE + SLACK * failed.milliseconds));
      if (run && isFailed(this.puzzle, run)) [failed, cuts, misses] = [run, cutsOf(this.puzzle, run.lines), 0];
      else [at, misses] = [at + 1, misses + 1];
    }
    return failed;
  }
}
