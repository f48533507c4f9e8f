import {
  type APIComponentInContainer,
  type APIMessageTopLevelComponent,
  type APISectionComponent,
  type APISeparatorComponent,
  type APITextDisplayComponent,
  ComponentType,
} from 'discord-api-types/v10';
import type { Button, Row } from './components.js';

// Every message is built here. None has embeds, which members who have link previews off do not see. All but those
// that ping are Components V2.
// Discord takes 40 components in a message, nested ones included, and 4,000 characters or 10,000 bytes of text.

export interface MessageFile {
  /** ASCII only: Discord mangles other names. */
  name: string;
  data: Buffer;
  contentType: string;
  /** Alt text. */
  description?: string;
}

/** What a message shows, in Discord's own JSON, and the files that it refers to. */
export interface Message {
  /** Only a `classic` message has this. */
  content?: string;
  components: APIMessageTopLevelComponent[];
  files: MessageFile[];
}

type Nothing = undefined | false | '';

/** A paragraph of Markdown: one string, or a list of lines. */
export type Text = string | readonly (string | Nothing)[];

/** A file shows as a picture if it is one. Whatever is empty is left out. */
export type Part = Text | Row | APISectionComponent | APISeparatorComponent | MessageFile | Nothing;

/** The stripe of a card. It only repeats what the text says. */
export const COLOUR = { plain: 0xfee500, right: 0x2e9e5b, wrong: 0xd83c3e };

export const DIVIDER: APISeparatorComponent = { type: ComponentType.Separator };

/** The parts in a frame with a coloured stripe. */
export function card(colour: number, ...parts: Part[]): Message {
  const components = parts.map(componentOf).filter((component) => component !== undefined);
  return {
    components: [{ type: ComponentType.Container, accent_color: colour, components }],
    files: parts.filter(isFile),
  };
}

/** The parts one below the other, with no frame. A part may be a card. */
export function plain(...parts: (Part | Message)[]): Message {
  return {
    components: parts.flatMap((part) => (isMessage(part) ? part.components : (componentOf(part) ?? []))),
    files: parts.flatMap((part) => (isMessage(part) ? part.files : isFile(part) ? part : [])),
  };
}

/**
 * Up to 2,000 characters and a row of buttons, without Components V2. A message that pings must be sent like this,
 * with its gist first: a phone's notification shows the start of `content`, and nothing of a component.
 */
export function classic(text: Text, buttons: Row): Message {
  return { content: paragraph(text).content, components: [buttons], files: [] };
}

/** Text with a button beside it. It counts as three components. */
export function beside(text: Text, button: Button): APISectionComponent {
  return { type: ComponentType.Section, components: [paragraph(text)], accessory: button };
}

function paragraph(text: Text): APITextDisplayComponent {
  const content = typeof text === 'string' ? text : text.filter(Boolean).join('\n');
  return { type: ComponentType.TextDisplay, content };
}

function isMessage(part: Part | Message): part is Message {
  return typeof part === 'object' && 'files' in part;
}

function isFile(part: Part): part is MessageFile {
  return typeof part === 'object' && 'contentType' in part;
}

function componentOf(part: Part): APIComponentInContainer | undefined {
  if (!part) return undefined;
  if (isFile(part)) return fileComponent(part);
  if (typeof part === 'object' && 'type' in part) {
    return part.type === ComponentType.ActionRow && part.components.length === 0 ? undefined : part;
  }
  const text = paragraph(part);
  return text.content ? text : undefined;
}

function fileComponent({ name, contentType, description }: MessageFile): APIComponentInContainer {
  const media = { url: `attachment://${name}` };
  return contentType.startsWith('image/')
    ? { type: ComponentType.MediaGallery, items: [{ media, description }] }
    : { type: ComponentType.File, file: media };
}
