import { puzzleOf } from '../../../course/units.js';
import type { Language } from '../../../i18n/language.js';
import { puzzleKindText } from '../../../i18n/puzzle-kinds.js';
import { sayFor } from '../../../i18n/puzzles.js';
import { Refusal } from '../../../platform/interactions/refusal.js';
import { code, quoted } from '../../../platform/messages/markdown.js';
import { type BreakQuestion, formOf, withTyped } from '../../../questions/break.js';
import { isRight } from '../../../questions/judge.js';
import { type BreakProblem, parseBreak } from '../../../questions/parse-break.js';
import { describeKeysProblem } from '../../trace/input.js';
import { asPython, ownPadGrid, padGrid, showValues } from '../puzzles/input.js';
import { describeNumberProblem, textOfApproach, titled } from '../puzzles/parts.js';
import { stepsOf } from '../puzzles/steps.js';
import type { View, Worked } from './view.js';

function whatToType(question: BreakQuestion, language: Language): string {
  const { unit, field, most } = question;
  const form = formOf(question);
  if (form === 'text') return sayFor(puzzleOf(unit), language)('prompt', { most });
  return puzzleKindText[language].break.type[form](most, field);
}

function describeProblem({ unit }: BreakQuestion, problem: BreakProblem, language: Language): string {
  const text = puzzleKindText[language].break;
  if (problem.cause === 'keys') return describeKeysProblem(problem.problem, language);
  if (problem.cause === 'number') return describeNumberProblem(problem.problem, language);
  if (problem.cause === 'tooLong') return text.tooLong(problem.length);
  if ('text' in problem) return text[problem.cause](quoted(problem.text));
  return problem.cause === 'nothing' ? text.nothing : (puzzleOf(unit).texts.refused?.[language] ?? text.refused);
}

function approachLine(question: BreakQuestion, language: Language): string {
  return puzzleKindText[language].break.approach(textOfApproach(question, question.approach, language).name);
}

/** The member's own counterexample, or else the one that the question holds. */
function breakingLine(question: BreakQuestion, given: string): string {
  return isRight(question, given) ? given : question.answer;
}

function worked(question: BreakQuestion, given: string): Worked {
  return { lines: withTyped(question, breakingLine(question, given)), approach: question.approach };
}

export const breakView: View<BreakQuestion> = {
  ask: (question, language) => titled(question, language, puzzleKindText[language].break.ask),
  show(question, language) {
    const { unit, lines } = question;
    const puzzle = puzzleOf(unit);
    const { rule, ask } = puzzle;
    return [
      `${rule[language]} ${ask[language]}`,
      ...padGrid(puzzle, lines),
      approachLine(question, language),
      showValues(puzzle, lines),
    ];
  },
  nameOf: code,
  lettered: () => false,
  typing: {
    prompt: whatToType,
    read(question, typed, language) {
      const parsed = parseBreak(question, typed);
      if (!parsed.problem) return parsed.value;
      throw new Refusal(`${describeProblem(question, parsed.problem, language)} ${whatToType(question, language)}`);
    },
    miss(question, language, given) {
      const puzzle = puzzleOf(question.unit);
      const lines = withTyped(question, given);
      return [puzzleKindText[language].break.agrees(showValues(puzzle, lines), code(puzzle.solve(lines)))];
    },
  },
  answerLine: (question, language, given) =>
    puzzleKindText[language].break.oneAnswer(
      code(asPython(puzzleOf(question.unit), question.field, breakingLine(question, given))),
    ),
  worked,
  explain(question, language, given) {
    const { unit, approach } = question;
    const puzzle = puzzleOf(unit);
    const { lines } = worked(question, given);
    const [output, answer] = [puzzle.solve(lines, approach), puzzle.solve(lines)];
    return {
      reason: [
        approachLine(question, language),
        puzzleKindText[language].break.differs(showValues(puzzle, lines), code(output), code(answer)),
      ],
      details: [
        textOfApproach(question, approach, language).fix,
        ...stepsOf(puzzle, lines, language, approach, question.method),
      ],
      recap: ownPadGrid(puzzle, lines),
    };
  },
};
