import { puzzleOf } from '../../course/units.js';
import { answeringText } from '../../i18n/answering.js';
import { judgeText } from '../../i18n/judge.js';
import type { Language } from '../../i18n/language.js';
import { button, type Row, rows } from '../../platform/messages/components.js';
import { heading, small } from '../../platform/messages/markdown.js';
import { COLOUR, card, type Message, type Part } from '../../platform/messages/message.js';
import { isRight } from '../../questions/judge.js';
import type { ProgramQuestion } from '../../questions/program.js';
import { isUsual, type Question } from '../../questions/question.js';
import { runYourself } from '../judge/actions.js';
import { colourOf, failingFile, printedButtons, verdictLines, verdictParts } from '../judge/verdict.js';
import { showInput } from '../trace/input.js';
import { KEYS_IN_ID } from '../trace/trace.js';
import { viewOf } from './kinds/index.js';
import { answerText, promptLine, questionText } from './question.js';
import { judgedIn } from './task-verdict.js';

// Judging an answer, and showing why.

/** An input for the member's own program. Its answers take a good part of a phone's screen. */
export function isLong(question: Question): boolean {
  return isUsual(question) && question.input.keys.length > KEYS_IN_ID;
}

function answerLine(question: Question, language: Language, given = question.answer): string {
  const own = viewOf(question).answerLine?.(question, language, given);
  return own ?? answeringText[language].answerIs(answerText(question, question.answer, language));
}

/** The right answer and the one reason, for a message that has more to show. */
export function briefSolutionText(question: Question, language: Language): string {
  const { reason } = viewOf(question).explain(question, language, question.answer);
  return [answerLine(question, language), ...reason].join('\n');
}

/**
 * The right answer, the reason, and the input that the reason speaks of. If `given` is wrong, its mistake is explained.
 */
export function solutionParagraphs(question: Question, language: Language, given = question.answer): string[] {
  const view = viewOf(question);
  const { reason, details, recap } = view.explain(question, language, given);
  // A long input must be shown here, since the trace button reads the keys back from the message.
  const below =
    isUsual(question) && isLong(question)
      ? [[showInput(question.input, KEYS_IN_ID)]]
      : [details, recap ?? view.show(question, language)];
  return [[answerLine(question, language, given), ...reason], ...below]
    .map((lines) => lines.join('\n'))
    .filter(Boolean);
}

/** Right or wrong, and a wrong answer as it was read. */
export function judgement(question: Question, given: string | undefined, language: Language): string {
  const text = answeringText[language];
  if (given === undefined) return heading(text.unanswered);
  const judged = judgedIn(question, given);
  if (judged && question.kind === 'program') return verdictLines(puzzleOf(question.unit), judged, language).join('\n');
  if (isRight(question, given)) return heading(text.right);
  const repeated = isLong(question) ? [] : [text.given(answerText(question, given, language))];
  return [heading(text.wrong), ...(viewOf(question).typing?.miss(question, language, given) ?? repeated)].join('\n');
}

/** The judgement, with the file of a failing input that it speaks of. */
export function feedbackParts(question: Question, given: string | undefined, language: Language): Part[] {
  const judged = judgedIn(question, given);
  const file = judged && question.kind === 'program' && failingFile(puzzleOf(question.unit), judged.verdict);
  return [judgement(question, given, language), file];
}

/** Whether an unranked try is a wrong one that deserves another before the solution is shown. */
export function mayTryAgain(question: Question, given: string): boolean {
  return viewOf(question).typing !== undefined && !isRight(question, given);
}

/** A try at a task that has not solved it. The task is long, so only its file comes again. */
function taskAgainCard(
  task: ProgramQuestion,
  given: string,
  language: Language,
  note: string,
  { components }: Row,
): Message {
  const text = judgeText[language];
  const puzzle = puzzleOf(task.unit);
  const judged = judgedIn(task, given);
  const again = [promptLine(task, language), viewOf(task).file?.(task)];
  if (!judged) {
    const findFailing = button(runYourself.id(puzzle.name, undefined), text.findFailing);
    return card(COLOUR.wrong, [judgement(task, given, language), note], ...again, ...rows(...components, findFailing));
  }
  const buttons = rows(...components, ...printedButtons(judged, language));
  // Only results from the member's machine are right without solving the task.
  const { verdict } = judged;
  if (verdict.kind === 'right') {
    return card(COLOUR.plain, [text.ranYourself(verdict.cases), text.nowTheTask, note], ...again, ...buttons);
  }
  const notes = small([given ? '' : text.costsNoTry, note].filter(Boolean).join(' '));
  return card(
    colourOf(verdict),
    ...verdictParts(puzzle, judged, language),
    (note || !given) && notes,
    ...again,
    ...buttons,
  );
}

/** A wrong try with no solution, and the question again. `given` is empty if what was sent cost no try. */
export function tryAgainCard(
  question: Question,
  given: string,
  language: Language,
  note: string,
  buttons: Row,
): Message {
  if (question.kind === 'program') return taskAgainCard(question, given, language, note, buttons);
  return card(COLOUR.wrong, [judgement(question, given, language), note], questionText(question, language), buttons);
}

/** Leads with right or wrong and the one reason. Titles, scores and buttons go `below`. */
export function verdictCard(
  question: Question,
  given: string | undefined,
  language: Language,
  ...below: Part[]
): Message {
  const colour = given !== undefined && isRight(question, given) ? COLOUR.right : COLOUR.wrong;
  return card(
    colour,
    ...feedbackParts(question, given, language),
    ...solutionParagraphs(question, language, given),
    ...below,
  );
}
