import * as z from 'zod';
import { action, moment, snowflake, wholeNumber } from '../../platform/interactions/action.js';

const date = z.iso.date();

/** A week's Monday and a page. The last part only makes the id unique when two buttons lead to the same page. */
export const turnWeek = action('week', z.tuple([date, wholeNumber, z.string()]));
/** The button on a weekly summary. The outbox also finds the summary in the channel by this id. */
export const showWeek = action('summary', z.tuple([date]));
/** The button on a reminder: the reminder's part, and its challenge. The outbox also finds the reminder by this id. */
export const showReminded = action('remind', z.tuple([wholeNumber, date, moment]));
/** On a reminder, for the days that the member can catch up on. */
export const showMissed = action('missed', z.tuple([]));
/** A closed challenge that the member can catch up on. */
export const catchUpOn = action('catch-up', z.tuple([date, moment]));
export const undoPass = action('pass-undo', z.tuple([date]));
export const undoExcuse = action('excuse-undo', z.tuple([snowflake, date, date]));
export const turnQueue = action('queue', z.tuple([wholeNumber, z.string()]));
/** A problem's id, and the page to show afterwards. */
export const removeProblem = action('queue-remove', z.tuple([snowflake, wholeNumber]));

/** A member's id or an entry's. Those of an erased member are random, and no snowflakes. */
const storedId = z.string().regex(/^[\w-]{1,30}$/);
const amount = z
  .string()
  .regex(/^\d{1,15}$/)
  .transform(Number);

/** A page of the account of whoever presses it. */
export const turnOwnAccount = action('my-account', z.tuple([wholeNumber, z.string()]));
/** A page of any member's account, for organisers. */
export const turnAccount = action('account', z.tuple([storedId, wholeNumber, z.string()]));
/** A member, their entry, and the page to show afterwards. */
export const removeEntry = action('entry-remove', z.tuple([storedId, storedId, wholeNumber]));
/** A member, and the fines and payments that their account showed. It pays only while those still hold. */
export const payAll = action('pay-all', z.tuple([storedId, amount, amount]));
export const turnOwed = action('owed', z.tuple([wholeNumber, z.string()]));

export const turnRoster = action('roster', z.tuple([wholeNumber, z.string()]));
/** A member and their name, which is not stored before they join. A colon in the name splits it into more parts. */
export const addToRoster = action('roster-add', z.tuple([snowflake], z.string()));
/** A member, and the page to show afterwards. */
export const removeFromRoster = action('roster-remove', z.tuple([snowflake, wholeNumber]));
/** How many members the organiser has agreed to remove. With any other number on the roster, it asks first. */
export const clearRoster = action('roster-clear', z.tuple([wholeNumber]));
