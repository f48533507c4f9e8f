import type { Difficulty } from '../../src/puzzle/difficulty.js';
import { drawText, fits, type Lines, namesOf, type Puzzle } from '../../src/puzzle/puzzle.js';
import { firstFound, pick, type Random, shuffled } from '../../src/puzzle/random.js';
import { steps } from './explain.js';
import { APPROACHES, type Approach, digitsAfter } from './solver.js';

// Cursor keys: a digit goes in at the cursor, `<` and `>` move it, and `-` deletes the digit to its left. Give the display.

const DIGITS = '0123456789';

function accepts(lines: Lines): boolean {
  return fits(lines, /^[\d<>-]+$/) && digitsAfter(lines[0] ?? '') !== '';
}

function accepted(draw: () => string): Lines {
  return firstFound(() => {
    const lines = [draw()];
    return accepts(lines) ? lines : undefined;
  });
}

/** How many digits are typed, and how many of them are followed by an edit. */
const SIZES: Record<Difficulty, { digits: number; edits: number }> = {
  easy: { digits: 6, edits: 3 },
  normal: { digits: 7, edits: 4 },
  hard: { digits: 9, edits: 5 },
};

const EDITS = ['<', '<', '<<', '<<', '<<<', '>', '>>', '-', '<-', '>-'];

/** No digit comes twice, so that each can be followed by eye. */
function drawSmall(difficulty: Difficulty, random: Random): string {
  const size = SIZES[difficulty];
  const [first, ...digits] = shuffled([...DIGITS], random).slice(0, size.digits);
  const edited = shuffled(digits, random).slice(0, size.edits);
  return first + digits.map((digit) => (edited.includes(digit) ? digit + pick(EDITS, random) : digit)).join('');
}

/** With these the cursor often meets both ends. */
const WANDERING = [...`${DIGITS}<<<<>>>>--`];
/** With these the digits pile up behind the cursor, which is where an insert in the middle costs most. */
const BACKING = [...`${DIGITS.repeat(3)}${'<'.repeat(26)}>-`];
const WANDERING_PRESSES = 200;

function drawSized(size: number, random: Random): string {
  const first = Math.min(size, WANDERING_PRESSES);
  return drawText(first, WANDERING, random) + drawText(size - first, BACKING, random);
}

const TASK_SIZE = 3000;
const approaches = namesOf(APPROACHES);

/** Each approach gives an answer of its own. So the right one starts with 0, and the cursor meets both ends. */
function drawTask(random: Random): Lines {
  return firstFound(() => {
    const presses = drawText(TASK_SIZE, WANDERING, random);
    const answer = digitsAfter(presses);
    if (!answer.startsWith('0')) return undefined;
    const answers = new Set([answer, ...approaches.map((approach) => digitsAfter(presses, approach))]);
    return answers.size > approaches.length ? [presses] : undefined;
  });
}

export const puzzle: Puzzle<Approach> = {
  fields: ['presses'],
  answers: 'digits',
  alphabet: [...`${DIGITS}<>-`],
  approaches,
  tempting: 'ignoresArrows',
  codeOnly: [
    'passesStart',
    'keepsIndex',
    'takesBottom',
    'copiesDigit',
    'typesBlocked',
    'rightReversed',
    'dropsRight',
    'dropsZeros',
    'typesNewline',
  ],
  readsFile: ['typesNewline'],
  accepts,
  solve: ([presses = ''], ...wrong) => digitsAfter(presses, ...wrong),
  example: ['12<3>4<<-'],
  edgeExamples: [['-<07>>5<'], ['10<<<-9']],
  small: (difficulty, random) => accepted(() => drawSmall(difficulty, random)),
  large: drawTask,
  signature: { name: 'solution', parameters: [{ name: 'presses', type: 'text', line: 0 }], returns: 'text' },
  edges: [['0'], ['007'], ['<1'], ['>1'], ['-1'], ['1<'], ['1<-'], ['1--2'], ['1<<2'], ['1><2'], ['123<<<>>>>4']],
  sized: (size, random) => accepted(() => drawSized(size, random)),
  fullSize: 1_000_000,
  traps: [
    { approach: 'overwrites', difficulty: 'easy', field: 'presses', most: 4 },
    { approach: 'deletesLast', difficulty: 'easy', field: 'presses', most: 5 },
    { approach: 'deletesLast', difficulty: 'normal', field: 'presses', most: 4 },
    { approach: 'rightReversed', difficulty: 'normal', field: 'presses', most: 4 },
    { approach: 'passesEnd', difficulty: 'hard', field: 'presses', most: 4 },
    { approach: 'takesBottom', difficulty: 'hard', field: 'presses', most: 5 },
  ],
  steps,
  methods: ['cursor'],
};
