import type { CoursePuzzle } from '../../course/content.js';
import { judgeText } from '../../i18n/judge.js';
import { grouped, type Language } from '../../i18n/language.js';
import { sayFor } from '../../i18n/puzzles.js';
import type { Verdict, VerdictOf } from '../../judge/verdict.js';
import { type Button, button } from '../../platform/messages/components.js';
import { code, heading, quoted, small } from '../../platform/messages/markdown.js';
import { COLOUR, type MessageFile, type Part } from '../../platform/messages/message.js';
import { callText, declarationOf, returnedText } from '../../puzzle/signature.js';
import { weightOf } from '../../puzzle/smaller.js';
import type { GuestError } from '../../sandbox/calls.js';
import { showLines } from '../questions/puzzles/input.js';
import { stepsOf } from '../questions/puzzles/steps.js';
import { showPrinted } from './actions.js';
import { adviceOn, adviceText } from './advice.js';

/** A verdict as it is shown. Only code that the bot ran has a `runId`, under which its prints are kept. */
export interface Judged {
  verdict: Verdict;
  runId?: string;
}

type OnInput = VerdictOf<'wrong' | 'error' | 'stuck'>;

/** A longer call comes as a file. */
const LONGEST_CALL = 160;
/** The steps are shown for an input of at most this many characters, if they take at most this many lines. */
const LONGEST_WORKED = 32;
const MOST_STEP_LINES = 11;
/** An input that weighs more than this is not called small, however short it is to write. */
const HEAVIEST_SMALL = 1000;

/** What a program returned or raised. Without the two marks, it cannot make a verdict look passed or unfinished. */
function theirs(text: string, length: number): string {
  return quoted(text.replace(/[✅⏳]/gu, '?'), length);
}

function errorName({ kind }: GuestError): string {
  return /[A-Za-z]+(?:_[a-z]+)*$/.exec(kind.slice(0, 60))?.[0].replaceAll('_', ' ') ?? 'Error';
}

function inputText(puzzle: CoursePuzzle, { lines, entry }: OnInput): string {
  const signature = [puzzle.signature, puzzle.leetCode].find((one) => one && one.name === entry);
  return signature ? callText(signature, lines) : lines.join('\n');
}

function inputLine(puzzle: CoursePuzzle, verdict: OnInput, language: Language): string {
  const input = inputText(puzzle, verdict);
  if (input.length > LONGEST_CALL) return judgeText[language].inFile(verdict.lines.join('').length);
  return verdict.entry ? code(input) : judgeText[language].onInput(showLines(verdict.lines));
}

/** The input that a verdict is about, if it is too long for the message. */
export function failingFile(puzzle: CoursePuzzle, verdict: Verdict): MessageFile | undefined {
  if (!('lines' in verdict)) return undefined;
  const input = inputText(puzzle, verdict);
  if (input.length <= LONGEST_CALL) return undefined;
  return { name: 'failing.txt', data: Buffer.from(`${input}\n`), contentType: 'text/plain' };
}

/** A script that printed nothing did not print `null`. */
function outputOf({ entry, returned }: VerdictOf<'wrong'>): string {
  return !entry && returned === 'null' ? '""' : returned;
}

function expectedLine(puzzle: CoursePuzzle, { lines, isOwnInput }: OnInput, language: Language): string {
  if (isOwnInput) return judgeText[language].ownInput;
  return judgeText[language].expected(quoted(returnedText(puzzle.signature, puzzle.solve(lines)), 64));
}

function causeLines({ signature }: CoursePuzzle, verdict: VerdictOf<'wrong'>, language: Language): string[] {
  const text = judgeText[language];
  const { returned, entry, mistakes, clue } = verdict;
  if (returned === 'null' && (entry || mistakes.length === 0)) return [entry ? text.noReturn : text.noPrint];
  const [type, shape] = signature.returns === 'text' ? (['text', /^"/] as const) : (['number', /^-?\d+$/] as const);
  if (type === 'number' && /^\d+\.\d*[1-9]/.test(returned)) return [text.wrongType.fraction];
  if (entry && !shape.test(returned)) return [text.wrongType[type]];
  const named = mistakes.flatMap(({ name, fix }) => [
    `**${name[language]}**`,
    mistakes.length < 3 ? fix[language] : '',
  ]);
  return [...named, clue?.[language] ?? ''].filter(Boolean);
}

function stepsFor(
  puzzle: CoursePuzzle,
  { lines, approach, mistakes, isOwnInput }: VerdictOf<'wrong'>,
  language: Language,
): string[] {
  if (isOwnInput || lines.join('').length > LONGEST_WORKED) return [];
  const steps = stepsOf(puzzle, lines, language, approach);
  const room = MOST_STEP_LINES + (mistakes.length > 1 ? -3 : mistakes.length === 0 ? 4 : 0);
  const height = (shown: string[]): number =>
    shown
      .join('\n')
      .split('\n')
      .filter((line) => !line.startsWith('```')).length;
  // The steps come in pairs of a caption and a table. Where all are too long, the first pair may still fit.
  return [steps, steps.slice(0, 2)].find((shown) => height(shown) <= room) ?? [];
}

/** The verdict without the right answer's steps: a heading, and the lines under it. */
export function verdictLines(puzzle: CoursePuzzle, { verdict, runId }: Judged, language: Language): string[] {
  const text = judgeText[language];
  const sized = (size: number): string => sayFor(puzzle, language)('size', { size: grouped(size) });
  const errorLines = (error: GuestError): string[] =>
    [error.message && theirs(error.message, 120), adviceText(error, language)].filter((line): line is string => !!line);
  switch (verdict.kind) {
    case 'right': {
      if (!runId) return [heading(text.right), text.ranYourself(verdict.cases)];
      const short = verdict.size < puzzle.fullSize ? [small(text.notFull(sized(puzzle.fullSize)))] : [];
      return [heading(text.right), text.reached(verdict.cases, sized(verdict.size)), ...short];
    }
    case 'wrong':
      return [
        heading(text.wrong),
        inputLine(puzzle, verdict, language),
        expectedLine(puzzle, verdict, language),
        (verdict.entry ? text.returned : text.printedLast)(theirs(outputOf(verdict), 64)),
        ...causeLines(puzzle, verdict, language),
      ];
    case 'error':
      return [
        heading((isFailure(verdict) ? text.error : text.unloadable)(errorName(verdict.error), verdict.error.line)),
        inputLine(puzzle, verdict, language),
        expectedLine(puzzle, verdict, language),
        ...errorLines(verdict.error),
      ];
    case 'stuck': {
      const isLarge = verdict.stopped === 'time' && weightOf(puzzle, verdict.lines) > HEAVIEST_SMALL;
      const why = isLarge ? text.stuckOnLarge : text.stuckBecause[verdict.stopped];
      return [heading(text.stuck), inputLine(puzzle, verdict, language), why];
    }
    case 'slow': {
      const why = verdict.stopped === 'time' ? text.slowTime : text.slowMemory;
      return [heading(text.slow), why(sized(verdict.size), sized(puzzle.fullSize))];
    }
    case 'unloadable':
      return [heading(text.unloadable(errorName(verdict.error), verdict.error.line)), ...errorLines(verdict.error)];
    case 'noSolution':
      return [heading(text.noSolution), text.writeThis(code(declarationOf(puzzle.signature)))];
    case 'unfinished':
      return [heading(text.unfinished), text.sendAgain];
  }
}

export function verdictParts(puzzle: CoursePuzzle, judged: Judged, language: Language): Part[] {
  const { verdict } = judged;
  return [
    verdictLines(puzzle, judged, language),
    verdict.kind === 'wrong' && stepsFor(puzzle, verdict, language),
    failingFile(puzzle, verdict),
  ];
}

/** Whether the program is shown to be wrong. A module that only this sandbox lacks does not show that. */
export function isFailure(verdict: Verdict): boolean {
  return verdict.kind === 'wrong' || (verdict.kind === 'error' && adviceOn(verdict.error) !== 'module');
}

export function colourOf(verdict: Verdict): number {
  return verdict.kind === 'right' ? COLOUR.right : isFailure(verdict) ? COLOUR.wrong : COLOUR.plain;
}

export function printedButtons({ verdict, runId }: Judged, language: Language): Button[] {
  const hasPrinted = runId && 'printed' in verdict && verdict.printed;
  return hasPrinted ? [button(showPrinted.id(runId), judgeText[language].printedButton)] : [];
}
