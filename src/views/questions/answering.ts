import { InteractionType } from 'discord-api-types/v10';
import { puzzleOf } from '../../course/units.js';
import { answeringText } from '../../i18n/answering.js';
import type { Language } from '../../i18n/language.js';
import { puzzleKindText } from '../../i18n/puzzle-kinds.js';
import type { Judging } from '../../judge/queue.js';
import { stale } from '../../platform/interactions/refusal.js';
import { formReply, type Reply } from '../../platform/interactions/reply.js';
import { formText, type Request } from '../../platform/interactions/request.js';
import { type Button, button, mainButton, type Row, row } from '../../platform/messages/components.js';
import type { Message } from '../../platform/messages/message.js';
import { paragraphsAboveButtons } from '../../platform/messages/reading.js';
import { needsOwnInput } from '../../questions/judge.js';
import { isUsual, type Question } from '../../questions/question.js';
import { answerOrRefuse, findInputOnMessage } from '../trace/input.js';
import { openTraceButton } from '../trace/trace.js';
import { workedSolutionButtons } from './help-buttons.js';
import { viewOf } from './kinds/index.js';
import { pictureButtons } from './puzzles/picture.js';
import { choiceLabels, PROMPT_MARK, promptLine, TASK_MARK } from './question.js';
import { answerFrom, type JudgedTask } from './task-verdict.js';

// What the daily challenge, the quiz and practice share in taking an answer.

/**
 * An answer button's id holds the index of its choice. This value marks the button that opens the form, and the form.
 */
export const TYPED = 9;
/** This value marks the button that shows the question privately, with the member's own input if it is a task. */
export const OWN_TASK = 8;

/** A challenge or an exercise as this bot can take its answer: a task asks for code only if code is run. */
export function asOffered<Asked extends { question: { kind: string } }>(asked: Asked, { isOn }: Judging): Asked {
  const { question } = asked;
  return isOn || question.kind !== 'program' ? asked : { ...asked, question: { ...question, takesNoCode: true } };
}

/** The first row of a question's message: its choices, or the one button that opens the form. */
export function answerRow(question: Question, language: Language, idOf: (pick: number) => string, enabled = true): Row {
  if (needsOwnInput(question))
    return row(mainButton(idOf(OWN_TASK), puzzleKindText[language].program.getTask, enabled));
  if (question.choices.length === 0) return row(mainButton(idOf(TYPED), answeringText[language].answer, enabled));
  return row(...choiceLabels(question, language).map((label, index) => button(idOf(index), label, enabled)));
}

/**
 * Opens the answer form. It cannot wait for the database, so it copies the question from the pressed message, and shows
 * the line that says what to type beside the text box.
 */
export function answerForm(request: Request, id: string): Reply {
  const text = answeringText[request.language];
  const lines = paragraphsAboveButtons(request.interaction.message).flatMap((paragraph) => paragraph.split('\n'));
  const prompt = lines.find((line) => line.startsWith(PROMPT_MARK) || line.startsWith(TASK_MARK));
  const form = { id, title: text.answer, question: lines.filter((line) => line !== prompt).join('\n') };
  const input = !prompt && findInputOnMessage(request);
  if (input) return formReply({ ...form, label: text.formLabel(input.keys.length), placeholder: 'LRL…' });
  // The text beside a form's box is not markdown.
  const hint = prompt?.slice(prompt.indexOf(' ') + 1).replaceAll('`', '');
  return formReply({ ...form, label: text.yourAnswer, hint, multiline: prompt?.startsWith(TASK_MARK) });
}

/** The answer that a button or form gives, in the form of `question.answer`. */
export function givenAnswer(request: Request, question: Question, pick: number): string {
  if (question.choices.length === 0 && pick === TYPED) {
    const { typing } = viewOf(question);
    if (typing) return typing.read(question, formText(request), request.language);
    return answerOrRefuse(formText(request), question.answer.length, request.language);
  }
  const choice = question.choices[pick];
  if (choice === undefined) throw stale(request);
  return choice;
}

/**
 * Answers a task's form that holds code or the results of a run, and gives nothing for any other answer. `finish` gets
 * the task with its verdict, and the answer that this counts as. There is none if it costs no try.
 */
export async function replyToProgram(
  request: Request,
  judging: Judging,
  question: Question | undefined,
  finish: (task: JudgedTask, given: string | undefined) => Promise<Message>,
): Promise<Reply | undefined> {
  const { interaction, language } = request;
  if (question?.kind !== 'program' || interaction.type !== InteractionType.ModalSubmit) return undefined;
  const { replyToPaste } = await import('../judge/paste.js');
  return replyToPaste(request, judging, {
    puzzle: puzzleOf(question.unit),
    ownInput: question.lines,
    // A form has the id of the button that opens it.
    again: [
      promptLine(question, language),
      viewOf(question).file?.(question),
      answerRow(question, language, () => interaction.data.custom_id),
    ],
    finish(judged, code) {
      const task = { ...question, judged };
      return finish(task, code === undefined ? undefined : answerFrom(task, code));
    },
  });
}

/** The button under a verdict that opens the question's trace, its picture or its worked solution, if it has one. */
export function traceButtons(question: Question, language: Language, given = question.answer): Button[] {
  if (question.kind === 'program') return workedSolutionButtons(question, language);
  if (!isUsual(question)) {
    const worked = viewOf(question).worked?.(question, given);
    return worked ? pictureButtons(question.unit, worked, language) : [];
  }
  const trace = openTraceButton(question.input, question.deciding, language);
  return [{ ...trace, label: viewOf(question).ownRule?.(language).traceLabel ?? trace.label }];
}
