import { DiscordAPIError, type RequestData, type RouteLike } from 'discord.js';
import { asObstacle, Blocked, HeldBack, type Http, isLongWait } from './http.js';
import type { Link } from './link.js';
import { asMultipart } from './multipart.js';

type Method = 'get' | 'post' | 'put' | 'patch';

export type PacedRest = <Result>(method: Method, route: RouteLike, data?: RequestData) => Promise<Result>;

export interface PacedRestParts {
  http: Http;
  link: Link;
  token: string;
  waitForTurn(): Promise<void>;
  onRefusedToken(): void;
}

/** Requests that count towards Discord's global limit. Each waits for its turn, and is tried once. */
export function createPacedRest({ http, link, token, waitForTurn, onRefusedToken }: PacedRestParts): PacedRest {
  // Requests into a ban make it longer.
  const requireLink = (): void => {
    if (!link.isUp) throw new HeldBack('Not sent, as Discord is taking no requests');
  };
  // discord.js would retry a failure at once, and after a global 429 would send all that had waited in one burst, which
  // brings more of them. So both are left to the callers, who back off and take a new turn.
  const rest = http.client({
    token,
    retries: 0,
    rejectOnRateLimit: (limit) => limit.global || isLongWait(limit),
    beforeEach: requireLink,
  });

  return async <Result>(method: Method, route: RouteLike, data?: RequestData) => {
    await waitForTurn();
    try {
      return (await rest()[method](route, data && asMultipart(data))) as Result;
    } catch (thrown) {
      const error = asObstacle(thrown);
      if (error instanceof Blocked) link.checkSoon();
      if (error instanceof DiscordAPIError && error.status === 401 && data?.auth !== false) onRefusedToken();
      throw error;
    }
  };
}
