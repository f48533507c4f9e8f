import { judgeText } from '../../i18n/judge.js';
import type { Language } from '../../i18n/language.js';
import type { GuestError } from '../../sandbox/calls.js';

type Advice = keyof (typeof judgeText)['en']['advice'];

/** The common errors, as Python, JavaScript, Java and C++ word them. The first that fits is taken. */
const COMMON_ERRORS: [Advice, RegExp][] = [
  ['recursion', /^RecursionError|StackOverflow|stack overflow|call stack/i],
  ['module', /^ModuleNotFoundError|^ImportError|(?:find|load) module/],
  ['indentation', /^IndentationError|^TabError/],
  ['syntax', /^SyntaxError/],
  ['name', /^NameError|^UnboundLocalError|^ReferenceError/],
  ['nothing', /NoneType|NullPointer/],
  ['key', /^KeyError/],
  ['index', /^IndexError|OutOfBounds|out_of_range|of undefined|not iterable|not in list|substring not found/],
];

export function adviceOn({ kind, message }: GuestError): Advice | undefined {
  return COMMON_ERRORS.find(([, pattern]) => pattern.test(`${kind}: ${message}`))?.[0];
}

export function adviceText(error: GuestError, language: Language): string | undefined {
  const advice = adviceOn(error);
  return advice && judgeText[language].advice[advice];
}
