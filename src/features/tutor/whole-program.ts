import type { CoursePuzzle } from '../../course/content.js';
import type { Language } from '../../i18n/language.js';
import { taskHelpText } from '../../i18n/task-help.js';
import { heading } from '../../platform/messages/markdown.js';
import { COLOUR, card, type Message } from '../../platform/messages/message.js';
import { paragraphsOn, type Readable } from '../../platform/messages/reading.js';
import { blockOrFile } from './code.js';

const ROOM = 29;

/** The program around the function that a `line` question's message shows, unless its listing has been removed. */
export function wholeProgramMessage(
  puzzle: CoursePuzzle,
  name: string,
  question: Readable | undefined,
  language: Language,
): Message | undefined {
  const listing = puzzle.listings.find((one) => one.name === name);
  // A lesson may have code too, and stands above its question.
  const shown = [
    ...paragraphsOn(question)
      .join('\n')
      .matchAll(/```py\n(.*?)\n```/gs),
  ].at(-1)?.[1];
  if (!listing || !shown) return undefined;
  const program = [...listing.before, shown, ...listing.after].join('\n');
  return card(COLOUR.plain, heading(taskHelpText[language].wholeProgram), blockOrFile(program, 'python', ROOM));
}
