import { DIGITS, HANDS, PHONE } from '../keypad.js';
import { solve } from '../solver.js';
import { type Followed, follow } from './follow.js';
import { placesOf } from './generated/catalogue.js';
import { testFor, type When } from './generated/when.js';
import { hasLetterPerKey, type Run } from './program.js';

/** What can be said of a program that no known mistake explains. */
export type Clue =
  /** All the wrong presses, `count` of them, are of one kind. */
  | { kind: 'shared'; count: number; when: When }
  /** Each output is short, or long, by the number of presses of one kind. */
  | { kind: 'noLetter' | 'extraLetter'; when: When }
  /** The loop over the keys is wrong, whatever it does with each. */
  | { kind: (typeof WRONG_LOOPS)[number][0] | 'oneLetter' | 'outOfOrder' }
  | { kind: 'lengths'; letters: number; keys: number };

/** The keys that each wrong loop writes its letters for. */
const WRONG_LOOPS = [
  ['skipsFirst', (keys) => keys.slice(1)],
  ['skipsLast', (keys) => keys.slice(0, -1)],
  ['backwards', (keys) => keys.toReversed()],
] as const satisfies [string, (keys: readonly number[]) => number[]][];

/** A condition is reported only if chance would bring one as striking less often than this. */
const BY_CHANCE = 0.02;

function conditions(): When[] {
  const columns = ['middle', 'side'] as const;
  return [
    ...DIGITS.map((key) => ({ key })),
    ...(['tie', 'nearer', 'column', 'middle'] as const).map((reason) => ({ reason })),
    ...(['L', 'R'] as const).map((thumb) => ({ thumb })),
    ...HANDS.map((hand) => ({ hand })),
    ...[...placesOf('L'), ...columns].map((leftOn) => ({ leftOn })),
    ...[...placesOf('R'), ...columns].map((rightOn) => ({ rightOn })),
    { onKey: true },
  ];
}

function among(presses: readonly Followed[], when: When): Followed[] {
  const test = testFor(when);
  return presses.filter(({ press, thumbs, hand }) => test(press, thumbs, hand));
}

/**
 * Describes what all the wrong presses have in common. It adds shared conditions, the rarest first, and stops when the
 * next could be shared by chance.
 */
function sharedByWrongPresses(runs: readonly Run[]): Clue | undefined {
  const all = runs.flatMap((run) => follow(run));
  const wrong = all.filter(({ isWrong }) => isWrong);
  const tried = conditions();
  const shared = tried.filter((when) => among(wrong, when).length === wrong.length);
  // Most mistakes affect only middle keys, so that alone is no clue. In that case, compare with the other middle keys.
  let pool = wrong.every(({ press }) => press.reason !== 'column') ? among(all, { reason: 'middle' }) : all;
  let found: When | undefined;
  for (;;) {
    const [rarest] = shared
      .map((when) => ({ when, presses: among(pool, when) }))
      .sort((one, other) => one.presses.length - other.presses.length);
    if (!rarest || (rarest.presses.length / pool.length) ** wrong.length * tried.length > BY_CHANCE) break;
    found = { ...found, ...rarest.when };
    pool = rarest.presses;
  }
  return found && { kind: 'shared', count: wrong.length, when: found };
}

function sideKeysAreRight(keys: readonly number[], output: string): boolean {
  return (
    keys.length === output.length && keys.every((key, at) => (PHONE.columnThumb(key) ?? output[at]) === output[at])
  );
}

/** Looks for the kind of press whose number in each input is the number of letters missing or added. */
function lengthClue(runs: readonly Run[], uneven: Run): Clue {
  const missing = runs.map(({ input, output }) => input.keys.length - output.length);
  const presses = runs.map(({ input }) => follow({ input, output: solve(input) }));
  const single = conditions();
  const branches = single.filter(({ reason, thumb }) => reason ?? thumb);
  const paired = branches.flatMap((branch) => single.map((when) => ({ ...when, ...branch })));
  // Require several outputs to be off, and one by over two letters, since a small count could match by chance.
  const sign = Math.sign(missing.reduce((total, count) => total + count));
  const isTelling = missing.filter((count) => count !== 0).length > 1 && missing.some((count) => count * sign > 2);
  // Among hundreds of conditions, one may have the right count by chance. So the side keys' letters must line up too.
  const fits = (one: When): boolean =>
    presses.every((some, index) => {
      const odd = among(some, one);
      if (odd.length * sign !== missing[index]) return false;
      const written = some.flatMap((each) => Array(odd.includes(each) ? 1 - sign : 1).fill(each.press.key));
      return sideKeysAreRight(written, runs[index]?.output ?? '');
    });
  const when = isTelling && [...single, ...paired].find(fits);
  if (when) return { kind: sign > 0 ? 'noLetter' : 'extraLetter', when };
  return { kind: 'lengths', letters: uneven.output.length, keys: uneven.input.keys.length };
}

/**
 * Whether the letters seem to be in another order than the keys. Even a wrong program nearly always gives a side key
 * the same letter, so a mix of L and R on side keys suggests this.
 */
function isOutOfOrder(runs: readonly Run[]): boolean {
  const letters = PHONE.sideKeys.map((key) =>
    runs.flatMap(({ input, output }) => [...output].filter((_, at) => input.keys[at] === key)),
  );
  const rarer = letters.map((some) =>
    Math.min(...['L', 'R'].map((one) => some.filter((other) => other === one).length)),
  );
  return rarer.reduce((total, count) => total + count) > letters.flat().length / 5;
}

export function clueIn(runs: readonly Run[]): Clue | undefined {
  if (runs.every(({ output }) => output.length === 1)) return { kind: 'oneLetter' };
  for (const [kind, looped] of WRONG_LOOPS) {
    if (runs.every(({ input, output }) => sideKeysAreRight(looped(input.keys), output))) return { kind };
  }
  const uneven = runs.find((run) => !hasLetterPerKey(run));
  if (uneven) return lengthClue(runs, uneven);
  return isOutOfOrder(runs) ? { kind: 'outOfOrder' } : sharedByWrongPresses(runs);
}
