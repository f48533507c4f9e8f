import { type APIMessageTopLevelComponent, ComponentType } from 'discord-api-types/v10';
import type { Message } from '../../platform/messages/message.js';
import { buttonsOn } from '../../platform/messages/reading.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../platform/time.js';

export function localTime(time: number): string {
  return new Date(time).toLocaleString('sv-SE', { timeZoneName: 'short' });
}

function relativeTime(gap: number, locale: string): string {
  const units = [
    ['day', DAY],
    ['hour', HOUR],
    ['minute', MINUTE],
  ] as const;
  const [unit, length] = units.find(([, size]) => Math.abs(gap) >= 2 * size) ?? (['second', SECOND] as const);
  return new Intl.RelativeTimeFormat(locale).format(Math.round(gap / length), unit);
}

export interface Reader {
  now: number;
  locale: string;
  nameOf(id: string): string;
}

const MARKUP = /```(?:\w*\n)?(.*?)\n?```|`([^`]*)`|\*\*|^(?:###|-#) |<t:(\d+):(\w)>|<(#|@)&?(\d+)>/gms;

/** A message as plain text, with its markup resolved as Discord would, and its buttons numbered. */
export function render(message: Message, { now, locale, nameOf }: Reader): string {
  const buttons = buttonsOn(message);
  const showButton = (shown: object): string =>
    buttons
      .flatMap((button, index) => (button === shown ? `[${button.disabled ? '-' : index + 1}] ${button.label}` : []))
      .join('');
  const showText = (text: string): string =>
    text.replace(MARKUP, (_all, block, span, seconds, style, sign, id) => {
      if (seconds) return style === 'R' ? relativeTime(seconds * SECOND - now, locale) : localTime(seconds * SECOND);
      return block ?? span ?? (id ? sign + nameOf(id) : '');
    });
  const show = (part: APIMessageTopLevelComponent): string[] => {
    if (part.type === ComponentType.Container) return part.components.flatMap(show);
    if (part.type === ComponentType.TextDisplay) return [showText(part.content)];
    if (part.type === ComponentType.ActionRow) return [part.components.map(showButton).join('   ')];
    if (part.type === ComponentType.Section)
      return [`${part.components.flatMap(show).join('\n')}   ${showButton(part.accessory)}`];
    // A file is saved, and its path printed, after the message.
    return part.type === ComponentType.Separator ? ['┄┄┄'] : [];
  };
  return [...(message.content ? [showText(message.content)] : []), ...message.components.flatMap(show)].join('\n');
}
