import {
  type APIMessage,
  type APIMessageComponent,
  type APIThumbnailComponent,
  ComponentType,
  MessageFlags,
} from 'discord-api-types/v10';
import type { Button } from './components.js';

type Component = APIMessageComponent | APIThumbnailComponent;

/** A message of the bot's, as built here or as Discord sends it back. */
export type Readable = Partial<Pick<APIMessage, 'content'>> & { components?: readonly Component[] };

export function isClassic({ flags = 0 }: { flags?: number }): boolean {
  return (flags & MessageFlags.IsComponentsV2) === 0;
}

/** Every component, however deep, in reading order. */
export function componentsOn(message: Readable | undefined): Component[] {
  const all: Component[] = [];
  const visit = (component: Component): void => {
    all.push(component);
    if ('components' in component) component.components.forEach(visit);
    if ('accessory' in component) visit(component.accessory);
  };
  message?.components?.forEach(visit);
  return all;
}

export function buttonsOn(message: Readable | undefined): Button[] {
  return componentsOn(message).filter((part) => part.type === ComponentType.Button && 'custom_id' in part);
}

export function paragraphsOn(message: Readable | undefined): string[] {
  return componentsOn(message).flatMap((part) => (part.type === ComponentType.TextDisplay ? part.content : []));
}

export function paragraphsOutsideCards(message: Readable | undefined): string[] {
  return paragraphsOn({
    components: message?.components?.filter(({ type }) => type !== ComponentType.Container) ?? [],
  });
}

/** The paragraphs right above the first button, back to a divider or the top of the card. */
export function paragraphsAboveButtons(message: Readable | undefined): string[] {
  let paragraphs: string[] = [];
  for (const part of componentsOn(message)) {
    if (part.type === ComponentType.Button) break;
    if (part.type === ComponentType.Container || part.type === ComponentType.Separator) paragraphs = [];
    if (part.type === ComponentType.TextDisplay) paragraphs.push(part.content);
  }
  return paragraphs;
}
