import { labelOf } from './header.js';

export interface Answer {
  /** 1 for the column "Answer 1" or "A". */
  label: number;
  text: string;
}

/** The indexes of the right answers, under one way to read the cell. */
type Meaning = number[];

/** "2", "2.0", "b", "(B)", "2번", "보기 2", "Answer 2" */
const LABEL = /^(?:answer|option|choice|보기|선택지)? ?\(?(?:0?([1-9])(?:\.0+)?|([a-h]))[.)번]?$/;
const BETWEEN_LABELS = /(?<!answer|option|choice|보기|선택지)(?: and |[ ,;&])+/;
/** "B. Paris" */
const LABEL_AND_TEXT = /^(\(?\w[.)번]) ?(.+)$/;

/** Without case or spacing, and with a number in one spelling. */
function loose(text: string): string {
  const plain = text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
  return /^-?\d{1,15}(\.\d+)?$/.test(plain) ? String(Number(plain)) : plain;
}

function byLabel(word: string, answers: Answer[]): number {
  const [, digit, letter] = LABEL.exec(word) ?? [];
  const character = digit ?? letter;
  return character ? answers.findIndex(({ label }) => label === labelOf(character)) : -1;
}

function byLabels(cell: string, answers: Answer[]): Meaning[] {
  const words = loose(cell.replace(/[①-⑨]/g, ' $& ')).split(BETWEEN_LABELS);
  const indexes = words.filter(Boolean).map((word) => byLabel(word, answers));
  return indexes.length === 0 || indexes.includes(-1) ? [] : [indexes];
}

/** Every answer with this text. One that has it exactly beats those that differ in case or spacing. */
function withText(text: string, answers: Answer[]): number[] {
  const matching = (form: (text: string) => string) =>
    answers.flatMap((answer, index) => (form(answer.text) === form(text) ? [index] : []));
  const exact = matching((text) => text.trim());
  return exact.length > 0 ? exact : matching(loose);
}

function byTexts(cell: string, answers: Answer[]): Meaning[] {
  const whole = withText(cell, answers);
  if (whole.length > 0) return whole.map((index) => [index]);
  // A comma before three digits is inside a number.
  const listed = cell.split(/,(?!\d{3})|[;\n]/).map((part) => withText(part, answers));
  return listed.every((indexes) => indexes.length === 1) ? [listed.flat()] : [];
}

function byLabelAndText(cell: string, answers: Answer[]): Meaning[] {
  const [, label = '', text = ''] = LABEL_AND_TEXT.exec(loose(cell.replace(/^[①-⑨]/, '$&.'))) ?? [];
  const index = byLabel(label, answers);
  return index >= 0 && loose(answers[index]?.text ?? '') === loose(text) ? [[index]] : [];
}

/** Each different thing that the cell of the right answer could mean. A good cell has exactly one. */
export function meaningsOf(cell: string, answers: Answer[], isKahoot: boolean): Meaning[] {
  // Where a comma is the decimal mark, a spreadsheet stores Kahoot's "1,3" as 1.3.
  const meanings =
    isKahoot && /^[1-4]([ ,;.]+[1-4])*$/.test(cell)
      ? byLabels(cell.replaceAll('.', ','), answers)
      : [byLabels, byTexts, byLabelAndText].flatMap((read) => read(cell, answers));
  const sorted = meanings.map((indexes) => [...new Set(indexes)].sort((a, b) => a - b));
  return [...new Map(sorted.map((indexes) => [indexes.join(), indexes])).values()];
}
