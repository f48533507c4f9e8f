import {
  CODE_LANGUAGE_NAMES,
  COURSE_LANGUAGES,
  type CourseLanguage,
  FENCES,
  SOLUTION_FILES,
} from '../../course/code-languages.js';
import { button, mainButton, type Row, row } from '../../platform/messages/components.js';
import { codeBlock } from '../../platform/messages/markdown.js';
import type { MessageFile, Part } from '../../platform/messages/message.js';

/** What a phone shows of a code block without wrapping. */
export const WIDEST_CODE = 34;

export function codeFile(name: string, text: string): MessageFile {
  return { name, data: Buffer.from(`${text}\n`), contentType: 'text/plain; charset=utf-8' };
}

/** The code as a block if it fits `room` lines of a phone's screen, and otherwise as a file. */
export function blockOrFile(code: string, language: CourseLanguage, room: number): Part {
  const lines = code.split('\n');
  const fits = lines.length <= room && lines.every((line) => line.length <= WIDEST_CODE);
  return fits ? codeBlock(lines, FENCES[language]) : codeFile(SOLUTION_FILES[language], code);
}

/** A button for each programming language, with the present one marked. */
export function languageRow(present: CourseLanguage, idOf: (language: CourseLanguage) => string): Row {
  return row(
    ...COURSE_LANGUAGES.map((one) => (one === present ? mainButton : button)(idOf(one), CODE_LANGUAGE_NAMES[one])),
  );
}
