import * as z from 'zod';
import { dataText } from '../../i18n/data.js';
import { type Action, action, snowflake } from '../../platform/interactions/action.js';
import { on, type Route, type Services } from '../../platform/interactions/command.js';
import { isFollowUp } from '../../platform/interactions/follow-up.js';
import { stale } from '../../platform/interactions/refusal.js';
import { privateReply, type Reply, updateReply } from '../../platform/interactions/reply.js';
import type { Request } from '../../platform/interactions/request.js';
import { button, dangerButton, row } from '../../platform/messages/components.js';
import { plain } from '../../platform/messages/message.js';
import { MINUTE } from '../../platform/time.js';

const VALID_FOR = 10 * MINUTE;

/** The id of the interaction that asked, and the answer. */
type Confirmation = Action<[string, 'yes' | 'no']>;

export function confirmation(name: string): Confirmation {
  return action(name, z.tuple([snowflake, z.enum(['yes', 'no'])]));
}

export function askToErase({ interaction, language }: Request, { id }: Confirmation, what: 'member' | 'server'): Reply {
  const text = dataText[language];
  const buttons = row(
    dangerButton(id(interaction.id, 'yes'), text.erase),
    button(id(interaction.id, 'no'), text.cancel),
  );
  return privateReply(plain(text.warning[what], buttons));
}

interface Erasable {
  erase(request: Request, services: Services): Promise<'erased' | 'erasing'>;
  isStored(request: Request, services: Services): Promise<boolean>;
}

/** Erases only for the member who asked, on the message that asked, and soon after. */
export function onConfirmed(confirm: Confirmation, { erase, isStored }: Erasable): Route {
  return on(confirm, async (request, services, [, answer]) => {
    if (!isFollowUp(request, VALID_FOR)) throw stale(request);
    const text = dataText[request.language];
    if (answer === 'yes') return updateReply(plain(text[await erase(request, services)]));
    // Check before saying that nothing was erased. The data may be gone already, through a second prompt or before a
    // crash that left these buttons on the screen.
    return updateReply(plain((await isStored(request, services)) ? text.cancelled : text.nothingStored));
  });
}
