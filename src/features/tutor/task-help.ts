import { TASK_HELP } from '../../course/bundled-help.js';
import { CODE_LANGUAGE_NAMES, type CourseLanguage, SOLUTION_FILES } from '../../course/code-languages.js';
import type { CoursePuzzle, TaskHelp } from '../../course/content.js';
import { skeletonOf, withComments } from '../../course/worked-code.js';
import type { Language } from '../../i18n/language.js';
import { taskHelpText } from '../../i18n/task-help.js';
import { mainButton, row } from '../../platform/messages/components.js';
import { code, heading, small } from '../../platform/messages/markdown.js';
import { COLOUR, card, type Message, type Part } from '../../platform/messages/message.js';
import { showHint, showWorkedSolution } from '../../views/questions/help-buttons.js';
import { tryNextLine } from '../../views/questions/puzzles/parts.js';
import { blockOrFile, codeFile, languageRow } from './code.js';
import { RUNNERS, runnerText } from './runner.js';

/** Whom the help is for. */
export interface Learner {
  language: Language;
  codeLanguage: CourseLanguage;
  /** Whether the bot runs code in that language. */
  mayPaste: boolean;
}

/** The lines of a screen that the texts and the buttons leave for code. */
const ROOM = 16;

function helpOf({ name }: CoursePuzzle): TaskHelp {
  return TASK_HELP[name] as TaskHelp;
}

function workedCode(puzzle: CoursePuzzle, { language, codeLanguage }: Learner): string {
  const { solutions, comments } = helpOf(puzzle);
  return language === 'ko' ? withComments(solutions[codeLanguage], comments) : solutions[codeLanguage];
}

/** The code, and how to get from it to a solved task. */
function codeParts(puzzle: CoursePuzzle, source: string, { language, codeLanguage, mayPaste }: Learner): Part[] {
  const text = taskHelpText[language];
  if (mayPaste) return [blockOrFile(source, codeLanguage, ROOM), small(text.pasteIt)];
  const { fileName, command } = RUNNERS[codeLanguage];
  return [
    codeFile(SOLUTION_FILES[codeLanguage], source),
    codeFile(fileName, runnerText(codeLanguage, puzzle.signature, text.readsInput)),
    small(text.runIt(code(command))),
  ];
}

/** The hints are numbered from 1. The last is the worked solution without its key lines. */
export function hintMessage(puzzle: CoursePuzzle, number: number, learner: Learner): Message | undefined {
  const { language, codeLanguage } = learner;
  const text = taskHelpText[language];
  const title = text.hints[number - 1];
  if (!title) return undefined;
  const { idea, plan } = helpOf(puzzle);
  const inWords = [idea, plan][number - 1];
  if (inWords) {
    const next = mainButton(showHint.id(puzzle.name, number + 1, undefined), text.nextHint);
    return card(COLOUR.plain, [heading(title), inWords[language]], small(text.free), row(next));
  }
  return card(
    COLOUR.plain,
    [heading(`${title} · ${CODE_LANGUAGE_NAMES[codeLanguage]}`), text.fillIn],
    ...codeParts(puzzle, skeletonOf(workedCode(puzzle, learner), codeLanguage), learner),
    languageRow(codeLanguage, (one) => showHint.id(puzzle.name, number, one)),
  );
}

export function workedSolutionMessage(puzzle: CoursePuzzle, learner: Learner): Message {
  const { language, codeLanguage } = learner;
  return card(
    COLOUR.plain,
    [heading(`${taskHelpText[language].solutionTitle} · ${CODE_LANGUAGE_NAMES[codeLanguage]}`), puzzle.about[language]],
    ...codeParts(puzzle, workedCode(puzzle, learner), learner),
    tryNextLine(puzzle, language),
    languageRow(codeLanguage, (one) => showWorkedSolution.id(puzzle.name, one)),
  );
}
