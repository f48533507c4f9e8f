import * as z from 'zod';
import { greedyIn } from '../../../../course/dp/puzzle.js';
import { puzzleNameOf, type TaughtUnit } from '../../../course/units.js';
import type { Language } from '../../../i18n/language.js';
import { traceText } from '../../../i18n/trace.js';
import { action } from '../../../platform/interactions/action.js';
import { type Button, button } from '../../../platform/messages/components.js';
import type { Worked } from '../kinds/view.js';

// The puzzles in which a thumb's way matters have a picture. Its input is small enough to be in the button's id.

const digits = z.string().regex(/^\d{1,8}$/);

export const ringsPicture = action('rings', z.tuple([digits, digits]));
export const waysPicture = action('ways', z.tuple([digits, z.enum(['greedyLeft', 'greedyRight'])]));

export function pictureButtons(unit: TaughtUnit, { lines, approach }: Worked, language: Language): Button[] {
  const [first = '', second = ''] = lines;
  const label = traceText[language].picture;
  const puzzle = puzzleNameOf(unit);
  if (puzzle === 'broken') return [button(ringsPicture.id(first, second), label)];
  return puzzle === 'contest' ? [button(waysPicture.id(first, greedyIn(approach)), label)] : [];
}
