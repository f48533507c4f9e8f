import * as z from 'zod';
import { KINDS } from '../../course/kinds.js';
import { UNITS, unitNamed } from '../../course/units.js';
import { answeringText } from '../../i18n/answering.js';
import { kindName } from '../../i18n/kinds.js';
import type { Language } from '../../i18n/language.js';
import { practiceText } from '../../i18n/practice.js';
import { questionsText } from '../../i18n/questions.js';
import { action, snowflake, wholeNumber } from '../../platform/interactions/action.js';
import { button, mainButton, row } from '../../platform/messages/components.js';
import { small } from '../../platform/messages/markdown.js';
import { COLOUR, card, DIVIDER, type Message } from '../../platform/messages/message.js';
import { DIFFICULTIES } from '../../puzzle/difficulty.js';
import type { Question } from '../../questions/question.js';
import { headed, unitLabel } from '../../views/lessons.js';
import { answerRow, traceButtons } from '../../views/questions/answering.js';
import { helpButtons, moreButtons, workedSolutionButtons } from '../../views/questions/help-buttons.js';
import { questionParts } from '../../views/questions/question.js';
import { tryAgainCard, verdictCard } from '../../views/questions/verdict.js';
import type { Preference } from './choose.js';
import { lessonsAhead, lessonsToPass, type Progress } from './progress.js';
import type { Exercise, Judged } from './store.js';

const Kind = z.enum([...KINDS, 'mixed']);
const Difficulty = z.enum([...DIFFICULTIES, 'auto']);
const Unit = z.enum(UNITS).optional();

export const nextQuestion = action('practice-next', z.tuple([Kind, Difficulty, Unit]));
/** The program of a unit that is mastered. The member then goes on as before. */
export const offeredProgram = action('practice-program', z.tuple([z.enum(UNITS), Difficulty, Unit]));
export const answerQuestion = action('practice', z.tuple([snowflake, Kind, Difficulty, wholeNumber, Unit]));

/** In place of a choice's index: the member stops trying, and asks for the solution. */
export const GIVE_UP = 7;

function nextId({ kind, difficulty, unit }: Preference): string {
  return nextQuestion.id(kind, difficulty, unit);
}

export function answerId(id: string, { kind, difficulty, unit }: Preference, pick: number): string {
  return answerQuestion.id(id, kind, difficulty, pick, unit);
}

function footerOf({ difficulty }: Question, language: Language): string {
  const text = practiceText[language];
  return small([text.title, questionsText[language].difficulties[difficulty], text.unranked].join(' · '));
}

/** Shows a practice question. Its buttons carry `after`, from which the next question is chosen. */
export function exerciseMessage(
  id: string,
  { question, item }: Exercise,
  after: Preference,
  language: Language,
): Message {
  return card(
    COLOUR.plain,
    ...headed(kindName(question.kind, language), item, language),
    ...questionParts(question, language),
    answerRow(question, language, (pick) => answerId(id, after, pick)),
    DIVIDER,
    footerOf(question, language),
    row(
      button(nextId(after), practiceText[language].skip),
      ...moreButtons(item?.name, language),
      ...helpButtons(question, language),
      ...workedSolutionButtons(question, language),
    ),
  );
}

export function judgedMessage(id: string, judged: Judged, after: Preference, language: Language): Message {
  const text = practiceText[language];
  const { question, given, mastered, toWrite } = judged;
  if (!judged.isOver) {
    const again = answerRow(question, language, (pick) => answerId(id, after, pick)).components;
    // A task stays open once its solution is seen, so that the member can still write it and have it judged.
    const [solution = button(answerId(id, after, GIVE_UP), answeringText[language].solution)] = workedSolutionButtons(
      question,
      language,
    );
    const help = [...moreButtons(judged.lesson, language), ...helpButtons(question, language)];
    return tryAgainCard(question, given, language, '', row(...again, solution, ...help));
  }
  const offer = toWrite ? [button(offeredProgram.id(toWrite, after.difficulty, after.unit), text.writeProgram)] : [];
  return verdictCard(
    question,
    given,
    language,
    mastered ? text.mastered(unitLabel(mastered, language)) : footerOf(question, language),
    row(mainButton(nextId(after), text.next), ...traceButtons(question, language, given), ...offer),
  );
}

export function progressLines(progress: Progress, language: Language): string[] {
  const text = practiceText[language];
  const { programs } = progress;
  const units = UNITS.map((unit) => {
    const all = lessonsToPass(unit).length;
    const passed = all - lessonsAhead(progress, unit).length;
    return `${unitNamed(unit).title[language]} ${passed}/${all}${programs.includes(unit) ? ' 💻' : ''}`;
  });
  const notes = programs.length > 0 ? [text.programKey, text.onlyYou] : [text.onlyYou];
  return [`**${text.progress}**`, units.join(' · '), small(notes.join(' · '))];
}
