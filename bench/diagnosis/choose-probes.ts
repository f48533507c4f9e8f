// Chooses /debug's probes by simulated annealing, and prints them for src/puzzle/diagnosis/probes.ts.
// Run with: npx tsx bench/diagnosis/choose-probes.ts [--steps 40000] [--seed 1]
import { parseArgs } from 'node:util';
import { combinationsOf, isGenerated, programOf } from '../../src/puzzle/diagnosis/explain.js';
import { countWrong, follow } from '../../src/puzzle/diagnosis/follow.js';
import { CATALOGUE, isConfined } from '../../src/puzzle/diagnosis/generated/catalogue.js';
import { type Program, RIGHT_PROGRAM, runOf } from '../../src/puzzle/diagnosis/program.js';
import { shortestDifference } from '../../src/puzzle/diagnosis/search.js';
import { statesOf } from '../../src/puzzle/diagnosis/states.js';
import { DIGITS, HANDS, type Hand, type Input, keysOf } from '../../src/puzzle/keypad.js';
import { ALL_MISTAKES, MISTAKES } from '../../src/puzzle/mistakes.js';
import { between, pick, seededRandom } from '../../src/puzzle/random.js';
import { RULE } from '../../src/puzzle/rule.js';
import { solve, trace } from '../../src/puzzle/solver.js';

const { values } = parseArgs({
  options: { steps: { type: 'string', default: '40000' }, seed: { type: 'string', default: '1' } },
});
const random = seededRandom(Number(values.seed));

// The lengths differ, and leave room in the form for a judge's panel of returned lists, with the official examples.
// None is 80, where a console wraps.
// Some mistakes show only at the first press, so the eight inputs begin with each middle key under each hand. [2, 8] is
// a shortest counterexample for several named mistakes, which can then be named after one paste.
const SHAPES = [
  { length: 85, hand: 'left', start: '28' },
  { length: 82, hand: 'right', start: '0' },
  { length: 79, hand: 'left', start: '0' },
  { length: 76, hand: 'right', start: '5' },
] as const;
const EXTRA_SHAPES = [
  { length: 58, hand: 'left', start: '5' },
  { length: 55, hand: 'right', start: '2' },
  { length: 52, hand: 'left', start: '8' },
  { length: 49, hand: 'right', start: '8' },
] as const;

/** A program as a table. A cell, at 10 × state + key, holds 4 × the next state's row, plus 0 to 3 for the text. */
function tableOf(program: Program, hand: Hand): Int32Array {
  const { start, edge } = statesOf(program, hand);
  const states = new Set([start]);
  const cells: number[] = [];
  for (const state of states) {
    for (const key of DIGITS) {
      const { text, to } = edge(state, key);
      states.add(to);
      cells[state.id * 10 + key] = to.id * 40 + ['L', 'R', ''].indexOf(text) + 1;
    }
  }
  return Int32Array.from(cells);
}

function tablesOf(program: Program): Record<Hand, Int32Array> {
  return { left: tableOf(program, 'left'), right: tableOf(program, 'right') };
}

function randomKeys(length: number): number[] {
  return Array.from({ length }, () => pick(DIGITS, random));
}

/** One of each behaviour that random keys seldom expose. Any probes expose the others. */
function elusivePrograms(): { program: Program; weight: number }[] {
  const sample = Array.from({ length: 60 }, (_, index) => ({ keys: randomKeys(50), hand: HANDS[index % 2] }));
  const expected = sample.map((input) => solve(input));
  const byBehaviour = new Map<string, { program: Program; weight: number }>();
  for (const explanation of [...combinationsOf(1), ...CATALOGUE.map((mistake) => [mistake])]) {
    const program = programOf(explanation);
    const outputs = sample.map((input) => runOf(program, input).output);
    if (outputs.filter((output, index) => output !== expected[index]).length > 20) continue;
    const counterexample = shortestDifference(RIGHT_PROGRAM, program);
    if (!counterexample) continue;
    // Any solution can have a wrong entry or start. Few have the very branch that a confined mistake needs.
    const weight = isGenerated(explanation) && isConfined(explanation[0]) ? 1 : 5;
    const behaviour = JSON.stringify([outputs, counterexample]);
    if (weight > (byBehaviour.get(behaviour)?.weight ?? 0)) byBehaviour.set(behaviour, { program, weight });
  }
  return [...byBehaviour.values()];
}

const right = tablesOf(RIGHT_PROGRAM);
const elusive = elusivePrograms();
const wrong = elusive.map(({ program }) => tablesOf(program));

// A wrong start shows only in the first keys, where another mistake can hide it.
const wrongStarts = ALL_MISTAKES.filter((mistake) => 'start' in MISTAKES[mistake]);
const hiddenStarts = ALL_MISTAKES.filter((mistake) => !wrongStarts.includes(mistake))
  .flatMap((mistake) => wrongStarts.map((start) => [programOf([mistake]), programOf([mistake, start])]))
  .filter(([alone, both]) => shortestDifference(alone, both))
  .map((programs) => programs.map(tablesOf));

function differOn(keys: readonly number[], one: Int32Array, other: Int32Array): boolean {
  let [first, second] = [0, 0];
  return keys.some((key) => {
    [first, second] = [one[(first >> 2) + key], other[(second >> 2) + key]];
    return (first & 3) !== (second & 3);
  });
}

/** For each wrong program, how many presses of the probe expose it; and the rule's transitions that it takes. */
function measure({ keys, hand }: Input) {
  const taken: number[] = [];
  const texts: number[] = [];
  let row = 0;
  for (const key of keys) {
    const cell = right[hand][row + key];
    taken.push((row + key) * 2 + HANDS.indexOf(hand));
    texts.push(cell & 3);
    row = cell >> 2;
  }
  const exposed = wrong.map((tables) => {
    const table = tables[hand];
    let count = 0;
    for (let index = 0, at = 0; index < keys.length && count < 2; index++) {
      const cell = table[at + keys[index]];
      if ((cell & 3) !== texts[index]) count++;
      at = cell >> 2;
    }
    return count;
  });
  const head = keys.slice(0, 10);
  const startShows = hiddenStarts.map(([alone, both]) => differOn(head, alone[hand], both[hand]));
  return { keys, hand, head, taken, exposed, startShows, end: trace({ keys, hand }).at(-1).after };
}

type Probe = ReturnType<typeof measure>;

/** Lower is better. */
function cost(probes: Probe[]): number {
  let total = 0;
  // A program that is missed is told that it is right. One that shows once is hard to tell from others.
  for (let index = 0; index < wrong.length; index++) {
    let count = 0;
    for (const { exposed } of probes) count += exposed[index];
    total += count === 0 ? elusive[index].weight : count === 1 ? 0.1 : 0;
  }
  // New transitions catch what the catalogue lacks.
  total -= 0.1 * new Set(probes.flatMap(({ taken }) => taken)).size;
  total += 3 * hiddenStarts.filter((_, index) => !probes.some(({ startShows }) => startShows[index])).length;
  // Thumbs carried over from the probe before must show in each, and better twice.
  for (const [index, { head, hand }] of probes.slice(1, SHAPES.length).entries()) {
    const input = { keys: head, hand };
    const output = solve(input, { ...RULE, start: probes[index].end });
    total -= [0, 8, 10][Math.min(2, countWrong(follow({ input, output })))];
  }
  return total;
}

/** Changes a key, or moves a few keys elsewhere, which keeps most of what they expose. */
function changed(keys: readonly number[], fixed: number): number[] {
  // Only the first keys meet a thumb that has not moved, so they get a third of the tries.
  const at = between(fixed, random() < 0.3 ? 10 : keys.length - 1, random);
  if (random() < 0.5) return keys.with(at, pick(DIGITS, random));
  const rest = [...keys];
  const cut = rest.splice(at, between(1, 8, random));
  return rest.toSpliced(between(fixed, rest.length, random), 0, ...(cut.length < 3 ? randomKeys(cut.length) : cut));
}

/** Probes of these shapes, to go after those that are `settled`. */
function anneal(shapes, settled: Probe[], steps: number): Probe[] {
  let probes = shapes.map(({ length, hand, start }) =>
    measure({ keys: [...keysOf(start), ...randomKeys(length - start.length)], hand }),
  );
  let current = cost([...settled, ...probes]);
  for (let step = 0; step < steps; step++) {
    const index = step % probes.length;
    const { keys, hand } = probes[index];
    const tried = probes.with(index, measure({ keys: changed(keys, shapes[index].start.length), hand }));
    const next = cost([...settled, ...tried]);
    const temperature = 1.5 * 0.03 ** (step / steps);
    if (random() < Math.exp((current - next) / temperature)) [probes, current] = [tried, next];
  }
  const all = [...settled, ...probes];
  const missed = wrong.filter((_, index) => all.every(({ exposed }) => exposed[index] === 0)).length;
  const transitions = new Set(all.flatMap(({ taken }) => taken)).size;
  console.log(`// Misses ${missed} of ${wrong.length} elusive behaviours, and takes ${transitions} transitions.`);
  for (const { keys, hand } of probes) console.log(`{ keys: keysOf('${keys.join('')}'), hand: '${hand}' },`);
  return probes;
}

const steps = Number(values.steps);
anneal(EXTRA_SHAPES, anneal(SHAPES, [], steps), steps / 4);
