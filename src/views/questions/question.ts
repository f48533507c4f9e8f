import type { Language } from '../../i18n/language.js';
import type { Part } from '../../platform/messages/message.js';
import { needsOwnInput } from '../../questions/judge.js';
import type { Question } from '../../questions/question.js';
import { viewOf } from './kinds/index.js';
import { letterOf } from './parts.js';

/** What is asked, with its input and choices. The puzzle's rule is behind a button, but a kind's own is said here. */
export function questionText(question: Question, language: Language): string {
  const view = viewOf(question);
  const listed = view.lettered(question)
    ? question.choices.map((choice) => answerText(question, choice, language))
    : [];
  const ownRule = view.ownRule ? [view.ownRule(language).reminder] : [];
  return [
    `**${view.ask(question, language)}**`,
    ...view.show(question, language),
    ...listed,
    ...ownRule,
    ...promptLine(question, language),
  ].join('\n');
}

export function questionParts(question: Question, language: Language): Part[] {
  return [questionText(question, language), viewOf(question).file?.(question)];
}

/** What a task asks, how to answer it and its file, without its rule and examples. */
export function taskRecap(task: Question, language: Language): Part[] {
  const view = viewOf(task);
  return [[`**${view.ask(task, language)}**`, ...promptLine(task, language)], view.file?.(task)];
}

/** Starts the line that says what to type. The form finds it by this, as it cannot wait for the database. */
export const PROMPT_MARK = '✏️ ';
/** The same for a task, whose form has room for code. */
export const TASK_MARK = '💻 ';

export function promptLine(question: Question, language: Language): string[] {
  const prompt = !needsOwnInput(question) && viewOf(question).typing?.prompt(question, language);
  return prompt ? [(question.kind === 'program' ? TASK_MARK : PROMPT_MARK) + prompt] : [];
}

export function choiceLabels(question: Question, language: Language): string[] {
  const view = viewOf(question);
  return question.choices.map((choice) =>
    view.lettered(question) ? letterOf(question, choice) : view.nameOf(choice, language, question),
  );
}

export function answerText(question: Question, answer: string, language: Language): string {
  const view = viewOf(question);
  const name = view.nameOf(answer, language, question);
  return view.lettered(question) && question.choices.length > 0 ? `${letterOf(question, answer)}. ${name}` : name;
}
