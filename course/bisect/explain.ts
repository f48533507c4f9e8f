import type { Say, Step } from '../../src/puzzle/explaining.js';
import type { Lines } from '../../src/puzzle/puzzle.js';
import { type Approach, callsBy, callsOfEach, search, timesOf } from './solver.js';

/** With more guesses or phones than these, the whole search does not fit a phone's screen. */
const MOST_GUESSES = 8;
const MOST_PHONES = 3;
/** Past this many clicks, each phone's calls do not fit a line beside their sum. */
const MOST_ITEMISED = 999;

/** The calls that are made by a guess, against n, such as `3+2 = 5 < 6`. */
function checkOf(lines: Lines, clicks: number): string {
  const [times, n] = [timesOf(lines), Number(lines[1])];
  const calls = callsBy(times, clicks);
  const isItemised = times.length > 1 && times.length <= MOST_PHONES && clicks <= MOST_ITEMISED;
  return `${isItemised ? `${callsOfEach(times, clicks).join('+')} = ` : ''}${calls} ${calls < n ? '<' : '≥'} n`;
}

/** The whole search, or else the two guesses that prove its answer. */
export function steps(lines: Lines, say: Say, _approach?: Approach, method?: string): Step[] {
  const { guesses, answer } = search(lines);
  const times = timesOf(lines);
  const values = { times: times.join(', '), answer };
  if (method === 'check' || guesses.length === 0 || guesses.length > MOST_GUESSES || times.length > MOST_PHONES) {
    const code = [answer - 1, answer].map((clicks) => `${clicks} → ${checkOf(lines, clicks)}`);
    return [{ smallText: say('checked', values) }, { code }];
  }
  const rows = guesses.map(({ low, high, mid }) => {
    const columns = [String(low).padStart(3), String(high).padStart(4), String(mid).padStart(3)];
    return `${columns.join(' ')}  ${checkOf(lines, mid)}`;
  });
  return [{ smallText: say('halved', values) }, { code: [`low high mid  ${say('calls')}`, ...rows] }];
}
