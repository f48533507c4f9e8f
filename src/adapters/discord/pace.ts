import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from '../../platform/db/schema.js';
import { type Clock, MINUTE } from '../../platform/time.js';

/** Milliseconds between requests: 46 a second, which leaves room under Discord's 50 for timers that fire late. */
const GAP = 22;

/** Turns reserved at a time: half a second of them, so that a slow disk costs little of the rate. */
const BLOCK = 23;

/** Turns long missed are lost: using them up together would make a burst. */
function isUsable(turn: number): boolean {
  return turn > performance.now() - 2 * GAP;
}

/**
 * Returns a function that waits for the next turn to send a request. Turns are reserved in the database, so all the
 * processes that share it stay under Discord's global limit together, however many there are.
 */
export function createPace(db: Db, clock: Clock): () => Promise<void> {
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
    const length = BLOCK * GAP;
    const { next_at } = await db
      .insertInto('pace')
      .values({ id: 1, next_at: start + length })
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet((eb) => ({
          // Reservations never reach a minute ahead, unless the clock has been set back since.
          next_at: eb
            .case()
            .when(eb.between('pace.next_at', start, start + MINUTE))
            .then(eb('pace.next_at', '+', length))
            .else(eb.ref('excluded.next_at'))
            .end(),
        })),
      )
      .returning('next_at')
      .executeTakeFirstOrThrow();
    lead = Math.min(Math.round(performance.now() - askedAt), length);
    // Place the turns relative to the moment of the query, on the monotonic timer. Then neither a slow query nor a jump
    // of the clock can shift them onto another process's turns.
    const first = askedAt + (next_at - length - now);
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
