export type SourceLanguage = 'python' | 'javascript' | 'java' | 'cpp' | 'kotlin' | 'swift' | 'other';

const COMMENT_OR_STRING =
  /#(?!include|define).*|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|("""|'''|`)[\s\S]*?(?:\1|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;

/** The code without its comments, and with every string empty. Each line stays where it was. */
export function bareCodeOf(code: string): string {
  return code.replace(COMMENT_OR_STRING, (found) => (/^[#/]/.test(found) ? '' : '""') + found.replace(/[^\n]/g, ''));
}

// The patterns below see lines without indentation, and with single spaces. Repeats are bounded to keep them linear.

/** What only one language writes. The first that fits decides. */
const MARKS: [SourceLanguage, RegExp][] = [
  // C#, Go, Rust and Ruby.
  ['other', /^using System|\bConsole\.Write|\bpublic (?:static )?(?:string\b|\w+ \w+\(string)|\bstring\[\] \w/m],
  ['other', /^package main$|\bfmt\.\w+\(|^func \w+\(\w+(?:, \w+){0,9} (?:\[\])?(?:int|string)/m],
  ['other', /^(?:pub )?fn \w+ ?[(<]|\blet mut \w/m],
  ['other', /^def \w[^:\n]{0,200}$(?=[\s\S]{0,4000}^end$)|^puts [\w"]/m],
  ['kotlin', /\bfun \w+ ?\(|^val \w+ ?[=:]/m],
  ['swift', /\bfunc \w+ ?\(|^import Foundation/m],
  [
    'cpp',
    /^#include ?<[\w/+]+>|\bstdc\+\+|\busing namespace\b|\bstd::|\bvector ?<(?:int|long|char|string|vector)\b|\bcout ?<<|^public:|^string \w+ ?\(/m,
  ],
  // C.
  ['other', /^#include|\bchar ?\* ?\w+ ?\(/m],
  ['java', /^import java\.|\bSystem\.out\b|\b(?:int|String|long)\[\]|\bpublic (?:static )?(?:int|long|void|String) /m],
  ['java', /\bString \w+ ?[(=,)]|\bclass Solution ?\{\s{0,9}(?:static )?(?:int|long) /],
  ['cpp', /^(?:int|long long|long|void|auto) \w+ ?\(/m],
  // TypeScript.
  ['other', /(?:\(|\blet |\bconst )\w+ ?: ?(?:number|string|boolean)\b|^interface \w+ ?\{/m],
];

interface Signs {
  /** What shows that a text is code. */
  sure: RegExp;
  /** What an answer or a sentence could have too. */
  slight: RegExp;
}

const PYTHON: Signs = {
  sure: /^def \w+ ?[(:]|^(?:from [\w.]+ )?import [\w.*]+(?:, ?\w+| as \w+){0,20}$|= ?lambda\b|^class \w+(?:\(\w*\))?:|^for [\w, ()]{1,60} in .{1,200}:|\bprint ?\(|\b(?:input|open)\(|\bsys\.std/gm,
  slight:
    /^(?:def|elif)\b|^(?:if|else|for|while|try|except|with)\b.{0,200}:$|\b(?:len|range|int|str|sum)\(|\.append\(|\b(?:None|True|False|self|and|or|not)\b/gm,
};
const JAVASCRIPT: Signs = {
  sure: /\bfunction\*?(?: \w+ ?| )?\(|\b(?:const|let|var) (?:\w+ ?[=;,]|[[{]|\w+ of\b)|= ?(?:\([\w, ]{0,99}\)|\w+) ?=>|\bconsole\.log\(|\brequire\(|^class \w+ ?\{|\bsolution ?\([\w, ]{0,99}\) ?\{$/gm,
  slight: /===|!==|=>|&&|\|\||\+\+|\) ?\{$|;$|\.(?:length\b|push\()|\bMath\./gm,
};

/** The language of a text, or nothing if it shows no sign of being code. `hint` settles a tie. */
export function sourceLanguageOf(code: string, hint: string): SourceLanguage | undefined {
  const lines = bareCodeOf(code)
    .replace(/[ \t]+/g, ' ')
    .replace(/^ | $/gm, '');
  // Python's header is like nothing else, while its body may have names such as `vector` or `string`.
  const marked = /^def \w+ ?\(.{0,300}:$/m.test(lines) ? undefined : MARKS.find(([, mark]) => mark.test(lines));
  if (marked) return marked[0];

  const count = (pattern: RegExp): number => lines.match(pattern)?.length ?? 0;
  if (count(PYTHON.sure) + count(JAVASCRIPT.sure) === 0) return undefined;
  // The signs are counted, so that one slip, such as `print` in JavaScript, does not decide.
  const score = ({ sure, slight }: Signs): number => 3 * count(sure) + count(slight);
  const lead = score(PYTHON) - score(JAVASCRIPT);
  if (lead === 0) return /^(?:js|javascript|node)$/i.test(hint) ? 'javascript' : 'python';
  return lead > 0 ? 'python' : 'javascript';
}
