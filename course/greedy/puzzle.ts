import { chunks } from '../../src/lists.js';
import type { Difficulty } from '../../src/puzzle/difficulty.js';
import type { Say, Step } from '../../src/puzzle/explaining.js';
import { altered, drawText, fits, LETTERS, type Lines, namesOf, type Puzzle, sum } from '../../src/puzzle/puzzle.js';
import { between, firstFound, type Random, shuffled } from '../../src/puzzle/random.js';

// Fewest pushes: put the letters on the eight keys 2 to 9 as you like. The k-th letter of a key takes k pushes.

interface Counted {
  letter: string;
  count: number;
}

/** Negative if the first count is the smaller. */
type Ascending = (one: number, other: number) => number;

interface Rule {
  /** The characters that are counted. */
  read(word: string): string;
  ascending: Ascending;
  /** The order in which letters get their places. Letters that compare equal stay in the order first seen. */
  compare(one: Counted, other: Counted, ascending: Ascending): number;
  /** The pushes for the letter at a place in that order, from 0. */
  pushes(place: number): number;
  /** How often a letter is paid for. `most` is the largest count in the word. */
  times(count: number, most: number): number;
  cost(count: number, pushes: number): number;
}

const onKeys = (keys: number): Pick<Rule, 'pushes'> => ({ pushes: (place) => Math.floor(place / keys) + 1 });

const RULE: Rule = {
  read: (word) => word,
  ascending: (one, other) => one - other,
  compare: (one, other, ascending) => ascending(other.count, one.count),
  ...onKeys(8),
  times: (count) => count,
  cost: (count, pushes) => count * pushes,
};

const APPROACHES = {
  firstSeen: { compare: () => 0 },
  rarestFirst: { compare: (one, other, ascending) => ascending(one.count, other.count) },
  alphabetical: { compare: (one, other) => (one.letter < other.letter ? -1 : 1) },
  nineKeys: onKeys(9),
  tenKeys: onKeys(10),
  twelveKeys: onKeys(12),
  sevenKeys: onKeys(7),
  placesFromOne: { pushes: (place) => RULE.pushes(place + 1) },
  firstPushFree: { pushes: (place) => RULE.pushes(place) - 1 },
  firstEightOnly: { pushes: (place) => (place < 8 ? 1 : 0) },
  lettersOnce: { times: () => 1 },
  allAsCommonest: { times: (_count, most) => most },
  addsPushes: { cost: (count, pushes) => count + pushes },
  countsNewline: { read: (word) => `${word}\n` },
  sortsAsText: { ascending: (one, other) => String(one).localeCompare(String(other)) },
} satisfies Record<string, Partial<Rule>>;

type Approach = keyof typeof APPROACHES;

interface Placed extends Counted {
  cost: number;
}

/** Each letter of the word, in the order of placing. */
function placeLetters(word: string, ...wrong: readonly Approach[]): Placed[] {
  const rule = altered(RULE, APPROACHES, wrong);
  const counts = new Map<string, number>();
  for (const letter of rule.read(word)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return [...counts]
    .map(([letter, count]) => ({ letter, count }))
    .sort((one, other) => rule.compare(one, other, rule.ascending))
    .map(({ letter, count }, place) => ({
      letter,
      count,
      cost: rule.cost(rule.times(count, most), rule.pushes(place)),
    }));
}

/** The letters and their counts, eight to a row, with what each row costs. */
function steps([word = '']: Lines, say: Say): Step[] {
  const code = chunks(placeLetters(word), 8).flatMap((group, index) => {
    const counts = group.map(({ count }) => count);
    const letters = group.map(({ letter, count }) => letter.padStart(String(count).length));
    return [
      letters.join(' '),
      `${counts.join(' ').padEnd(17)}${sum(counts)} × ${index + 1} = ${sum(counts) * (index + 1)}`,
    ];
  });
  return [{ smallText: say('placed') }, { code }];
}

/** A word's length, and the range of how many different letters it has. */
const SIZES: Record<Difficulty, { length: number; letters: [number, number] }> = {
  easy: { length: 17, letters: [9, 16] },
  normal: { length: 22, letters: [9, 18] },
  hard: { length: 30, letters: [11, 20] },
};

/** Some letters are far commoner than others, as in a real text. */
function unevenLetters(random: Random): string[] {
  return LETTERS.flatMap((letter) => Array<string>(between(1, 7, random) ** 2).fill(letter));
}

export const puzzle: Puzzle<Approach> = {
  fields: ['word'],
  answers: 'number',
  alphabet: LETTERS,
  approaches: namesOf(APPROACHES),
  tempting: 'firstSeen',
  codeOnly: ['allAsCommonest', 'addsPushes', 'countsNewline', 'sortsAsText'],
  readsFile: ['countsNewline'],
  accepts: (lines) => fits(lines, /^[a-z]+$/),
  solve: ([word = ''], ...wrong) => String(sum(placeLetters(word, ...wrong).map(({ cost }) => cost))),
  example: ['aabbccddeeffgghhiiiiii'],
  edgeExamples: [['zzz'], ['abcdefghijklmnopq']],
  small(difficulty, random) {
    const size = SIZES[difficulty];
    const letters = shuffled(LETTERS, random).slice(0, between(...size.letters, random));
    const word = [...letters, ...drawText(size.length - letters.length, letters, random)];
    // Equal letters stand together, so that they can be counted at a glance.
    return [word.sort((one, other) => letters.indexOf(one) - letters.indexOf(other)).join('')];
  },
  large(random) {
    return firstFound(() => {
      const word = drawText(5000, unevenLetters(random), random);
      return new Set(word).size === LETTERS.length ? [word] : undefined;
    });
  },
  signature: { name: 'solution', parameters: [{ name: 'word', type: 'text', line: 0 }], returns: 'int' },
  leetCode: { name: 'minimumPushes', parameters: [{ name: 'word', type: 'text', line: 0 }], returns: 'int' },
  edges: [
    ['a'],
    ['z'],
    ['aa'],
    ['abcdefghijklmnopqrrrrrrrrrrss'],
    ...[8, 9, 16, 17, 24, 25, 26].map((count) => [LETTERS.slice(0, count).join('')]),
  ],
  sized: (size, random) => [drawText(size, unevenLetters(random), random)],
  fullSize: 100_000,
  // Text and numbers sort alike until a count reaches 10, and the order matters only from the ninth letter.
  rare: { sortsAsText: [['aaaaaaaaaabbccddeeffgghhii']] },
  traps: [
    { approach: 'nineKeys', difficulty: 'easy', field: 'word', most: 9 },
    { approach: 'firstSeen', difficulty: 'easy', field: 'word', most: 14 },
    { approach: 'firstSeen', difficulty: 'normal', field: 'word', most: 12 },
    { approach: 'alphabetical', difficulty: 'normal', field: 'word', most: 10 },
    { approach: 'firstSeen', difficulty: 'hard', field: 'word', most: 10 },
  ],
  steps,
};
