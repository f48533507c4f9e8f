import { code } from './markdown.js';
import { componentsOn, type Readable } from './reading.js';

/** Discord's id for each command's name. */
export type CommandIds = Map<string, string>;

/** Code is matched first so that it is passed over: members' text is always in a code span. */
const CODE_OR_COMMAND = /```.*?```|`[^`]*`|<\/(([a-z]+)(?: [a-z]+)?)>/gs;

/**
 * A text names a command as `</setup daily>`. This makes each one tappable, in a message that is about to leave the
 * bot. Until Discord has told the ids, a command shows as code.
 */
export function mentionCommands(message: Readable | undefined, ids: CommandIds): void {
  const mention = (text: string): string =>
    text.replace(CODE_OR_COMMAND, (found, path: string | undefined, name: string) => {
      if (!path) return found;
      return ids.has(name) ? `</${path}:${ids.get(name)}>` : code(`/${path}`);
    });
  for (const part of [message ?? {}, ...componentsOn(message)]) {
    if ('content' in part && part.content?.includes('</')) part.content = mention(part.content);
  }
}
