import * as z from 'zod';
import { CODE_LANGUAGES } from '../../course/code-languages.js';
import { PUZZLE_NAMES } from '../../course/units.js';
import { action, snowflake } from '../../platform/interactions/action.js';

const puzzle = z.enum(PUZZLE_NAMES);

/** Opens the form for code or results, and is that form's id too. */
export const sendCode = action('code', z.tuple([puzzle]));
/** Gives the file that runs the cases on the member's machine. Without a language, it asks for one. */
export const runYourself = action('run-yourself', z.tuple([puzzle, z.enum(CODE_LANGUAGES).optional()]));
/** The id is that of the interaction which sent the code. */
export const showPrinted = action('printed', z.tuple([snowflake]));
