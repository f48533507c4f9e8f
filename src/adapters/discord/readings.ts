import { SECOND } from '../../platform/time.js';

/** What one source says of Discord's time: added to `performance.now()`, the two offsets bound it. */
export interface Reading {
  /** The time that the source stated. */
  time: number;
  earliest: number;
  latest: number;
}

export function allows({ earliest, latest }: Reading, offset: number, margin = 0): boolean {
  return offset >= earliest - margin && offset <= latest + margin;
}

function overlap(a: Reading, b: Reading): boolean {
  return a.earliest <= b.latest && b.earliest <= a.latest;
}

const FEWEST_READINGS = 3;
const SHORTEST_RUN = 3 * SECOND;

/** Readings in a row that agree with each other. */
export class ReadingSeries {
  /** Whether better sources have shown these readings to be wrong. */
  isOverruled = false;
  private readonly first: Reading;
  private count = 1;

  constructor(public last: Reading) {
    this.first = last;
  }

  /** Whether they have advanced as a clock does. One reading repeated does not, and nor does a burst of old ones. */
  get keepsTime(): boolean {
    return this.count >= FEWEST_READINGS && this.last.time - this.first.time >= SHORTEST_RUN;
  }

  /** This series with the reading added or, if it does not fit, a new series. */
  with(reading: Reading): ReadingSeries {
    // In a burst of delayed readings, each may fit the one before while drifting far from the first. So a reading must
    // also fit the first, until the series has shown that it keeps time.
    const fits = overlap(reading, this.last) && (this.keepsTime || overlap(reading, this.first));
    if (!fits) return new ReadingSeries(reading);
    if (reading.time - this.last.time >= SECOND) {
      this.last = reading;
      this.count++;
    }
    return this;
  }
}
