import type { Row } from './grid.js';

/** Headings as `plainHeading` leaves them. */
const HEADINGS = {
  question: /^(q|(quiz)?questions?(text)?|prompt|problem|(퀴즈)?(문제|질문|문항)(내용)?|퀴즈)$/,
  right:
    /^((correct|right)(answers?|options?|choices?)?|answers?(key)?|ans|key|정답(보기)?|답|답안)(number|no|letter|#|번호)?$/,
  seconds: /^(time(limit|r)?|(time(limit)?(in)?)?(seconds|secs?)|(제한)?시간|시간제한|초)$/,
  explanation: /^(explanations?|explain|why|reason|rationale|(정답)?(해설|설명|풀이))$/,
};
const ANSWER_WORD = '(?:answer|ans|option|opt|choice|answeroption|answerchoice|보기|선택지|선택|선지|답|답변|답안)';
const ANSWER_HEADING = new RegExp(`^${ANSWER_WORD}?([1-9a-h])번?${ANSWER_WORD}?$`);
const KAHOOT_HEADING = /^question\W+max\W+\d+\W+characters/i;

type Role = keyof typeof HEADINGS;

export interface AnswerColumn {
  column: number;
  /** 1 for "Answer 1" and for "A". */
  label: number;
}

/** Which column holds what. */
export interface Header extends Partial<Record<Role, number>> {
  row: Row;
  answers: AnswerColumn[];
  /** In Kahoot's template, the right answer is always a number. */
  isKahoot: boolean;
  /** A heading that says the same as an earlier one. */
  repeated?: string;
}

/** 2 for "2" and for "b". */
export function labelOf(character: string): number {
  return Number(character) || character.charCodeAt(0) - 96;
}

/** Without case, spaces, punctuation, or a note such as "(optional)" or "- max 75 characters". */
function plainHeading(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\((\w)\)/, (whole, letter) => (/[1-9a-h]/.test(letter) ? letter : whole))
    .replace(/(\s[-–—]\s|[([]).{2,}/s, '')
    .replace(/[^\p{L}\p{N}#]/gu, '');
}

export function headerOf(row: Row): Header {
  const header: Header = { row, answers: [], isKahoot: false };
  for (const [column, cell] of row.cells) {
    if (typeof cell !== 'string') continue;
    const heading = plainHeading(cell);
    const role = (Object.keys(HEADINGS) as Role[]).find((role) => HEADINGS[role].test(heading));
    const character = ANSWER_HEADING.exec(heading)?.[1];
    if (role) {
      if (header[role] !== undefined) header.repeated = cell;
      header[role] = column;
    } else if (character) {
      const label = labelOf(character);
      if (header.answers.some((answer) => answer.label === label)) header.repeated = cell;
      header.answers.push({ column, label });
    }
    header.isKahoot ||= KAHOOT_HEADING.test(cell);
  }
  return header;
}

export function isComplete({ question, answers, right }: Header): boolean {
  return question !== undefined && answers.length >= 2 && right !== undefined;
}
