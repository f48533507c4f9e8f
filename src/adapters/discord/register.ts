import { type APIApplication, ApplicationIntegrationType, InteractionContextType, Routes } from 'discord.js';
import type { Definition } from '../../platform/interactions/command.js';
import type { Logger } from '../../platform/log.js';
import type { PacedRest } from './paced-rest.js';

type Registered = Definition & { id: string };

const COMPARED = [
  ...['name', 'description', 'name_localizations', 'description_localizations', 'ko'],
  ...['contexts', 'integration_types', 'default_member_permissions', 'options'],
  ...['type', 'required', 'choices', 'value', 'autocomplete', 'channel_types'],
  ...['min_value', 'max_value', 'min_length', 'max_length'],
];

/** Lists whose order means nothing, and which Discord may sort. */
const SETS = ['channel_types', 'contexts', 'integration_types'];

/** Discord sends commands back with ids and defaults added, and in any order. This is what is left to compare. */
function fingerprint(definitions: readonly Definition[]): string {
  const withoutDefaults = JSON.stringify(
    definitions.map((command) => ({ type: 1, ...command })).sort((a, b) => (a.name < b.name ? -1 : 1)),
    (name, value) => {
      if (name && (value === false || value === null || value?.length === 0)) return undefined;
      return SETS.includes(name) ? value?.toSorted() : value;
    },
  );
  return JSON.stringify(JSON.parse(withoutDefaults), COMPARED);
}

export function allowsUserInstall({ integration_types_config: types }: APIApplication): boolean {
  return !types || ApplicationIntegrationType.UserInstall in types;
}

/** Discord refuses an install type that is off in the portal. Only a user's install reaches other people's DMs. */
export function withoutUserInstall(definition: Definition): Definition {
  return {
    ...definition,
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: definition.contexts?.filter((context) => context !== InteractionContextType.PrivateChannel),
  };
}

/** Overwrites the commands only when they differ, since members' clients must reload after each overwrite. It returns them with their ids. */
export async function registerCommands(
  rest: PacedRest,
  applicationId: string,
  definitions: readonly Definition[],
  log: Logger,
): Promise<Registered[]> {
  const route = Routes.applicationCommands(applicationId);
  const registered = await rest<Registered[]>('get', route, {
    query: new URLSearchParams({ with_localizations: 'true' }),
  });
  if (fingerprint(registered) === fingerprint(definitions)) {
    log.info('The commands are up to date');
    return registered;
  }
  const overwritten = await rest<Registered[]>('put', route, { body: definitions });
  log.info('Registered the commands');
  return overwritten;
}
