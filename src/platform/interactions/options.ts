import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandChannelOption,
  ApplicationCommandOptionType as Type,
} from 'discord-api-types/v10';
import * as z from 'zod';
import type { Db } from '../db/schema.js';
import { type Choice, described } from './definition.js';
import type { Request } from './request.js';

/** A line of autocomplete: `name` is shown, and `value` is sent. */
export interface Suggestion {
  name: string;
  value: string;
}

/** Discord takes no more. */
export const MOST_SUGGESTIONS = 25;

/** Autocomplete cannot be deferred, so it must not wait long on `db`. */
export type Suggest = (typed: string, request: Request, db: Db) => Suggestion[] | Promise<Suggestion[]>;

/** An option, declared once: what Discord is told of it, and how its value is read. Its key in `Options` is its name. */
export interface Option<Value> {
  define(name: string): APIApplicationCommandBasicOption;
  read(given: unknown): Value;
  suggest?: Suggest | undefined;
}

export type Options = Record<string, Option<unknown>>;

export type Values<Declared extends Options> = { [Name in keyof Declared]: ReturnType<Declared[Name]['read']> };

export function defineOptions(options: Options = {}): APIApplicationCommandBasicOption[] | undefined {
  const defined = Object.entries(options).map(([name, option]) => option.define(name));
  return defined.length > 0 ? defined : undefined;
}

export function readOptions<Declared extends Options>(
  options: Declared | undefined,
  given: Record<string, unknown>,
): Values<Declared> {
  const values = Object.entries(options ?? {}).map(([name, option]) => [name, option.read(given[name])]);
  return Object.fromEntries(values);
}

/** An option is optional until `required` or `withDefault` says otherwise. */
type Optional<Value> = Option<Value | undefined>;

type WithoutName<Defined> = Defined extends unknown ? Omit<Defined, 'name'> : never;

function optional<Value>(
  schema: z.ZodType<Value>,
  definition: WithoutName<APIApplicationCommandBasicOption>,
): Optional<Value> {
  return {
    define: (name) => ({ name, ...definition }),
    read: (given) => (given === undefined ? undefined : schema.parse(given)),
  };
}

export function required<Value>(option: Optional<Value>): Option<Value> {
  return {
    ...option,
    define: (name) => ({ ...option.define(name), required: true }),
    read(given) {
      const value = option.read(given);
      if (value === undefined) throw new TypeError('A required option did not come');
      return value;
    },
  };
}

export function withDefault<Value, const Default>(option: Optional<Value>, fallback: Default): Option<Value | Default> {
  return { ...option, read: (given) => option.read(given) ?? fallback };
}

export function textOption(
  english: string,
  korean: string,
  { max_length, suggest }: { max_length?: number; suggest?: Suggest } = {},
): Optional<string> {
  const definition = { type: Type.String, ...described(english, korean), max_length } as const;
  return { ...optional(z.string(), suggest ? { ...definition, autocomplete: true } : definition), suggest };
}

export function choiceOption<Value extends string>(
  english: string,
  korean: string,
  choices: Choice<Value>[],
): Optional<Value> {
  return optional(z.literal(choices.map(({ value }) => value)), {
    type: Type.String,
    ...described(english, korean),
    choices,
  });
}

export function integerOption(english: string, korean: string, min_value: number, max_value: number): Optional<number> {
  return optional(z.int().min(min_value).max(max_value), {
    type: Type.Integer,
    ...described(english, korean),
    min_value,
    max_value,
  });
}

export function booleanOption(english: string, korean: string): Optional<boolean> {
  return optional(z.boolean(), { type: Type.Boolean, ...described(english, korean) });
}

// The value of each of these four is an id.

export function attachmentOption(english: string, korean: string): Optional<string> {
  return optional(z.string(), { type: Type.Attachment, ...described(english, korean) });
}

export function userOption(english: string, korean: string): Optional<string> {
  return optional(z.string(), { type: Type.User, ...described(english, korean) });
}

export function roleOption(english: string, korean: string): Optional<string> {
  return optional(z.string(), { type: Type.Role, ...described(english, korean) });
}

export function channelOption(
  english: string,
  korean: string,
  channel_types: APIApplicationCommandChannelOption['channel_types'],
): Optional<string> {
  return optional(z.string(), { type: Type.Channel, ...described(english, korean), channel_types });
}
