import { CODE_LANGUAGE_NAMES, type CourseLanguage } from '../../course/code-languages.js';
import type { CoursePuzzle } from '../../course/content.js';
import { harnessText } from '../../i18n/harness.js';
import { judgeText } from '../../i18n/judge.js';
import type { Language } from '../../i18n/language.js';
import { casesToRunYourself } from '../../judge/cases.js';
import { harnessFile } from '../../judge/harness/file.js';
import { mainButton, row } from '../../platform/messages/components.js';
import { code, heading } from '../../platform/messages/markdown.js';
import { COLOUR, card, type Message } from '../../platform/messages/message.js';
import { declarationOf } from '../../puzzle/signature.js';
import { sendCode } from '../../views/judge/actions.js';
import { exampleCall } from '../../views/questions/puzzles/input.js';

/** The file that calls the member's `solution` on the cases, and how to run it. */
export function harnessMessage(puzzle: CoursePuzzle, codeLanguage: CourseLanguage, language: Language): Message {
  const text = judgeText[language];
  const { comments, howToRun } = harnessText[language];
  const file = harnessFile(codeLanguage, puzzle, casesToRunYourself(puzzle), comments);
  return card(
    COLOUR.plain,
    [
      heading(`${puzzle.title[language]} · ${CODE_LANGUAGE_NAMES[codeLanguage]}`),
      text.yourFunction(code(declarationOf(puzzle.signature))),
      exampleCall(puzzle),
    ],
    howToRun[codeLanguage],
    { name: file.name, data: Buffer.from(file.text), contentType: 'text/plain; charset=utf-8' },
    row(mainButton(sendCode.id(puzzle.name), text.pasteResults)),
  );
}
