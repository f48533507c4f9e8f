import { puzzleOf } from '../../../course/units.js';
import { grouped, type Language } from '../../../i18n/language.js';
import { puzzleKindText } from '../../../i18n/puzzle-kinds.js';
import { sayFor } from '../../../i18n/puzzles.js';
import { Refusal } from '../../../platform/interactions/refusal.js';
import { code, quoted, small } from '../../../platform/messages/markdown.js';
import { parseDigits } from '../../../puzzle/parse-digits.js';
import { parseNumber } from '../../../puzzle/parse-number.js';
import { callText, declarationOf } from '../../../puzzle/signature.js';
import { firstDifference } from '../../../puzzle/solver.js';
import { needsOwnInput } from '../../../questions/judge.js';
import { approachBehind, inputFile, type ProgramQuestion } from '../../../questions/program.js';
import { answerOrRefuse } from '../../trace/input.js';
import { exampleCall, isOnUsualKeypad, USUAL_ROWS } from '../puzzles/input.js';
import { describeNumberProblem, textOfApproach, titled, tryNextLine } from '../puzzles/parts.js';
import { isFromCode } from '../task-verdict.js';
import type { View } from './view.js';

/** What the member's file holds. A public post has no file, and says only that there is one. */
function fileLine(question: ProgramQuestion, language: Language): string {
  const text = puzzleKindText[language].program;
  if (needsOwnInput(question)) return text.ownInput;
  const puzzle = puzzleOf(question.unit);
  if (question.isFullSize) return text.fileHolds(sayFor(puzzle, language)('size', { size: grouped(puzzle.fullSize) }));
  const lines = puzzle.input.map((holds) => holds[language]);
  return text.fileHolds(lines.map((line, at) => (lines.length > 1 ? `${'①②③'[at]} ${line}` : line)).join(' '));
}

function task(question: ProgramQuestion, language: Language): string[] {
  const text = puzzleKindText[language];
  const puzzle = puzzleOf(question.unit);
  const { example, edgeExamples, rule, signature } = puzzle;
  return [
    isOnUsualKeypad(puzzle) ? `${rule[language]} ${text.keypad(USUAL_ROWS)}` : rule[language],
    text.program.write(code(declarationOf(signature))),
    ...[example, ...edgeExamples].map((lines) => exampleCall(puzzle, lines)),
    small(fileLine(question, language)),
  ];
}

/** Names the approach behind a wrong answer. It says nothing of the right one. */
function miss(question: ProgramQuestion, language: Language, given: string): string[] {
  if (isFromCode(given)) return [];
  const text = puzzleKindText[language].program;
  const puzzle = puzzleOf(question.unit);
  const { solve, signature } = puzzle;
  const shown = quoted(given, 12);
  const followed = approachBehind(question, given);
  if (!followed) {
    const hasOverflowed = puzzle.largestNumber && given.startsWith('-');
    return [hasOverflowed ? text.negative(shown) : text.unknown(shown, exampleCall(puzzle))];
  }
  const { approach, lines } = followed;
  return [
    text.followed(shown, `**${textOfApproach(question, approach, language).name}**`),
    text.shownBy(code(callText(signature, lines)), code(solve(lines, approach)), code(solve(lines))),
  ];
}

function digitsOrRefuse(typed: string, language: Language): string {
  const text = puzzleKindText[language].program;
  const parsed = parseDigits(typed);
  if (!parsed.problem) return parsed.value;
  const { problem } = parsed;
  throw new Refusal(
    problem.cause === 'stray' ? `${text.amongDigits(quoted(problem.text))} ${text.onlyDigits}` : text.onlyDigits,
  );
}

export const programView: View<ProgramQuestion> = {
  ask: (question, language) => titled(question, language, puzzleOf(question.unit).ask[language]),
  show: task,
  file: (question) =>
    needsOwnInput(question)
      ? undefined
      : { name: 'input.txt', data: Buffer.from(inputFile(question)), contentType: 'text/plain' },
  nameOf: (answer) => quoted(answer, 24),
  lettered: () => false,
  typing: {
    prompt: ({ takesNoCode }, language) => puzzleKindText[language].program[takesNoCode ? 'typeResult' : 'type'],
    read({ unit, answer, lines }, typed, language) {
      // A wrong approach may print what no right answer has, such as a press among the digits. It is still named.
      const { approaches, answers, solve } = puzzleOf(unit);
      if (answers === 'digits' && approaches.some((one) => solve(lines, one) === typed.trim())) return typed.trim();
      if (answers === 'letters') return answerOrRefuse(typed, answer.length, language);
      if (answers === 'digits') return digitsOrRefuse(typed, language);
      const parsed = parseNumber(typed);
      if (!parsed.problem) return parsed.value;
      throw new Refusal(
        `${describeNumberProblem(parsed.problem, language)} ${puzzleKindText[language].numbers.example}`,
      );
    },
    miss,
  },
  explain(question, language, given) {
    const text = puzzleKindText[language].program;
    const puzzle = puzzleOf(question.unit);
    const { answers, about } = puzzle;
    const wrong = answers === 'letters' && !isFromCode(given) ? firstDifference(question.answer, given) : -1;
    return {
      reason: wrong < 0 ? [] : [text.firstWrong(wrong + 1)],
      details: [about[language]],
      recap: [tryNextLine(puzzle, language)],
    };
  },
};
