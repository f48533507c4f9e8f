import * as z from 'zod';
import { action, moment, snowflake, wholeNumber } from '../../platform/interactions/action.js';

const date = z.iso.date();

/** A week's Monday and a page. The last part only keeps apart the ids of buttons that lead to the same page. */
export const turnWeek = action('week', z.tuple([date, wholeNumber, z.string()]));
/** On a summary, which is found by it. */
export const showWeek = action('summary', z.tuple([date]));
/** On a reminder, which is found by it: its part, and the challenge that it is about. */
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
