import { KINDS } from '../src/course/kinds.js';
import { puzzleOf, unitsWith } from '../src/course/units.js';
import { DIFFICULTIES } from '../src/puzzle/difficulty.js';
import { blindTry } from '../src/questions/break.js';
import { questionFor } from '../src/questions/judge.js';
import { makeQuestion } from '../src/questions/make.js';
import { verdictCard } from '../src/views/questions/verdict.js';
import { percentile, report, spread } from './measure.js';
import { random } from './world.js';

const TIMES = 100;

function clocked<Result>(times: number[], work: () => Result): Result {
  const startedAt = performance.now();
  const result = work();
  times.push(performance.now() - startedAt);
  return result;
}

/** The dearest answer to judge. For a task that is one which no approach gives, so that all of them are tried. */
function dearest(question) {
  if (question.kind === 'break') return blindTry(question, random);
  if (question.kind !== 'program')
    return question.choices.find((choice) => choice !== question.answer) ?? question.answer;
  return puzzleOf(question.unit).answers === 'letters' ? 'L'.repeat(question.answer.length) : '7';
}

/** Making each kind of question, and judging it with its verdict, over all its units and difficulties. */
export function questions(scale: number) {
  for (const kind of KINDS) {
    const [making, judging] = [[], []];
    const orders = unitsWith(kind).flatMap((unit) =>
      DIFFICULTIES.map((difficulty) => ({ kind, unit, difficulty, typed: true })),
    );
    for (let round = 0; round < TIMES * scale; round++) {
      for (const order of orders) {
        const stored = clocked(making, () => makeQuestion(order, random));
        const given = dearest(questionFor(stored, '1'));
        clocked(judging, () => verdictCard(questionFor(stored, '1'), given, 'en'));
      }
    }
    report(`${kind}, making`, spread(making), percentile(making, 0.99) < 50);
    report(`${kind}, judging`, spread(judging), percentile(judging, 0.99) < 50);
  }
}
