import { DIGITS, HANDS, type Hand, type Input } from '../keypad.js';
import { pick, seededRandom } from '../random.js';
import { type Program, RIGHT_PROGRAM, runOf } from './program.js';
import { keysToDiffer, shortestDifference } from './search.js';
import { type State, stateAfter, statesOf } from './states.js';

const MOST_INPUTS = 3;
/** Long enough to stand out from whatever else a program prints. */
const SHORTEST = 30;
const LONGEST = 45;

interface Draft {
  keys: number[];
  hand: Hand;
}

/** Adds keys, or a new input, on which the rival and the suspect differ, unless there are some already. */
function tellApart(drafts: Draft[], suspect: Program, rival: Program): void {
  if (drafts.some((draft) => runOf(suspect, draft).output !== runOf(rival, draft).output)) return;
  const difference = shortestDifference(suspect, rival);
  if (!difference) return;
  for (const { keys, hand } of drafts) {
    const more = keysToDiffer(statesOf(suspect, hand), statesOf(rival, hand), keys);
    if (more && keys.length + more.length <= LONGEST) {
      keys.push(...more);
      return;
    }
  }
  // Some differences show only before the thumbs have moved.
  if (drafts.length < MOST_INPUTS) drafts.push({ keys: [...difference.keys], hand: difference.hand });
}

/**
 * Adds more presses that the suspect gets wrong, each from a different state. A program that only resembles the suspect
 * is unlikely to get just the same ones wrong.
 */
function addFailures(drafts: readonly Draft[], hand: Hand, suspect: Program): void {
  const [suspects, rights] = [statesOf(suspect, hand), statesOf(RIGHT_PROGRAM, hand)];
  const idOf = (state: State, key: number): number => state.id * DIGITS.length + key;
  const shown = new Set<number>();
  for (const { keys } of drafts.filter((draft) => draft.hand === hand)) {
    while (keys.length < SHORTEST) {
      const more = keysToDiffer(suspects, rights, keys, (state, key) => !shown.has(idOf(state, key)));
      if (!more) break;
      keys.push(...more);
      shown.add(idOf(stateAfter(suspects, keys.slice(0, -1)), keys.at(-1) ?? 0));
    }
  }
}

/**
 * Inputs that would confirm or rule out a suspect. The first starts with the suspect's counterexample, so that the
 * learner's program is seen to fail it before we show it. The same arguments always give the same inputs.
 */
export function confirmingInputs(suspect: Program, counterexample: Input, rivals: readonly Program[]): Input[] {
  const drafts: Draft[] = [{ keys: [...counterexample.keys], hand: counterexample.hand }];
  // If the first key gives no letter, the learner's loop may simply skip the first key. Every probe starts with a
  // middle key, so add an input that starts with a side key to tell the two apart.
  if (runOf(suspect, counterexample).output === '') drafts.push({ keys: [1], hand: counterexample.hand });
  for (const rival of rivals) tellApart(drafts, suspect, rival);
  for (const hand of HANDS) {
    if (drafts.length === MOST_INPUTS || drafts.some((draft) => draft.hand === hand)) continue;
    if (keysToDiffer(statesOf(suspect, hand), statesOf(RIGHT_PROGRAM, hand))) drafts.push({ keys: [], hand });
  }
  for (const hand of HANDS) addFailures(drafts, hand, suspect);
  const random = seededRandom(rivals.length);
  const lengths = new Set<number>();
  for (const draft of drafts) {
    // Like the probes, they differ in length.
    while (draft.keys.length < SHORTEST || lengths.has(draft.keys.length)) draft.keys.push(pick(DIGITS, random));
    lengths.add(draft.keys.length);
  }
  return drafts;
}
