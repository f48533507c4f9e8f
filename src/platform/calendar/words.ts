import { normalised } from '../../puzzle/typed-text.js';

// What the readers of times, days and dates share.

/** Unlike the words around keys, an unknown word here is refused: it could be "not", "before" or "공휴일". */
const COURTESY =
  /\b(?:please|pl[sz]|thanks|thank you|thx)\b|^(?:set (?:it )?to|make it|i(?:m| am| live) in|were in) |(?:으?로)? ?(?:(?:설정|변경)?(?:해|올려|바꿔) ?(?:주세요|줘)|부탁(?:드립니다|드려|합니다|해)|할게|[이가] 좋(?:아|겠어))요?/g;
/** Emoji, Markdown and punctuation at either end. Brackets, signs and marks for "not" are part of what is meant. */
const DECORATION = /^[^\p{L}\d([+!❌✖×🚫⛔🙅-]+|(?: :\)|[^\p{L}\d)\]❌✖×🚫⛔🙅-]|[ㅋㅎㅠㅜ]){1,20}$/gu;

/** Typed text in lower case, with single spaces, and without quotes, apostrophes, courtesies or decoration. */
export function tidy(typed: string): string {
  return normalised(typed)
    .toLowerCase()
    .replaceAll('"', '')
    .replace(/\s+/g, ' ')
    .replace(COURTESY, '')
    .replace(DECORATION, '')
    .replace(/ ?(?:입니다|이?요)$/, '')
    .replace(/^[([]([^()[\]]*)[)\]]$/, '$1');
}

const NATIVE_UNITS = ['한', '두', '세', '네', '다섯', '여섯', '일곱', '여덟', '아홉'];
const NATIVE_NUMBER = new RegExp(`(?:(열) ?)?(${NATIVE_UNITS.join('|')})?(?= ?(?:시(?!간)|달|주))`, 'g');
const SINO_UNITS = '일이삼사오육칠팔구';
const SINO_NUMBER =
  /(?<![\d가-힣])(?:([이삼사오])?(십))?([일이삼사오육칠팔구])?(?= ?(?:시(?!간)|분|주|개월|일 ?[전후뒤]))/g;

/** Puts digits for Korean numbers that count hours, minutes, days, weeks or months: "아홉 시 삼십 분" is "9 시 30 분". */
export function withKoreanNumbers(text: string): string {
  const sino = (digit: string | undefined): number => (digit ? SINO_UNITS.indexOf(digit) + 1 : 0);
  return text
    .replace(NATIVE_NUMBER, (all, ten, unit) => all && String((ten ? 10 : 0) + NATIVE_UNITS.indexOf(unit) + 1))
    .replace(/시(?=[일이삼사오십])/, '시 ')
    .replace(SINO_NUMBER, (all, tens, ten, unit) => all && String((ten ? (sino(tens) || 1) * 10 : 0) + sino(unit)));
}
