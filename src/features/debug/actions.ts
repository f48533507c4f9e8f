import * as z from 'zod';
import { CODE_LANGUAGES } from '../../course/code-languages.js';
import { action, wholeNumber } from '../../platform/interactions/action.js';

/** The language of the snippets, kept so that a follow-up has one too. */
const snippets = z.enum([...CODE_LANGUAGES, 'none']);
export type Snippets = z.infer<typeof snippets>;

/**
 * What a button's id remembers of the conversation: the number of pastes so far, and the names of an explanation that
 * fits them. Running that explanation gives the pasted outputs again, so nothing has to be stored.
 */
const exchange = z.tuple([snippets, wholeNumber], z.string());
export type Exchange = z.infer<typeof exchange>;

// These two names have the same length, so whatever state fits in the button's id also fits in the form's.
export const openPasteForm = action('debug-open', exchange);
export const submitPaste = action('debug-send', exchange);
export const showProbes = action('debug-probes', z.tuple([snippets]));
