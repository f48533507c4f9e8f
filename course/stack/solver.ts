import { altered } from '../../src/puzzle/puzzle.js';

/** The digits on each side of the cursor. Each stack's top, its last item, is the digit next to the cursor. */
export interface Display {
  left: string[];
  right: string[];
  /** How far a wrong cursor's index is past the end or, if below 0, before the start. */
  beyond: number;
}

interface Rule {
  back(display: Display): void;
  forward(display: Display): void;
  erase(display: Display): void;
  type(display: Display, digit: string): void;
  /** Makes the answer of the digits before and after the cursor, both in reading order. */
  join(before: string, after: string): string;
}

function move(from: string[], to: string[]): void {
  const top = from.pop();
  if (top) to.push(top);
}

const RULE: Rule = {
  back: (display) => (display.beyond > 0 ? display.beyond-- : move(display.left, display.right)),
  forward: (display) => (display.beyond < 0 ? display.beyond++ : move(display.right, display.left)),
  erase: (display) => (display.beyond > 0 ? display.beyond-- : display.left.pop()),
  type: ({ left }, digit) => left.push(digit),
  join: (before, after) => before + after,
};

function forwardUnchecked(display: Display): void {
  if (display.right.length > 0) RULE.forward(display);
  else display.beyond++;
}

export const APPROACHES = {
  ignoresArrows: { back: () => {} },
  deletesLast: {
    erase({ left, right }) {
      if (left.length === 0) return;
      move(left, right);
      right.shift();
    },
  },
  deletesRight: { erase: ({ right }) => right.pop() },
  deletesFirst: { erase: ({ left }) => left.shift() },
  overwrites: {
    type({ left, right }, digit) {
      right.pop();
      left.push(digit);
    },
  },
  staysBeforeDigit: { type: ({ right }, digit) => right.push(digit) },
  passesEnd: { forward: forwardUnchecked },
  passesStart: {
    back: (display) => (display.left.length > 0 ? RULE.back(display) : display.beyond--),
    // In Python and in JavaScript, an index below 0 counts from the end.
    type: (display, digit) =>
      display.beyond < 0 ? display.right.splice(-display.beyond++, 0, digit) : RULE.type(display, digit),
  },
  keepsIndex: {
    erase(display) {
      if (display.beyond === 0 && display.left.pop()) forwardUnchecked(display);
    },
  },
  neverForward: { forward: () => {} },
  takesBottom: { forward: ({ left, right }) => left.push(...right.splice(0, 1)) },
  copiesDigit: { back: ({ left, right }) => right.push(...left.slice(-1)) },
  typesBlocked: {
    back: ({ left, right }) => (left.length > 0 ? move(left, right) : left.push('<')),
    forward: ({ left, right }) => (right.length > 0 ? move(right, left) : left.push('>')),
    erase: ({ left }) => left.pop() ?? left.push('-'),
  },
  rightReversed: { join: (before, after) => before + [...after].reverse().join('') },
  dropsRight: { join: (before) => before },
  dropsZeros: { join: (before, after) => (before + after).replace(/^0+(?=\d)/, '') },
  // The newline stands at the cursor, and a script's answer is the last line that it prints.
  typesNewline: { join: (before, after) => after || before },
} satisfies Record<string, Partial<Rule>>;

export type Approach = keyof typeof APPROACHES;

export function displayAfter(presses: string, rule = RULE): Display {
  const display: Display = { left: [], right: [], beyond: 0 };
  for (const key of presses) {
    if (key === '<') rule.back(display);
    else if (key === '>') rule.forward(display);
    else if (key === '-') rule.erase(display);
    else rule.type(display, key);
  }
  return display;
}

export function sidesOf({ left, right }: Display): [before: string, after: string] {
  return [left.join(''), right.toReversed().join('')];
}

export function digitsAfter(presses: string, ...wrong: readonly Approach[]): string {
  const rule = altered(RULE, APPROACHES, wrong);
  return rule.join(...sidesOf(displayAfter(presses, rule)));
}
