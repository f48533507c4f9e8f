import { commonText } from '../../i18n/common.js';
import { MINUTE, SECOND } from '../time.js';
import { Refusal } from './refusal.js';
import type { Request } from './request.js';

/** Uses for each member in one minute, well above what a person does. */
const PER_MINUTE = {
  picture: 20,
  traceFile: 20,
  diagnosis: 30,
  share: 4,
  export: 4,
  balances: 20,
  attendance: 30,
  correction: 10,
  quizStart: 6,
  run: 10,
};

export interface RateLimits {
  /** Counts one use, or refuses it. */
  spend(request: Request, action: keyof typeof PER_MINUTE): void;
}

/** All counts are dropped together each minute, so memory follows one minute's users and no more. */
export function createRateLimits(): RateLimits {
  const used = new Map<string, number>();
  let resetAt = 0;
  return {
    spend({ now, userId, language }, action) {
      if (now >= resetAt) {
        used.clear();
        resetAt = now + MINUTE;
      }
      const key = `${action}:${userId}`;
      const count = (used.get(key) ?? 0) + 1;
      if (count > PER_MINUTE[action]) {
        throw new Refusal(commonText[language].tooFast(Math.ceil((resetAt - now) / SECOND)));
      }
      used.set(key, count);
    },
  };
}
