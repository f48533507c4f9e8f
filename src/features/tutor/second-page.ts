import { SECOND_PAGES } from '../../course/bundled-help.js';
import { type CourseLanguage, FENCES } from '../../course/code-languages.js';
import { PATTERN_MARK } from '../../course/content.js';
import { lessonNamed } from '../../course/lessons.js';
import type { Language } from '../../i18n/language.js';
import { codeBlock, heading } from '../../platform/messages/markdown.js';
import { COLOUR, card, type Message } from '../../platform/messages/message.js';
import { showSecondPage } from '../../views/questions/help-buttons.js';
import { languageRow } from './code.js';

/** What **More** shows, unless the lesson has lost its second page since the button was made. */
export function secondPageMessage(name: string, wanted: CourseLanguage, language: Language): Message | undefined {
  const lesson = lessonNamed(name);
  const page = SECOND_PAGES[name];
  if (!lesson || !page) return undefined;
  const shown = page.pattern[wanted] ? wanted : 'python';
  const pattern = page.pattern[shown];
  const [above = '', below = ''] = page.text[language].split(PATTERN_MARK).map((part) => part.trim());
  return card(
    COLOUR.plain,
    heading(`💡 ${lesson.title[language]}`),
    [above, pattern && codeBlock([pattern], FENCES[shown])],
    below,
    pattern && languageRow(shown, (one) => showSecondPage.id(name, one)),
  );
}
