import { bareCodeOf, type SourceLanguage, sourceLanguageOf } from './source-language.js';

export interface PastedCode {
  language: SourceLanguage;
  /** Its lines are numbered as in the member's editor. */
  code: string;
}

/** Lines that only a run or a compiler prints, with their strings emptied. Such a report may quote lines of code. */
const REPORT_LINES = [
  /^Traceback \(most recent call last\)|^File "", line \d/,
  /^(?:Uncaught |Exception in thread "" )?[\w.]*(?:Error|Exception): \S/,
  /^\S+(?::\d+|\(\d+(?:,\d+)?\) ?): (?:fatal )?(?:error|warning|note|오류|경고)/,
  /^at \S.*:\d+\)?$|^\S+\.[cm]?js:\d+$|^\d+ \| |^\^[\^~]*$/,
  /^[\p{L}\d ]{1,20}[〉〉]/u,
];

/** The program in a paste. Answers, outputs and error reports have none. */
export function codeIn(text: string): PastedCode | undefined {
  const programs = blocksOf(plain(text)).flatMap(({ tag, body }) => programIn(body, tag) ?? []);
  const longestFirst = programs.toSorted((one, other) => other.code.length - one.code.length);
  return longestFirst[0];
}

function programIn(body: string, tag: string): PastedCode | undefined {
  const code = withStraightQuotes(body).trimEnd();
  const lines = bareCodeOf(code).split('\n');
  if (lines.some((line) => REPORT_LINES.some((pattern) => pattern.test(line.trim())))) return undefined;
  const language = sourceLanguageOf(code, tag);
  return language && { language, code: unindented(code, language) };
}

/** Undoes what web pages and chat programs do to spaces and line ends. */
function plain(text: string): string {
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\p{Space_Separator}/gu, ' ');
}

/** A curly quote inside a string with straight quotes is part of that string, and stays. */
function withStraightQuotes(code: string): string {
  return code.replace(/"[^"\n]*"|'[^'\n]*'|([“”„])|([‘’])/g, (found, double, single) => {
    if (double) return '"';
    return single ? "'" : found;
  });
}

/** Backticks in the middle of a line are part of the code, as in a string. */
const FENCE = /^ *`{3,}|(?<!`)`{3,}(?=[\w+#]* *$)|^~{3,}/m;
const LONG_COMMENT = /("""|''')[\s\S]*?\1|\/\*[\s\S]*?\*\//g;

/** What stands in each fence, or else the whole text. */
function blocksOf(text: string): { tag: string; body: string }[] {
  // A program's own comments may hold Markdown, and a fence there is no fence.
  const parts = FENCE.test(text.replace(LONG_COMMENT, '')) ? text.split(FENCE) : [text];
  if (parts.length === 1) return [{ tag: '', body: /^`([^`]+)`$/.exec(text.trim())?.[1] ?? text }];
  // A lone fence may be the opening one or the closing one.
  const inside = parts.filter((_, index) => index % 2 === 1 || parts.length === 2);
  return inside.map((part) => {
    const [opening = '', tag = ''] =
      /^ ?([\w+#]*) *\n/.exec(part) ?? /^(py|python3?|js|javascript) +/i.exec(part) ?? [];
    return { tag, body: part.slice(opening.length) };
  });
}

function indentOf(line: string): string {
  return line.slice(0, line.length - line.trimStart().length);
}

function marginOf(lines: readonly string[]): string {
  return lines
    .map(indentOf)
    .reduce((least, indent) => (indent.length < least.length ? indent : least), indentOf(lines[0] ?? ''));
}

/** The margin of Python code whose first line has lost it, as happens when a form trims its text. */
function lostMarginOf(lines: readonly string[]): string {
  let depth = 0;
  const firstEnd = lines.findIndex((line) => {
    depth += line.split(/[([{]/).length - line.split(/[)\]}]/).length;
    return depth <= 0 && !line.endsWith('\\');
  });
  const rest = lines.slice(firstEnd + 1);
  const margin = marginOf(rest);
  const isBody = lines[firstEnd]?.trimEnd().endsWith(':') && indentOf(rest[0] ?? '') === margin;
  return firstEnd < 0 || isBody ? '' : margin;
}

function unindented(code: string, language: SourceLanguage): string {
  const statements = bareCodeOf(code)
    .split('\n')
    .filter((line) => line.trim() !== '');
  // A `def` that lacks its colon keeps its body, so that Python reports the colon.
  const mayBeLost = language === 'python' && !/^def [^:]*\)\s*$/.test(statements[0] ?? '');
  const margin = marginOf(statements) || (mayBeLost ? lostMarginOf(statements) : '');
  return code
    .split('\n')
    .map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line))
    .join('\n');
}
