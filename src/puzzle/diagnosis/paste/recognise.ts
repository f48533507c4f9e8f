// Pastes that hold no outputs, but say what to do next.
import type { CrashKind, PasteProblem } from './problem.js';

/** The line that names an error, in Python, JavaScript, the JVM, a compiler, a shell or the judge. */
const ERROR_LINE =
  /^(?:Uncaught |Exception in thread "\w+" |Caused by: )?[\w.]*(?:Error|Exception)(?::.*)?$|(?:\b(?:fatal )?error|오류): .*|(?:signal: )?(?:segmentation fault|aborted|bus error|illegal instruction|floating point exception).*|terminate called .*|런타임 에러|runtime error/im;
const TRACEBACK = /^Traceback \(most recent call last\).*/m;

const CRASH_KINDS: [CrashKind, RegExp][] = [
  ['snippet', /\bsolution.? (?:is|was) not|redefinition of .*main|duplicate class|symbol: class Solution|main class/i],
  ['unknownName', /cannot find symbol|was not declared|undeclared identifier|unresolved reference/i],
  ['endless', /Recursion|StackOverflow|call stack|Memory|bad_alloc/],
  ['lookup', /KeyError|Index|not in list|out.of.(?:range|bounds)|segmentation|properties of undefined|not iterable/i],
  ['unset', /Unbound|NoneType|NullPointer|not defined|unsupported operand|invalid literal|NumberFormat/],
];

export function crashIn(pasted: string): PasteProblem | undefined {
  const lines = pasted.replace(/^ | $/gm, '');
  const text = (ERROR_LINE.exec(lines) ?? TRACEBACK.exec(lines))?.[0];
  if (text === undefined) return undefined;
  const kind = CRASH_KINDS.find(([, pattern]) => pattern.test(lines))?.[0] ?? 'other';
  return { cause: 'crashed', kind, text };
}

/** The panel after a submission has a line for each hidden test, and no input or output. */
const SUBMITTED = /(?:통과|실패|passed|failed) ?\((?:\d[\d.]* ?ms|런타임|runtime|시간|time|signal)/i;
const SUBMITTED_CRASH = /(?:실패|failed) ?\((?:런타임|runtime|signal)/i;

export function submissionIn(pasted: string): PasteProblem | undefined {
  if (!SUBMITTED.test(pasted)) return undefined;
  return { cause: SUBMITTED_CRASH.test(pasted) ? 'submitCrashed' : 'submitPanel' };
}
