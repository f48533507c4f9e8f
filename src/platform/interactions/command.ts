import {
  ApplicationCommandOptionType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import type { Random } from '../../puzzle/random.js';
import type { Db } from '../db/schema.js';
import type { Action } from './action.js';
import { named } from './definition.js';
import { defineOptions, type Options, readOptions, type Suggest, type Values } from './options.js';
import type { RateLimits } from './rate-limits.js';
import { stale } from './refusal.js';
import type { Reply } from './reply.js';
import type { Request } from './request.js';

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** Who runs this bot, and how members reach them. */
export interface Host {
  privacyUrl?: string | undefined;
  supportUrl?: string | undefined;
  /** The application's owner or team, once Discord has said. */
  owner?: { id: string; name: string } | undefined;
}

/** Gets an attachment's bytes, or nothing if they do not come in time or are more than `mostBytes`. */
export type Download = (url: string, mostBytes: number) => Promise<Buffer | undefined>;

/** What handlers may use besides their request. */
export interface Services {
  db: Db;
  /** Resolves once what has been deleted is gone from the database's files too. */
  scrub(): Promise<void>;
  download: Download;
  host: Host;
  limits: RateLimits;
  random: Random;
  definitions: readonly Definition[];
}

export type Handler<State> = (request: Request, services: Services, state: State) => Reply | Promise<Reply>;

export interface Route {
  name: string;
  run: Handler<string[]>;
}

export interface Command {
  definition: Definition;
  run(request: Request, services: Services): Reply | Promise<Reply>;
  /** Completions for the option that is being typed. */
  suggest(request: Request, services: Services): ReturnType<Suggest>;
  /** The buttons and forms that this command's messages bring. */
  routes?: Route[];
}

export function on<State extends unknown[]>(action: Action<State>, handler: Handler<State>): Route {
  return {
    name: action.name,
    run(request, services, parts) {
      const state = action.read(parts);
      if (!state) throw stale(request);
      return handler(request, services, state);
    },
  };
}

interface Declaration {
  /** All that Discord is told of the command but its options. */
  definition: Omit<Definition, 'options'>;
  routes?: Route[];
}

function suggestFrom(options: Options | undefined, request: Request, { db }: Services): ReturnType<Suggest> {
  const { focused = '', options: given } = request;
  return options?.[focused]?.suggest?.(String(given[focused]), request, db) ?? [];
}

/** A command whose definition and whose handler's values both come from `options`. */
export function command<Declared extends Options = Record<never, never>>({
  definition,
  options,
  run,
  routes,
}: Declaration & { options?: Declared; run: Handler<Values<Declared>> }): Command {
  return {
    definition: { ...definition, options: defineOptions(options) },
    run: (request, services) => run(request, services, readOptions(options, request.options)),
    suggest: (request, services) => suggestFrom(options, request, services),
    routes,
  };
}

interface Subcommand<Declared extends Options> {
  english: string;
  korean: string;
  options: Declared;
}

export function subcommand(english: string, korean: string): Subcommand<Record<never, never>>;
export function subcommand<Declared extends Options>(
  english: string,
  korean: string,
  options: Declared,
): Subcommand<Declared>;
export function subcommand(english: string, korean: string, options: Options = {}): Subcommand<Options> {
  return { english, korean, options };
}

type Subcommands = Record<string, Subcommand<Options>>;

export type Handlers<Declared extends Subcommands> = {
  [Name in keyof Declared]: Handler<Values<Declared[Name]['options']>>;
};

/** A command with subcommands. `run` must have a handler for each. */
export function commandGroup<Declared extends Subcommands>({
  definition,
  subcommands,
  run,
  routes,
}: Declaration & { subcommands: Declared; run: NoInfer<Handlers<Declared>> }): Command {
  const defined = Object.entries(subcommands).map(([name, { english, korean, options }]) => ({
    ...named(name, english, korean),
    type: ApplicationCommandOptionType.Subcommand as const,
    options: defineOptions(options),
  }));
  return {
    definition: { ...definition, options: defined },
    run(request, services) {
      const name: keyof Declared = request.subcommand ?? '';
      if (!Object.hasOwn(subcommands, name)) throw stale(request);
      return run[name](request, services, readOptions(subcommands[name]?.options, request.options));
    },
    suggest: (request, services) => suggestFrom(subcommands[request.subcommand ?? '']?.options, request, services),
    routes,
  };
}
