import * as z from 'zod';
import { PUZZLE_NAMES, puzzleOf, type Unit } from '../../../course/units.js';
import type { Language } from '../../../i18n/language.js';
import { traceText } from '../../../i18n/trace.js';
import { action } from '../../../platform/interactions/action.js';
import { type Button, button } from '../../../platform/messages/components.js';
import type { Worked } from '../kinds/view.js';

/** The id holds the puzzle, the wrong approach in question if there is one, and the lines of a small input. */
export const puzzlePicture = action('puzzle-picture', z.tuple([z.enum(PUZZLE_NAMES), z.string()], z.string().max(12)));

export function pictureButtons(unit: Unit, { lines, approach = '' }: Worked, language: Language): Button[] {
  const { name, picture } = puzzleOf(unit);
  return picture ? [button(puzzlePicture.id(name, approach, ...lines), traceText[language].picture)] : [];
}
