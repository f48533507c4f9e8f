import * as z from 'zod';
import { buttonsOn, type Readable } from '../messages/reading.js';

/** What a button or form does: a name and the state that its custom id carries, as in `trace:next:12`. */
export interface Action<State extends unknown[]> {
  name: string;
  /** Only the last of the state may be optional. */
  id(...state: State): string;
  /** The state in the parts of an id after its name, or undefined if they do not fit. */
  read(parts: string[]): State | undefined;
}

export function action<State extends unknown[]>(name: string, state: z.ZodType<State>): Action<State> {
  return {
    name,
    id: (...values) => [name, ...values.filter((value) => value !== undefined)].join(':'),
    // No id of the bot's holds a NUL, and PostgreSQL cannot store one.
    read: (parts) => (parts.some((part) => part.includes('\0')) ? undefined : state.safeParse(parts).data),
  };
}

export function buttonIdsOn(message: Readable | undefined): string[] {
  return buttonsOn(message).map((button) => button.custom_id);
}

/** A whole number in an id, small enough for any database column. */
export const wholeNumber = z
  .string()
  .regex(/^\d{1,9}$/)
  .transform(Number);

export const snowflake = z.string().regex(/^\d{17,20}$/);

/** Epoch milliseconds in an id. */
export const moment = z
  .string()
  .regex(/^\d{1,14}$/)
  .transform(Number);
