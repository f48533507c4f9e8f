import type { Language } from '../../../i18n/language.js';
import type { MessageFile } from '../../../platform/messages/message.js';
import type { Lines } from '../../../puzzle/puzzle.js';
import type { Question } from '../../../questions/question.js';

/** Why an answer is right, as lines. */
export interface Reasoning {
  /** The one reason. It must stand alone, as in a quiz's result. */
  reason: string[];
  /** What bears it out, where there is room. */
  details: string[];
  /** A shorter form of the question's input, for when the whole would not fit below the details. */
  recap?: string[];
}

/** The small input that a verdict works through, and the wrong approach that it is about. */
export interface Worked {
  lines: Lines;
  approach: string | undefined;
}

/** For a kind whose typed answer is not simply an L/R string for the keys on show. Such an answer can be tried again. */
export interface Typing<Shown extends Question> {
  /** What to type, in at most 100 characters of plain text. The form repeats it. */
  prompt(question: Shown, language: Language): string;
  /** Gives the text in the form of `question.answer`, or refuses it. */
  read(question: Shown, typed: string, language: Language): string;
  /** What a wrong try is told, with the try as it was read. It must not give the answer away. */
  miss(question: Shown, language: Language, given: string): string[];
}

/** How a kind of question is shown. Each list is of lines. */
export interface View<Shown extends Question> {
  ask(question: Shown, language: Language): string;
  /** What stands under that: the input, once, less what the question hides. */
  show(question: Shown, language: Language): string[];
  /** Any one answer in words, right or wrong. */
  nameOf(answer: string, language: Language, question: Shown): string;
  /** Whether those names are too long for a button. Then the choices get letters, and are listed in the question. */
  lettered(question: Shown): boolean;
  /** What the member downloads. */
  file?(question: Shown): MessageFile | undefined;
  typing?: Typing<Shown>;
  /** Leads the solution, for a kind that has more than one right answer. */
  answerLine?(question: Shown, language: Language, given: string): string;
  /** Why the answer is right. `given` is the member's answer, or else the right one. */
  explain(question: Shown, language: Language, given: string): Reasoning;
  worked?(question: Shown, given: string): Worked;
  /** For a kind that sets the puzzle's rule aside: its own, and a label for the trace, which follows the usual one. */
  ownRule?(language: Language): { reminder: string; traceLabel: string };
}
