import { expect, test } from 'vitest';
import { afterFailure } from '../../../src/platform/outbox/after-failure.js';
import { HOUR, MINUTE, SECOND } from '../../../src/platform/time.js';

const POST = { retryAfter: 0, wasSent: true, isUnsure: true, hasMoved: false, isExpired: false, earlierFailures: 0 };
const LOOK = { ...POST, wasSent: false };
const retry = (after, staysUnsure) => ({ step: 'retry', after, staysUnsure });
const [AFRESH, GIVE_UP] = [{ step: 'startAfresh' }, { step: 'giveUp' }];

test.each([
  ['a post with no proper answer may be out', POST, 'unreachable', retry(SECOND, true)],
  ['a post that never arrived is not out', { ...POST, mayHaveWorked: false }, 'unreachable', retry(SECOND, false)],
  ['a refused post is not out', POST, 'forbidden', retry(MINUTE, false)],
  ['a post to a deleted channel is not out', POST, 'channelGone', retry(MINUTE, false)],
  ['a rate limit is waited out', { ...POST, retryAfter: HOUR }, 'rateLimited', retry(HOUR, false)],
  ['an edit leaves no doubt', { ...POST, isUnsure: false }, 'unreachable', retry(SECOND, false)],
  ['a refused look leaves the doubt', LOOK, 'forbidden', retry(MINUTE, true)],
  ['a look in a deleted channel is given up', LOOK, 'channelGone', AFRESH],
  ['a refused look in a former channel is given up', { ...LOOK, hasMoved: true }, 'forbidden', AFRESH],
  ['an unanswered look in a former channel is not', { ...LOOK, hasMoved: true }, 'unreachable', retry(SECOND, true)],
  ['an expired post that may be out is looked for', { ...POST, isExpired: true }, 'unreachable', retry(SECOND, true)],
  ['an expired post that is not out is dropped', { ...POST, isExpired: true }, 'rateLimited', GIVE_UP],
  ['an expired post that may not be looked for is dropped', { ...LOOK, isExpired: true }, 'forbidden', GIVE_UP],
])('%s', (_title, failure, reason, next) => {
  expect(afterFailure({ mayHaveWorked: reason === 'unreachable', ...failure, reason })).toEqual(next);
});

test('waits double, up to a minute for Discord’s own failures and 15 minutes for refusals', () => {
  const waits = (reason) =>
    [0, 1, 3, 6, 2000].map((count) => afterFailure({ ...POST, reason, earlierFailures: count }).after);
  expect(waits('unreachable')).toEqual([1, 2, 8, 60, 60].map((count) => count * SECOND));
  expect(waits('rejected')).toEqual([1, 2, 8, 15, 15].map((count) => count * MINUTE));
});
