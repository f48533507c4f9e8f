import { chooseUnit, puzzleOf } from '../course/units.js';
import { counterexample, failsOn, shrunk } from '../puzzle/counterexample.js';
import type { Difficulty } from '../puzzle/difficulty.js';
import { DIGITS } from '../puzzle/keypad.js';
import {
  brokenLineOf,
  drawText,
  type Field,
  type Lines,
  lineOf,
  type Puzzle,
  type Trap,
  typeOf,
} from '../puzzle/puzzle.js';
import { between, firstFound, pick, type Random, shuffled } from '../puzzle/random.js';
import type { Maker, OnPuzzle, Order } from './maker.js';

/** `lines` has the typed line empty. `answer` is one line that breaks the approach, of the many that may. */
export interface BreakQuestion extends OnPuzzle {
  kind: 'break';
  approach: string;
  field: Field;
  most: number;
}

type Setting = Pick<BreakQuestion, 'unit' | 'lines' | 'field' | 'most'>;

export const breakMaker: Maker<BreakQuestion> = {
  make,
  hardToGuess: false,
  alwaysTyped: true,
  seconds: { easy: 120, normal: 240, hard: 600 },
};

const BLIND_TRIES = 60;
/**
 * The most blind tries that may break the approach. It is well under a quarter of them, since so small a sample can
 * underestimate the real chance.
 */
const MOST_LUCKY = 8;

function make({ difficulty, unit: wanted, approach: wantedApproach }: Order, random: Random): BreakQuestion {
  const unit = chooseUnit('break', wanted, random);
  const puzzle = puzzleOf(unit);
  const trap = chooseTrap(puzzle, difficulty, wantedApproach, random);
  const { approach, field, most } = trap;
  const index = puzzle.fields.indexOf(field);
  return firstFound(() => {
    const lines = (trap.given?.(random) ?? puzzle.small('easy', random)).with(index, '');
    const setting = { unit, lines, field, most };
    if (exampleBreaks(setting, approach)) return undefined;
    const enough = trap.luckVaries ? MOST_LUCKY + 1 : 1;
    const lucky: Lines[] = [];
    for (let tries = 0; tries < BLIND_TRIES && lucky.length < enough; tries++) {
      const tried = withTyped(setting, blindTry(setting, random));
      if (puzzle.accepts(tried) && failsOn(puzzle, approach, tried)) lucky.push(tried);
    }
    if (lucky.length > MOST_LUCKY) return undefined;
    const found = lucky[0] ?? lines.with(index, counterexample(puzzle, approach, 'easy', random)[index] ?? '');
    if (!puzzle.accepts(found) || !failsOn(puzzle, approach, found)) return undefined;
    const answer = shrunk(puzzle, approach, found, index)[index] ?? '';
    if (sizeOf(setting, answer) > most) return undefined;
    return { kind: 'break', difficulty, ...setting, approach, choices: [], answer };
  });
}

/** Whether an example, behind **Rule** or in the unit's task, could be copied as the answer. */
function exampleBreaks(setting: Setting, approach: string): boolean {
  const puzzle = puzzleOf(setting.unit);
  return [puzzle.example, ...puzzle.edgeExamples].some((example) => {
    const typed = lineOf(puzzle, example, setting.field) ?? '';
    const lines = withTyped(setting, typed);
    return sizeOf(setting, typed) <= setting.most && puzzle.accepts(lines) && failsOn(puzzle, approach, lines);
  });
}

function chooseTrap({ traps }: Puzzle, difficulty: Difficulty, approach: string | undefined, random: Random): Trap {
  const allowed = traps.filter((trap) => trap.approach === (approach ?? trap.approach));
  const fitting = allowed.filter((trap) => trap.difficulty === difficulty);
  return pick(fitting.length > 0 ? fitting : allowed, random);
}

/** The whole input, with the line that a member typed. */
export function withTyped({ unit, lines, field }: Setting, typed: string): Lines {
  return lines.with(puzzleOf(unit).fields.indexOf(field), typed);
}

/** The digits that a member may type: all but the broken ones. */
export function soundDigits({ unit, lines }: Setting): number[] {
  const broken = lineOf(puzzleOf(unit), lines, 'broken') ?? '';
  return DIGITS.filter((digit) => !broken.includes(String(digit)));
}

/** How a typed line is read: as one of the keypad's own lines, or by its type. */
export type Form = 'digits' | 'broken' | 'number' | 'list' | 'text';

export function formOf({ unit, field }: Pick<Setting, 'unit' | 'field'>): Form {
  if (field === 'digits' || field === 'broken') return field;
  const type = typeOf(puzzleOf(unit), field);
  return type === 'texts' ? 'list' : type === 'text' ? 'text' : 'number';
}

/** What `most` limits in a typed line. */
export function sizeOf(setting: Setting, typed: string): number {
  const form = formOf(setting);
  return form === 'number' ? Number(typed) : form === 'list' ? typed.split(' ').length : typed.length;
}

/** What a member might type without thinking. The rule may not allow it. */
export function blindTry(setting: Setting, random: Random): string {
  const { unit, most } = setting;
  const tries: Record<Form, () => string> = {
    digits: () => drawText(most, soundDigits(setting), random),
    broken: () => brokenLineOf(shuffled(DIGITS, random).slice(0, most)),
    number: () => String(between(1, most, random)),
    list: () => Array.from({ length: most }, () => drawText(between(1, 3, random), DIGITS, random)).join(' '),
    text: () => drawText(most, puzzleOf(unit).alphabet ?? DIGITS, random),
  };
  return tries[formOf(setting)]();
}
