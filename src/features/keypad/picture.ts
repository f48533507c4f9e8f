import type { Language } from '../../i18n/language.js';
import { traceText } from '../../i18n/trace.js';
import { type Message, plain } from '../../platform/messages/message.js';
import type { Picture } from '../../puzzle/explaining.js';
import { type Input, labelOf, type Thumb } from '../../puzzle/keypad.js';
import { RULE } from '../../puzzle/rule.js';
import { trace } from '../../puzzle/solver.js';
import { PAGE_SIZE, pageStart } from '../../views/trace/trace.js';
import type { Page, TracePage } from './picture-layout.js';
import type { Painter } from './picture-process.js';

/** The page of the trace that holds the press at `index`. */
export function pageOf(input: Input, index: number): TracePage {
  const presses = trace(input);
  const start = pageStart(Math.min(index, presses.length - 1));
  return {
    before: presses[start - 1]?.after ?? RULE.start,
    presses: presses.slice(start, start + PAGE_SIZE),
    firstNumber: start + 1,
    total: presses.length,
  };
}

function altText({ before, presses, firstNumber }: TracePage, language: Language): string {
  const text = traceText[language];
  const path = (thumb: Thumb): string => {
    const stops = presses.flatMap((press, offset) =>
      press.thumb === thumb ? [text.stop(press.key, firstNumber + offset)] : [],
    );
    return [labelOf(thumb === 'L' ? before.left : before.right), ...stops].join(' → ');
  };
  return text.pictureAlt(path('L'), path('R'));
}

export function traceOf(page: TracePage, language: Language): Picture<Page> {
  const caption = traceText[language].pictureCaption(page.firstNumber, page.firstNumber + page.presses.length - 1);
  return { page, caption, altText: altText(page, language) };
}

export async function pictureMessage({ page, caption, altText }: Picture<Page>, paint: Painter): Promise<Message> {
  return plain(caption, {
    name: 'keypad-trace.png',
    contentType: 'image/png',
    data: await paint(page),
    description: altText,
  });
}
