import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from '../../platform/db/schema.js';
import type { Clock } from '../../platform/time.js';
import { SMALL_STEP } from './clock.js';

/** Milliseconds between requests: 46 a second, which leaves room under Discord's 50 for timers that fire late. */
const GAP = 22;

/** Turns reserved at a time: half a second of them, so that a slow disk costs little of the rate. */
const BLOCK = 23;
const BLOCK_TIME = BLOCK * GAP;

/** Turns long missed are lost: using them up together would make a burst. */
function isUsable(turn: number): boolean {
  return turn > performance.now() - 2 * GAP;
}

/**
 * Returns a function that waits for the next turn to send a request. Turns are reserved in the database, so all the
 * processes that share it stay under Discord's global limit together.
 */
export function createPace(db: Db, clock: Clock, shardCount = 1): () => Promise<void> {
  /**
   * How far ahead reservations can reach. A process holds one block at a time, a shard has at most two processes
   * (during a deploy), and their clocks may be a small step apart. Turns beyond this were reserved by a clock that was
   * ahead, and nobody should wait for them.
   */
  const reach = 2 * shardCount * BLOCK_TIME + SMALL_STEP;
  let turns: number[] = [];
  let queue: Promise<unknown> = Promise.resolve();
  /**
   * How long the last reservation took. The next block of turns starts that far ahead, or its first turns would be over
   * before the database had answered.
   */
  let lead = 0;

  async function reserve(): Promise<number[]> {
    const [askedAt, now] = [performance.now(), clock()];
    const start = now + lead;
    const { next_at } = await db
      .insertInto('pace')
      .values({ id: 1, next_at: start + BLOCK_TIME })
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet((eb) => ({
          next_at: eb
            .case()
            .when(eb.between('pace.next_at', start, start + reach))
            .then(eb('pace.next_at', '+', BLOCK_TIME))
            .else(eb.ref('excluded.next_at'))
            .end(),
        })),
      )
      .returning('next_at')
      .executeTakeFirstOrThrow();
    lead = Math.min(Math.round(performance.now() - askedAt), BLOCK_TIME);
    // Place the turns relative to the moment of the query, on the monotonic timer. Then neither a slow query nor a jump
    // of the clock can shift them onto another process's turns.
    const first = askedAt + (next_at - BLOCK_TIME - now);
    return Array.from({ length: BLOCK }, (_, index) => first + index * GAP);
  }

  async function nextTurn(): Promise<void> {
    turns = turns.filter(isUsable);
    if (turns.length === 0) turns = (await reserve()).filter(isUsable);
    const wait = (turns.shift() ?? 0) - performance.now();
    if (wait > 0) await sleep(wait);
  }

  return () => {
    const turn = queue.then(nextTurn);
    queue = turn.catch(() => {});
    return turn;
  };
}
