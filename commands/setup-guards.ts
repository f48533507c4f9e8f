import { setupText } from '../src/i18n/setup.js';
import type { Route } from '../src/platform/interactions/command.js';
import { isFollowUp } from '../src/platform/interactions/follow-up.js';
import { Refusal, stale } from '../src/platform/interactions/refusal.js';
import type { Request } from '../src/platform/interactions/request.js';
import { memberMay } from '../src/platform/interactions/server.js';
import { MINUTE } from '../src/platform/time.js';

// Discord delivers /setup only from members with Manage Server, or from those whom the server has let use it under
// Integrations. So the command itself needs no check here. Its buttons do.

/** How long these buttons work for a member without Manage Server, who may have lost the right to use /setup since. */
const BUTTONS_LAST = 15 * MINUTE;

export function forOrganisers({ name, run }: Route): Route {
  return {
    name,
    run(request, services, parts) {
      if (!memberMay(request, 'ManageGuild') && !isFollowUp(request, BUTTONS_LAST)) throw stale(request);
      return run(request, services, parts);
    },
  };
}

export function requireManageServer(request: Request): void {
  if (!memberMay(request, 'ManageGuild')) throw new Refusal(setupText[request.language].organisersOnly);
}
