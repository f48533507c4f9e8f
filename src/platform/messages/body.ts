import { type APIInteractionResponseCallbackData, MessageFlags } from 'discord-api-types/v10';
import type { Message } from './message.js';

export const NO_MENTIONS = { parse: [] };

/** The JSON that Discord takes for a message, on every route. It pings nobody. */
export function bodyOf({ content, components, files }: Message, isPrivate = false): APIInteractionResponseCallbackData {
  return {
    flags: (content ? 0 : MessageFlags.IsComponentsV2) | (isPrivate ? MessageFlags.Ephemeral : 0),
    content,
    components,
    allowed_mentions: NO_MENTIONS,
    attachments: files.map(({ name, description }, id) => ({ id: String(id), filename: name, description })),
  };
}

/** Discord gives a classic message the V2 flag only if its content and embeds are cleared. */
export function editBodyOf(message: Message): APIInteractionResponseCallbackData {
  // Discord's docs ask for null here, which the library's type lacks.
  return { ...bodyOf(message), content: null as unknown as undefined, embeds: [] };
}
