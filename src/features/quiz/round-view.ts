import { answeringText } from '../../i18n/answering.js';
import type { Language } from '../../i18n/language.js';
import { quizText } from '../../i18n/quiz.js';
import { type Button, row } from '../../platform/messages/components.js';
import { heading, quoted, quotedBlock } from '../../platform/messages/markdown.js';
import { COLOUR, card, type Message, type Part } from '../../platform/messages/message.js';
import { isUsual, type Question } from '../../questions/question.js';
import { traceButtons } from '../../views/questions/answering.js';
import { helpButtons } from '../../views/questions/help-buttons.js';
import { answerText, choiceLabels, questionText } from '../../views/questions/question.js';
import { briefSolutionText, solutionParagraphs, verdictCard } from '../../views/questions/verdict.js';
import { traceMessage } from '../../views/trace/trace.js';
import type { FileQuestion, QuizQuestion } from './state.js';

/** All that a quiz shows of a question, whether it is the course's or from a file. A `pick` is a choice's index. */
export interface RoundView {
  question(): string;
  labels(): string[];
  helpButtons(): Button[];
  answer(pick: number): string;
  briefSolution(): string;
  solutionLabel(): string;
  solution(): Message;
  /** Reviews a wrong pick, or a round that was left out. `turns` go to the other misses. */
  miss(pick: number | undefined, note: Part, turns: Button[]): Message;
}

function courseView(question: Question, language: Language): RoundView {
  return {
    question: () => questionText(question, language),
    labels: () => choiceLabels(question, language),
    helpButtons: () => helpButtons(question, language),
    answer: (pick) => answerText(question, question.choices[pick] ?? '', language),
    briefSolution: () => briefSolutionText(question, language),
    solutionLabel() {
      const [trace] = isUsual(question) ? traceButtons(question, language) : [];
      return trace?.label ?? answeringText[language].solution;
    },
    solution() {
      if (isUsual(question)) return traceMessage(question.input, language, question.deciding);
      return card(COLOUR.plain, ...solutionParagraphs(question, language), row(...traceButtons(question, language)));
    },
    miss(pick, note, turns) {
      const given = pick === undefined ? undefined : question.choices[pick];
      return verdictCard(question, given, language, note, row(...turns, ...traceButtons(question, language, given)));
    },
  };
}

/** A member's text is only ever shown as code, in which Discord forms no markup, link or mention. */
function fileView({ text, choices, right, explanation }: FileQuestion, language: Language): RoundView {
  const words = answeringText[language];
  const labels = [...'ABCD'].slice(0, choices.length);
  const answer = (pick: number): string => {
    const choice = choices[pick] ?? '';
    return /[\r\n]/.test(choice)
      ? `${labels[pick]}.\n${quotedBlock(choice)}`
      : `${labels[pick]}. ${quoted(choice, Infinity)}`;
  };
  const asked = text ? quotedBlock(text) : quizText[language].erasedQuestions;
  const briefSolution = [...right.map((pick) => words.answerIs(answer(pick))), explanation && quotedBlock(explanation)]
    .filter(Boolean)
    .join('\n');
  return {
    question: () => [asked, ...choices.map((_, pick) => answer(pick))].join('\n'),
    labels: () => labels,
    helpButtons: () => [],
    answer,
    briefSolution: () => briefSolution,
    solutionLabel: () => words.solution,
    solution: () => card(COLOUR.plain, asked, briefSolution),
    miss(pick, note, turns) {
      const judgement =
        pick === undefined ? heading(words.unanswered) : [heading(words.wrong), words.given(answer(pick))];
      return card(COLOUR.wrong, judgement, asked, briefSolution, note, row(...turns));
    },
  };
}

export function roundView(question: QuizQuestion, language: Language): RoundView {
  return question.kind === 'file' ? fileView(question, language) : courseView(question, language);
}
