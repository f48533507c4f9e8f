import { describeClue } from '../i18n/clues.js';
import { describeMistake } from '../i18n/generated-mistakes.js';
import { judgeText } from '../i18n/judge.js';
import { diagnose, type Evidence, evidenceOf, inputsAskedBy, withPaste } from '../puzzle/diagnosis/diagnose.js';
import type { AnyMistake } from '../puzzle/diagnosis/explain.js';
import { EXTRA_PROBES, PROBES } from '../puzzle/diagnosis/probes.js';
import type { Run as LetterRun } from '../puzzle/diagnosis/program.js';
import type { Input } from '../puzzle/keypad.js';
import { inputOf, type Lines, type Puzzle } from '../puzzle/puzzle.js';
import { type Cause, inBoth, mistakeFrom } from './mistakes.js';
import { answerOf, type Run } from './runs.js';

const MOST_ROUNDS = 4;

/** Gives nothing if any of the runs returned something other than letters. */
function asLetters(puzzle: Puzzle, runs: readonly Run[]): LetterRun[] | undefined {
  const read = runs.map((run) => ({ input: inputOf(run.lines), output: answerOf(puzzle, run) ?? '?' }));
  return read.every(({ output }) => /^[LR]*$/.test(output)) ? read : undefined;
}

function causeIn(evidence: Evidence): Cause {
  const diagnosis = diagnose({ ...evidence, pastes: Number.POSITIVE_INFINITY });
  if (diagnosis.kind === 'unknown' && diagnosis.clue) {
    const { clue } = diagnosis;
    return { mistakes: [], clue: inBoth((language) => describeClue(clue, language)) };
  }
  if (diagnosis.kind !== 'explained') return { mistakes: [] };
  const [first, twin]: (readonly AnyMistake[])[] = diagnosis.explanations;
  const mistakes = (first ?? []).map((mistake) => mistakeFrom((language) => describeMistake(mistake, language)));
  if (!twin) return { mistakes };
  // No input tells the two apart, so the member is told of both.
  const names = (language: 'en' | 'ko'): string => twin.map((one) => describeMistake(one, language).name).join(' + ');
  return { mistakes, clue: inBoth((language) => judgeText[language].orElse(names(language))) };
}

/** The usual keypad's own diagnosis, which knows thousands of mistakes. It may have more inputs run to tell them apart. */
export async function usualCauseOf(
  puzzle: Puzzle,
  seen: readonly Run[],
  run: (inputs: Lines[]) => Promise<Run[]>,
): Promise<Cause> {
  const ask = async (inputs: readonly Input[]): Promise<LetterRun[] | undefined> =>
    asLetters(puzzle, await run(inputs.map(({ hand, keys }) => [hand, keys.join('')])));
  const [probed, others] = [await ask([...PROBES, ...EXTRA_PROBES]), asLetters(puzzle, seen)];
  if (!probed || !others) return { mistakes: [] };

  let evidence = evidenceOf([...probed, ...others]);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    // Counted as a second paste: a first is also searched for thumbs kept between calls, which fresh globals rule out.
    const inputs = inputsAskedBy(diagnose({ ...evidence, pastes: 2 }));
    const more = inputs.length > 0 && (await ask(inputs));
    if (!more) break;
    evidence = withPaste(evidence, more);
  }
  return causeIn(evidence);
}
