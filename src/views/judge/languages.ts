import { CODE_LANGUAGE_NAMES, CODE_LANGUAGES, COURSE_LANGUAGES } from '../../course/code-languages.js';
import { USUAL_PUZZLE } from '../../course/units.js';
import { judgeText } from '../../i18n/judge.js';
import type { Language } from '../../i18n/language.js';
import { chunks } from '../../lists.js';
import { button, row } from '../../platform/messages/components.js';
import { heading } from '../../platform/messages/markdown.js';
import { COLOUR, card, type Message } from '../../platform/messages/message.js';
import { runYourself } from './actions.js';

/** Leads to the way that works in every language. `lead` says why the member is here. */
export function languagesMessage(puzzle: string, language: Language, lead?: string): Message {
  const text = judgeText[language];
  const offered = puzzle === USUAL_PUZZLE ? CODE_LANGUAGES : COURSE_LANGUAGES;
  const buttons = offered.map((one) => button(runYourself.id(puzzle, one), CODE_LANGUAGE_NAMES[one]));
  const rows = chunks(buttons, COURSE_LANGUAGES.length).map((group) => row(...group));
  return card(COLOUR.plain, [heading(text.runYourself), lead, text.whichLanguage], ...rows);
}
