import { type Hand, PHONE } from '../puzzle/keypad.js';
import { type Mistake, ruleWith } from '../puzzle/mistakes.js';
import { pick, type Random } from '../puzzle/random.js';
import type { Thumbs } from '../puzzle/rule.js';
import { type Press, pressKey } from '../puzzle/solver.js';
import { RULE_TOPICS, type RuleTopic, type Topic } from './maker.js';

/** The mistakes that can first show at a press of each topic. Euclidean distance only ever changes a tie. */
export const TOPIC_MISTAKES: Record<RuleTopic, readonly Mistake[]> = {
  tie: ['tieAlwaysRight', 'tieAlwaysLeft', 'tieOtherHand', 'euclidean'],
  zero: ['zeroOnStar', 'zeroOnTop', 'zeroGoesRight'],
  start: ['startOnZero', 'startAbove', 'startOn46', 'startOn79'],
  distance: ['rowsOnly', 'largerGap', 'stillAfterMiddle', 'stillAfterSide', 'lastThumb'],
};

/** The wanted topic if it is among those allowed, or else any of them. */
export function chooseTopic(
  wanted: Topic | undefined,
  random: Random,
  allowed: readonly RuleTopic[] = RULE_TOPICS,
): RuleTopic {
  return allowed.find((topic) => topic === wanted) ?? pick(allowed, random);
}

/** The part of the rule on which a press turns. A press that is no real decision has none. */
export function topicOf(press: Press, hand: Hand): RuleTopic | undefined {
  if (press.reason === 'tie') return 'tie';
  if (press.reason === 'column' || press.from === press.key) return undefined;
  const { left, right } = thumbsBefore(press);
  if (left === PHONE.start.left || right === PHONE.start.right)
    return hangsOn('start', press, hand) ? 'start' : undefined;
  if ([left, right, press.key].includes(0)) return hangsOn('zero', press, hand) ? 'zero' : undefined;
  return 'distance';
}

export function thumbsBefore({ thumb, from, after }: Press): Thumbs {
  return thumb === 'L' ? { left: from, right: after.right } : { left: after.left, right: from };
}

/** Whether getting this topic wrong, and nothing else, can give the press to the other thumb. */
function hangsOn(topic: RuleTopic, press: Press, hand: Hand): boolean {
  const { left, right } = thumbsBefore(press);
  return TOPIC_MISTAKES[topic].some((mistake) => {
    const rule = ruleWith(mistake);
    const thumbs = {
      left: left === PHONE.start.left ? rule.start.left : left,
      right: right === PHONE.start.right ? rule.start.right : right,
    };
    return pressKey(thumbs, press.key, hand, rule).thumb !== press.thumb;
  });
}
