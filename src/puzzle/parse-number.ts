import { normalised, type Parsed } from './typed-text.js';

/** `notWhole` is also what comes of a number that the text around it turns into another, as in `10²` or `not 7`. */
export type NumberProblem = { cause: 'noNumber' } | { cause: 'severalNumbers' | 'notWhole'; text: string };

/** Digits, perhaps in groups of three, with any fraction or exponent. Those in a name such as `python3` are no number. */
const NUMBER =
  /(?<![a-z_\d])-?(?:[1-9]\d{0,2}(?:[,_ ]\d{3})+(?!\d)|\d+|(?<![\p{L}.])(?=\.\d))(?:\.\d+)*(?:e[+-]?\d+)?/giu;

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'giu');
}

/** What a terminal, an editor or a notebook prints around a program's output: exit codes, labels and paths. */
const CONSOLE = anyOf(
  /(?:exit(?:ed)?(?: with)?(?: exit)? (?:code|status)|return (?:code|value)|process returned|종료 코드)[ :=]*-?\d+(?: \(0x\w+\))?/,
  /\b(?:in|out) ?\[\d+\]:|\b(?:part|case|test|day) #?\d+ ?:/,
  /(?:\b[a-z]:\\|(?<![\w)])[~.]?\/(?=[a-z])|\b\w{1,32}@)\S*|\b[\w-]{1,64}\.(?:py|js|ts|java|kt|c|cpp|exe|txt)\b/,
);

const DURATION = /\d[\d.]{0,20} ?(?:[mµμn]?s|(?:milli)?sec(?:ond)?s?|초)(?![a-z])/.source;

/**
 * Matches a program's running time. A duration counts as one only if it is in brackets, labelled, or finer than a
 * second.
 */
const TIMING = anyOf(
  new RegExp(`(?:[([]|(?:\\b(?:in|took|elapsed|time|runtime)|시간)[ :=]{0,3})${DURATION}`),
  /\b(?:real|user|sys)\s+\d+m[\d.]+s|\b\d+\.\d+ ?(?:m?s|sec(?:ond)?s?)\b|\b\d+ ?ms\b/,
);

/** What changes a number's meaning from in front of it: a denial, a bound, a sign set apart, a variable or a function. */
const CHANGES_BEFORE = anyOf(
  /(?:\b(?:not|than|least|most|over|under|above|below|except|minus|negative|sqrt|log|ln)|n"t|마이너스|음수|루트)[ ("]*$/,
  /(?:[<≤≥≠±√^/*×]|(?<![-=>])>|[<>!]=|^ *-)(?<!\*\*) *\(?$/,
  /(?:\b[a-z] *[+-]|: *-) *$|\b[a-z]\($/,
);

/** The same from behind it: a power, a multiple, a variable, a bound or a denial. Only a small number has a factorial. */
const CHANGES_AFTER = anyOf(
  /^(?:[\p{No}ⁿ⁺⁻+]|[a-fh-kn-rt-z](?![a-z])| *(?:[%^×/π]|\*(?!\*)))/u,
  /^ *(?:[kmnx]|pi|or|hundred|thousand|million|billion|squared|cubed|factorial|percent|is(?: not|n"t))\b/,
  /^ *(?:[십백천만억조]|제곱|팩토리얼)|^\S{0,3} ?(?:아[니님닙닌냐]|말고|이상|이하|초과|미만|보다)/,
);

/** Beyond this, an exponent is not written out. */
const LARGEST_EXPONENT = 400;

export function withoutConsole(typed: string): string {
  return normalised(typed)
    .replace(/[①-⑳]/g, (circled) => ` ${circled.normalize('NFKC')} `)
    .replace(CONSOLE, ';');
}

export function withoutTiming(output: string): string {
  return output.replace(TIMING, ';');
}

/** The one number in a text, as it is written there but for the marks between its groups. */
function findNumber(typed: string): Parsed<string, NumberProblem> {
  const output = withoutConsole(typed);
  const untimed = withoutTiming(output);
  // A duration that stands alone is the answer itself.
  const text = untimed.search(NUMBER) < 0 ? output : untimed;
  const found = [...text.matchAll(NUMBER)];
  const [first] = found;
  if (!first) return { problem: { cause: 'noNumber' } };
  if (found.length > 1) return { problem: { cause: 'severalNumbers', text: found.join(', ') } };
  const [before, after] = [text.slice(0, first.index), text.slice(first.index + first[0].length)];
  const isFactorial = /^\d{1,3}$/.test(first[0]) && after.startsWith('!');
  if (isFactorial || before.search(CHANGES_BEFORE) >= 0 || after.search(CHANGES_AFTER) >= 0) {
    return { problem: { cause: 'notWhole', text: typed } };
  }
  return { value: first[0].replace(/[,_ ]/g, '') };
}

/** The shortest way to write a number without an exponent, so that equal numbers are equal strings. */
function writtenOut(number: string): Parsed<string, NumberProblem> {
  const [, sign, whole = '', fraction = '', exponent = '0'] = /^(-?)(\d*)(?:\.(\d+))?(?:e(.+))?$/i.exec(number) ?? [];
  const shift = Number(exponent);
  if (sign === undefined || Math.abs(shift) > LARGEST_EXPONENT) return { problem: { cause: 'notWhole', text: number } };
  const zeros = '0'.repeat(Math.abs(shift));
  const digits = zeros + whole + fraction + zeros;
  const point = zeros.length + whole.length + shift;
  const size = `${BigInt(digits.slice(0, point))}.${digits.slice(point)}`.replace(/\.?0*$/, '');
  return { value: size === '0' ? size : sign + size };
}

/** Reads one number as people type or paste it: `1,234`, `답: -.50`, `1234 (0.03s)`. Gives it in its shortest form. */
export function parseDecimal(typed: string): Parsed<string, NumberProblem> {
  const found = findNumber(typed);
  return found.problem ? found : writtenOut(found.value);
}

/** Reads one whole number in the same way. Gives its plain digits. */
export function parseNumber(typed: string): Parsed<string, NumberProblem> {
  // Node prints an `n` after a BigInt, and zsh a `%` after output with no line break.
  const found = findNumber(typed.replace(/(?<=\d)[n%](?!\S)/g, ''));
  if (found.problem) return found;
  // Three zeros after a point may be thousands, and a number with an exponent has most likely been rounded.
  const isWhole = /^-?\d+(?:\.(?!000$)0+)?$/.test(found.value);
  return isWhole ? writtenOut(found.value) : { problem: { cause: 'notWhole', text: found.value } };
}
