import { chooseUnit, puzzleOf } from '../course/units.js';
import { failsOn, shrunk } from '../puzzle/counterexample.js';
import type { Difficulty } from '../puzzle/difficulty.js';
import { DIGITS, keysOf } from '../puzzle/keypad.js';
import {
  brokenLineOf,
  drawText,
  LETTERS,
  type Lines,
  lineOf,
  type Puzzle,
  type Trap,
  type TypedField,
} from '../puzzle/puzzle.js';
import { between, firstFound, pick, type Random, shuffled } from '../puzzle/random.js';
import type { Maker, OnPuzzle, Order } from './maker.js';

/** `lines` has the typed line empty. `answer` is one line that breaks the approach, of the many that may. */
export interface BreakQuestion extends OnPuzzle {
  kind: 'break';
  approach: string;
  field: TypedField;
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
  const rare = puzzle.rare?.[approach];
  return firstFound(() => {
    const lines = (trap.given?.(random) ?? puzzle.small('easy', random)).with(index, '');
    const setting = { unit, lines, field, most };
    if (exampleBreaks(setting, approach)) return undefined;
    const enough = trap.luckVaries ? MOST_LUCKY + 1 : 1;
    const lucky: Lines[] = [];
    for (let tries = 0; tries < BLIND_TRIES && lucky.length < enough; tries++) {
      const tried = withTyped(setting, blindTry(setting, random));
      if (failsOn(puzzle, approach, tried)) lucky.push(tried);
    }
    if (lucky.length > MOST_LUCKY) return undefined;
    const found = lucky[0] ?? (rare && lines.with(index, pick(rare, random)[index] ?? ''));
    if (!found || !failsOn(puzzle, approach, found)) return undefined;
    const answer = shrunk(puzzle, approach, found, index)[index] ?? '';
    return { kind: 'break', difficulty, ...setting, approach, choices: [], answer };
  });
}

/** Whether the example behind **Rule** could be copied as the answer. */
function exampleBreaks(setting: Setting, approach: string): boolean {
  const puzzle = puzzleOf(setting.unit);
  const digits = lineOf(puzzle, puzzle.example, 'digits') ?? '';
  if (setting.field !== 'digits' || digits.length > setting.most) return false;
  const sound = soundDigits(setting);
  return keysOf(digits).every((key) => sound.includes(key)) && failsOn(puzzle, approach, withTyped(setting, digits));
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

/** What a member might type without thinking. */
export function blindTry(setting: Setting, random: Random): string {
  const { field, most } = setting;
  if (field === 'n') return String(between(1, most, random));
  if (field === 'broken') return brokenLineOf(shuffled(DIGITS, random).slice(0, most));
  return drawText(most, field === 'word' ? LETTERS : soundDigits(setting), random);
}
