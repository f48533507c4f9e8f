import { commonText } from '../../i18n/common.js';
import type { Request } from './request.js';

/** A request that the bot turns down on purpose. Its message, already translated, becomes a private reply. */
export class Refusal extends Error {}

/** One answer for every button that is forged, outdated or someone else's, so that it reveals nothing. */
export function stale(request: Request): Refusal {
  return new Refusal(commonText[request.language].stale);
}
