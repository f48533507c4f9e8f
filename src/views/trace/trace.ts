import { ComponentType } from 'discord-api-types/v10';
import * as z from 'zod';
import type { Language } from '../../i18n/language.js';
import { traceText } from '../../i18n/trace.js';
import { action, buttonIdsOn, wholeNumber } from '../../platform/interactions/action.js';
import { stale } from '../../platform/interactions/refusal.js';
import type { Request } from '../../platform/interactions/request.js';
import { type Button, button, type Row, row } from '../../platform/messages/components.js';
import { code, small } from '../../platform/messages/markdown.js';
import { COLOUR, card, type Message, type MessageFile, plain } from '../../platform/messages/message.js';
import { paragraphsOn } from '../../platform/messages/reading.js';
import { formatInput, HANDS, type Hand, type Input, keysOf } from '../../puzzle/keypad.js';
import { RULE } from '../../puzzle/rule.js';
import { lettersOf, trace } from '../../puzzle/solver.js';
import { inputOnMessage, showInput } from './input.js';
import { keypadGrid, pressLine, pressMove, pressReason } from './press.js';

/** Holds each official example whole, and stays far below the 100 emoji and spans at which clients cut a message. */
export const PAGE_SIZE = 12;

/** With more keys, their list and a verdict would not both fit a message's 4,000 characters. */
const LONGEST_BELOW_VERDICT = 300;

/** The most keys that fit a button's id beside the rest of its state. */
export const KEYS_IN_ID = 80;

/** What is said of a member's own answer, above its trace. */
export interface Verdict {
  isRight: boolean;
  paragraphs: string[];
}

/** Moves the trace to a press. The first part only makes the id unique when two buttons lead to the same press. */
export const stepTrace = action('trace', z.tuple([z.string(), wholeNumber]));
export const traceAsFile = action('trace-file', z.tuple([]));
export const traceAsPicture = action('picture', z.tuple([wholeNumber]));
/** Opens a private trace at a press. With no keys in the id, they are the ones shown on the message. */
export const openTrace = action('open', z.tuple([z.enum(HANDS), wholeNumber, z.string().regex(/^\d*$/)]));

export function openTraceButton(input: Input, index: number, language: Language): Button {
  const digits = input.keys.length <= KEYS_IN_ID ? input.keys.join('') : '';
  return button(openTrace.id(input.hand, index, digits), traceText[language].showTrace);
}

/** The input of the trace that a button sits on. Questions show inputs too, and a forged id must not solve those. */
export function tracedInput(request: Request): Input {
  if (!buttonIdsOn(request.interaction.message).some((id) => id.startsWith(`${stepTrace.name}:`))) throw stale(request);
  return inputOnMessage(request);
}

/** The input behind an `openTraceButton`, if the message does have that button. */
export function openedInput(request: Request, hand: Hand, index: number, digits: string): Input {
  if (!buttonIdsOn(request.interaction.message).includes(openTrace.id(hand, index, digits))) throw stale(request);
  return digits ? { keys: keysOf(digits), hand } : inputOnMessage(request);
}

/** The trace that a button sits on, moved to another press. A verdict above it stays. */
export function steppedMessage(request: Request, index: number): Message {
  const [first, second] = request.interaction.message?.components ?? [];
  const hasVerdict = second && first?.type === ComponentType.Container;
  const verdict = hasVerdict
    ? { isRight: first.accent_color === COLOUR.right, paragraphs: paragraphsOn(first) }
    : undefined;
  return traceMessage(tracedInput(request), request.language, index, verdict);
}

export function pageStart(index: number): number {
  return index - (index % PAGE_SIZE);
}

/** The result, the keypad after the press at `wanted`, and that press's page. By default, the end of the first page. */
export function traceMessage(input: Input, language: Language, wanted = PAGE_SIZE - 1, verdict?: Verdict): Message {
  const text = traceText[language];
  const presses = trace(input);
  const index = Math.min(wanted, presses.length - 1);
  // What is said of a wrong answer leaves room for one press.
  const isBrief = verdict?.isRight === false;
  const start = isBrief ? index : pageStart(index);
  const lines = presses.slice(start, isBrief ? index + 1 : start + PAGE_SIZE).map((press, offset) => {
    const line = pressLine(press, start + offset, input.hand, language);
    return start + offset === index && !isBrief ? `**${line}** ◂` : line;
  });
  const pages = Math.ceil(presses.length / PAGE_SIZE);
  const page = pages > 1 ? ` · ${text.page(pageStart(index) / PAGE_SIZE + 1, pages)}` : '';
  const shown = card(
    COLOUR.plain,
    `**${code(lettersOf(presses))}**\n${showInput(input, isBrief ? LONGEST_BELOW_VERDICT : undefined)}`,
    `${keypadGrid(presses[index]?.after ?? RULE.start)}\n${small(text.position(index + 1, presses.length) + page)}`,
    lines,
    ...traceButtons(index, presses.length - 1, language),
  );
  return verdict ? plain(card(verdict.isRight ? COLOUR.right : COLOUR.wrong, ...verdict.paragraphs), shown) : shown;
}

function traceButtons(index: number, last: number, language: Language): Row[] {
  const text = traceText[language];
  const step = (name: string, label: string, to: number, enabled: boolean): Button =>
    button(stepTrace.id(name, enabled ? to : index), label, enabled);
  const steps = row(
    step('first', '⏮', 0, index > 0),
    step('back', '◀', index - 1, index > 0),
    step('next', '▶', index + 1, index < last),
    step('last', '⏭', last, index < last),
    button(traceAsPicture.id(index), text.picture),
  );
  if (last < PAGE_SIZE) return [steps];
  const start = pageStart(index);
  const paging = row(
    step('page-back', text.previousPage, start - PAGE_SIZE, start > 0),
    step('page-next', text.nextPage, start + PAGE_SIZE, start + PAGE_SIZE <= last),
    button(traceAsFile.id(), text.textFile),
  );
  return [steps, paging];
}

export function traceFile(input: Input, language: Language): MessageFile {
  const presses = trace(input);
  const lines = presses.map(
    (press, index) =>
      `${String(index + 1).padStart(4)}.  ${press.thumb}  ${pressMove(press)}  ${pressReason(press, input.hand, language)}`,
  );
  const data = Buffer.from([formatInput(input), lettersOf(presses), '', ...lines, ''].join('\n'));
  return { name: 'keypad-trace.txt', contentType: 'text/plain; charset=utf-8', data };
}
