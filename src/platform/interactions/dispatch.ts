import { InteractionResponseType, InteractionType } from 'discord-api-types/v10';
import { commonText } from '../../i18n/common.js';
import type { Logger } from '../log.js';
import { type Message, type Part, plain } from '../messages/message.js';
import type { Command, Services } from './command.js';
import { MOST_SUGGESTIONS, type Suggestion } from './options.js';
import { Refusal, stale } from './refusal.js';
import { privateReply, type Reply } from './reply.js';
import type { Request } from './request.js';

function suggesting(suggestions: Suggestion[]): Reply {
  const choices = suggestions.slice(0, MOST_SUGGESTIONS);
  return { response: { type: InteractionResponseType.ApplicationCommandAutocompleteResult, data: { choices } } };
}

/** A second use of a name would silently take the first one's buttons, so it stops the program at its start. */
function byName<Item>(items: readonly Item[], nameOf: (item: Item) => string): Map<string, Item> {
  const names = items.map(nameOf);
  const twin = names.find((name, index) => names.indexOf(name) !== index);
  if (twin !== undefined) throw new Error(`The name "${twin}" is used twice`);
  return new Map(items.map((item) => [nameOf(item), item]));
}

/** Routes a request to its handler. This is the one place that tells a `Refusal` from an unexpected error. */
export function createDispatch(
  commands: readonly Command[],
  services: Services,
  log: Logger,
  /** Runs ahead of every handler, and may refuse the request. */
  admit: (request: Request) => Promise<void>,
): (request: Request) => Promise<Reply> {
  const commandsByName = byName(commands, (command) => command.definition.name);
  const routesByName = byName(
    commands.flatMap(({ routes = [] }) => routes),
    (route) => route.name,
  );

  function run(request: Request): Reply | Promise<Reply> | undefined {
    const { type, data } = request.interaction;
    if (type === InteractionType.ApplicationCommand) return commandsByName.get(data.name)?.run(request, services);
    if (type === InteractionType.ApplicationCommandAutocomplete) {
      return Promise.resolve(commandsByName.get(data.name)?.suggest(request, services) ?? []).then(suggesting);
    }
    const [name = '', ...parts] = data.custom_id.split(':');
    return routesByName.get(name)?.run(request, services, parts);
  }

  /** What the member is told of an error. An unexpected one is logged. */
  function explain(error: unknown, { interaction, language }: Request): string {
    if (error instanceof Refusal) return error.message;
    const { id: reference, data } = interaction;
    log.error({ err: error, reference, handler: 'name' in data ? data.name : data.custom_id }, 'A handler failed');
    return commonText[language].failed(reference);
  }

  async function runLater(later: () => Promise<Message>, again: Part[], request: Request): Promise<Message> {
    try {
      return await later();
    } catch (error) {
      return plain(explain(error, request), ...again);
    }
  }

  return async (request) => {
    try {
      await admit(request);
      const reply = await run(request);
      if (!reply) throw stale(request);
      const { later, again = [] } = reply;
      return later ? { ...reply, later: () => runLater(later, again, request) } : reply;
    } catch (error) {
      const explanation = explain(error, request);
      // Discord takes no message in answer to autocomplete.
      if (request.interaction.type === InteractionType.ApplicationCommandAutocomplete) return suggesting([]);
      return privateReply(explanation);
    }
  };
}
