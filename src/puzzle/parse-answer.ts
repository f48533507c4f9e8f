import { JOINER, normalised, type Parsed } from './typed-text.js';

export type AnswerProblem =
  | { cause: 'notAThumb'; character: number; text: string }
  | { cause: 'inDoubt'; text: string }
  | { cause: 'wrongLength'; presses: number; keys: number };

/** Every way of saying "expected". What follows it is never the member's own answer. */
export const EXPECTED =
  /\b(?:expected|correct)(?: (?:output|result|value|answer))?|기[댓대] ?(?:값|출력|결과)|(?:정답|예제|예시) ?출력|\bsample output|예상(?: ?(?:출력|결과|값))?/gi;

const EXPECTED_VALUE = new RegExp(
  `(?:${EXPECTED.source})\\s*(?:(?:[〉>:=은는이]|(?<!correct (?:answer )?)(?:is|was))\\s*)?(?:"[^"]*"|<[LR]*>|\\[[^[\\]]*\\]|[LR]+\\b)`,
  'gi',
);
const QUOTED_RESULT = /(?:결[괏과]값|\b(?:output|result|actual|got)(?: value)?\b|Optional\()\s*("[^"]*"|\[[^[\]]*\])/i;
/** Latin letters and digits, Hangul, or one symbol. `normalised` has turned the apostrophe of "I'll" into a quote. */
const WORD = /(?:[a-z\d]|(?<=[a-km-qs-z])"(?=ll\b))+|[가-힣ㄱ-ㅣ]+|[👈👉⬅➡]|🇱|🇷/giu;
/** What Korean joins to a word with no space: "답은" before it, and "입니다", "이요" or "같아요" after. */
const KOREAN_AROUND = /(?<![가-힣])[가-힣]{0,4}[답과력값][은는]|(?<=[왼오손쪽좌우기ㄱㅣ])(?=[이입인임요예같맞])/g;
const JOINERS = new RegExp(JOINER, 'gi');
/** Words that make the letters something other than the member's answer. */
const DENIAL =
  /\b(?:not(?! sure)|never|opposite|reversed?|backwards?|[a-z]{2,6}n"t(?! know))\b|아님(?!\?)|아[니닙][에야다고니]|말고|반대|거꾸로/i;
const EITHER = /(?<=[LR]{2}[ ,?]{0,2})(?:\b(?:or|vs)\b|또는|혹은|아니면|이?나)(?= ?[LR]{2,}\b)/i;
const SPELLED_OUT = /\b(left|right)[ -](?:hand|thumb)\b/gi;
const TOKEN = /left|right|왼[손쪽]?|오(?:른[손쪽]?)?|./gisu;
const PUNCTUATION = /^[\s,.;!"[\]{}()<>|/·ㆍ*→⇒+=_&~-]$/;

// With a Korean keyboard on, the L and R keys give ㅣ and ㄱ (ㄲ with Shift), which join into syllables.
const SPELLINGS = {
  L: 'l ㅣ 👈 ⬅ 🇱 left 왼 왼손 왼쪽 좌',
  R: 'r ㄱ ㄲ 👉 ➡ 🇷 right 오 오른 오른손 오른쪽 우',
  RL: '기 끼',
  RLR: '긱 긲 끽 끾',
};
const LETTERS = new Map(
  Object.entries(SPELLINGS).flatMap(([letters, spellings]) =>
    spellings.split(' ').map((spelling) => [spelling, letters]),
  ),
);

export function withoutExpected(text: string): string {
  return text.replace(EXPECTED_VALUE, ' ');
}

function isThumbs(word: string): boolean {
  return word.match(TOKEN)?.every((token) => LETTERS.has(token.toLowerCase())) ?? false;
}

/** The part of a text from its first word of thumbs to its last. The words and punctuation around it are passed over. */
function listIn(text: string, keyCount: number): string {
  const words = [...text.matchAll(WORD)];
  const letters = words.filter(([word]) => /^[lr]+$/i.test(word));
  // Beside a whole answer in letters, "right" is the hand or a question, and "오" or "ㄱㄱ" is chat.
  const isWhole = letters.map(([word]) => word).join('').length === keyCount;
  const thumbs = words.filter(
    ([word]) => isThumbs(word) && !(isWhole && /^(?:left|right|[왼오우].*|ㄱㄱ+|[⬅➡👈👉])$/iu.test(word)),
  );
  const [first, last] = [thumbs[0], thumbs.at(-1)];
  // If no word is made of thumbs, return the word that looks most like an attempt, so that the refusal can quote it.
  if (!first || !last) return words.findLast(([word]) => /^[LR][A-Z\d]|[A-Z\d][LR]$/.test(word))?.[0] ?? text;
  const end = last.index + last[0].length;
  const [before, after] = [text.slice(0, first.index), text.slice(end)];
  // Include everything inside the list's square brackets, and a lone character after a list of single letters. These
  // were meant as presses, so a wrong one must be refused and not ignored.
  const opening = before.lastIndexOf('[') > before.lastIndexOf(']') ? before.lastIndexOf('[') : first.index;
  const rest = opening < first.index ? /^[^\]]*/ : /^(?:[ ,]+[a-z\d](?![a-z\d]|"[a-z]| [a-z]{2}))?/i;
  return text.slice(opening, end) + (opening < first.index || thumbs.length > 1 ? (rest.exec(after)?.[0] ?? '') : '');
}

/** Reads an L/R string of `keyCount` presses, as typed, printed by a program, or quoted by the judge. */
export function parseAnswer(typed: string, keyCount: number): Parsed<string, AnswerProblem> {
  const clean = /^"?([LR]+)"?$/i.exec(typed)?.[1];
  if (clean?.length === keyCount) return { value: clean.toUpperCase() };

  const text = withoutExpected(normalised(typed));
  const quoted = QUOTED_RESULT.exec(text)?.[1];
  const doubt = quoted === undefined && (DENIAL.exec(text) ?? EITHER.exec(text))?.[0];
  if (doubt) return { problem: { cause: 'inDoubt', text: doubt } };
  const body =
    quoted ?? listIn(text.replace(SPELLED_OUT, '$1').replace(KOREAN_AROUND, ' ').replace(JOINERS, ' '), keyCount);
  const tokens = (body.match(TOKEN) ?? []).filter((token) => !PUNCTUATION.test(token));
  // Beside plain letters, a word such as "right" is the hand, and an arrow stands between presses.
  const hasLetters = tokens.some((token) => /^[lr]$/i.test(token));
  let answer = '';
  for (const token of tokens) {
    const letters = hasLetters && /^(?:..+|[오우⬅➡])$/u.test(token) ? undefined : LETTERS.get(token.toLowerCase());
    if (!letters) return { problem: { cause: 'notAThumb', character: answer.length + 1, text: token } };
    answer += letters;
  }
  if (answer.length !== keyCount) return { problem: { cause: 'wrongLength', presses: answer.length, keys: keyCount } };
  return { value: answer };
}
