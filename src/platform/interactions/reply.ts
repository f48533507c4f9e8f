import {
  type APIInteractionResponse,
  type APIInteractionResponseCallbackData,
  ComponentType,
  InteractionResponseType,
  TextInputStyle,
} from 'discord-api-types/v10';
import { commonText } from '../../i18n/common.js';
import { bodyOf, editBodyOf } from '../messages/body.js';
import { type Message, type MessageFile, type Part, plain } from '../messages/message.js';
import type { Request } from './request.js';
import { memberMayPost } from './server.js';

export interface Reply {
  response: APIInteractionResponse;
  files?: MessageFile[];
  /**
   * Slow work whose result replaces the reply's message. It starts once Discord has taken the reply, and never if
   * Discord has not. It may throw, as a handler may. Discord allows the edit for 15 minutes.
   */
  later?: () => Promise<Message>;
  /** What stands under the explanation if `later` throws, so that the member can try again. */
  again?: Part[];
}

function replyWith(message: Message | string, isPrivate: boolean): Reply {
  const built = typeof message === 'string' ? plain(message) : message;
  const data = bodyOf(built, isPrivate);
  return { response: { type: InteractionResponseType.ChannelMessageWithSource, data }, files: built.files };
}

/** For everyone to see, unless the member may not send messages here. */
export function publicReply(request: Request, message: Message | string): Reply {
  return replyWith(message, !memberMayPost(request));
}

export function privateReply(message: Message | string): Reply {
  return replyWith(message, true);
}

/** A private file whose size has no bound of its own. */
export function fileReply({ interaction, language }: Request, text: string, file: MessageFile): Reply {
  const fits = file.data.length <= interaction.attachment_size_limit;
  return privateReply(fits ? plain(text, file) : commonText[language].fileTooLarge);
}

/** Replaces the whole of the message whose button was pressed. */
export function updateReply(message: Message): Reply {
  return { response: { type: InteractionResponseType.UpdateMessage, data: editBodyOf(message) }, files: message.files };
}

/** Moves the member's own message on in place. On a channel post or another's message, it gives them a private one. */
export function ownReply({ interaction, userId }: Request, message: Message): Reply {
  return interaction.message?.interaction_metadata?.user.id === userId ? updateReply(message) : privateReply(message);
}

/** The JSON of the message that a reply brings. A form or a list of suggestions brings none. */
export function messageIn({ response }: Reply): APIInteractionResponseCallbackData | undefined {
  const { ChannelMessageWithSource, UpdateMessage } = InteractionResponseType;
  return response.type === ChannelMessageWithSource || response.type === UpdateMessage ? response.data : undefined;
}

/** Discord's limit for a Text Display. */
const LONGEST_QUESTION = 4000;

export interface Form {
  id: string;
  title: string;
  /** Markdown, shown above the box: on a phone, a form covers the message that asked. */
  question: string;
  label: string;
  /** Up to 100 characters, shown under the label. */
  hint?: string;
  placeholder?: string;
  multiline?: boolean;
}

/** Opens a form with one text box. Discord allows no deferral before it, so its handler must not wait on anything. */
export function formReply({ id, title, question, label, hint, placeholder, multiline }: Form): Reply {
  const style = multiline ? TextInputStyle.Paragraph : TextInputStyle.Short;
  const component = { type: ComponentType.TextInput, custom_id: 'text', style, placeholder } as const;
  const box = { type: ComponentType.Label, label, description: hint, component } as const;
  const content = [...question.trim()].slice(0, LONGEST_QUESTION).join('');
  const components = content ? [{ type: ComponentType.TextDisplay, content } as const, box] : [box];
  return { response: { type: InteractionResponseType.Modal, data: { custom_id: id, title, components } } };
}
