import type { Hand, Input, Place, Thumb } from './keypad.js';
import { type Reason, RULE, type Rule, type Thumbs } from './rule.js';

export interface Press {
  key: number;
  thumb: Thumb;
  from: Place;
  reason: Reason;
  leftDistance: number;
  rightDistance: number;
  after: Thumbs;
}

export function pressKey(thumbs: Thumbs, key: number, hand: Hand, rule: Rule = RULE): Press {
  const leftDistance = rule.distance(thumbs.left, key, rule.positions);
  const rightDistance = rule.distance(thumbs.right, key, rule.positions);
  let thumb = rule.choice(key, thumbs);
  let reason: Reason = 'column';
  if (!thumb && leftDistance === rightDistance) {
    thumb = rule.tie(hand);
    reason = 'tie';
  } else if (!thumb) {
    thumb = leftDistance < rightDistance ? 'L' : 'R';
    reason = 'nearer';
  }
  const moved = rule.movement(thumb, reason, key);
  const after = { left: moved === 'L' ? key : thumbs.left, right: moved === 'R' ? key : thumbs.right, last: thumb };
  return { key, thumb, from: thumb === 'L' ? thumbs.left : thumbs.right, reason, leftDistance, rightDistance, after };
}

/** Every press. The first ones go to the thumbs in `forced`, whatever the rule says. */
export function trace({ keys, hand }: Input, rule: Rule = RULE, forced = ''): Press[] {
  let thumbs = rule.start;
  return keys.map((key, index) => {
    const ruleHere = index < forced.length ? { ...rule, choice: () => forced[index] as Thumb } : rule;
    const press = pressKey(thumbs, key, hand, ruleHere);
    thumbs = press.after;
    return press;
  });
}

export function distanceMoved(press: Press): number {
  return press.thumb === 'L' ? press.leftDistance : press.rightDistance;
}

export function lettersOf(presses: readonly Press[]): string {
  return presses.map((press) => press.thumb).join('');
}

/** The L/R string that the judge expects, or that a mistaken `rule` would print. */
export function solve(input: Input, rule: Rule = RULE): string {
  return lettersOf(trace(input, rule));
}

/** The index of the first letter at which two L/R strings of one length differ, or -1. */
export function firstDifference(one: string, other: string): number {
  return one.split('').findIndex((letter, index) => letter !== other[index]);
}
