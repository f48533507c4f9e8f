import type { Language } from '../../i18n/language.js';
import { traceText } from '../../i18n/trace.js';
import { type Hand, labelOf, PHONE, type Place, STAR } from '../../puzzle/keypad.js';
import type { Thumbs } from '../../puzzle/rule.js';
import type { Press } from '../../puzzle/solver.js';

export const THUMB_EMOJI = { L: '👈', R: '👉' };

/** The * keycap would pair with another asterisk as italics, so a look-alike stands in. */
const KEY_EMOJI = new Map(
  PHONE.layout.flat().map((place) => [place, place === STAR ? '✳️' : `${labelOf(place)}\uFE0F\u20E3`]),
);

export function keyEmoji(place: Place): string {
  return KEY_EMOJI.get(place) ?? '';
}

/** Twelve emoji: the keypad with both thumbs on it. */
export function keypadGrid({ left, right }: Thumbs): string {
  const cell = (place: Place): string => {
    if (place === left) return THUMB_EMOJI.L;
    return place === right ? THUMB_EMOJI.R : keyEmoji(place);
  };
  return PHONE.layout.map((places) => places.map(cell).join(' ')).join('\n');
}

export function nearAndFar({ leftDistance, rightDistance }: Press): [number, number] {
  return [Math.min(leftDistance, rightDistance), Math.max(leftDistance, rightDistance)];
}

export function pressReason(press: Press, hand: Hand, language: Language): string {
  const text = traceText[language];
  if (press.reason === 'column') return text.column[press.thumb];
  if (press.reason === 'tie') return text.tie(press.leftDistance, text.handed[hand]);
  return text.nearer(press.thumb, ...nearAndFar(press));
}

export function pressMove(press: Press): string {
  return `${labelOf(press.from)} → ${press.key}`;
}

/** One press on one line, with two emoji and two spans. A bare "4." would start a Markdown list. */
export function pressLine(press: Press, index: number, hand: Hand, language: Language): string {
  const thumb = `${THUMB_EMOJI[press.thumb]} ${press.thumb}`;
  return `\`${index + 1}.\` ${keyEmoji(press.key)} ${thumb} \`${pressMove(press)}\` ${pressReason(press, hand, language)}`;
}
