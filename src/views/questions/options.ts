import { KINDS, type Kind } from '../../course/kinds.js';
import { kindsOf, UNITS, type Unit } from '../../course/units.js';
import { courseText } from '../../i18n/course.js';
import { kindName } from '../../i18n/kinds.js';
import type { Language } from '../../i18n/language.js';
import { questionsText } from '../../i18n/questions.js';
import { choice } from '../../platform/interactions/definition.js';
import { choiceOption, withDefault } from '../../platform/interactions/options.js';
import { Refusal } from '../../platform/interactions/refusal.js';
import { code } from '../../platform/messages/markdown.js';
import { DIFFICULTIES } from '../../puzzle/difficulty.js';
import { CHOICE_KINDS } from '../../questions/question.js';
import { unitLabel } from '../lessons.js';

const { en, ko } = questionsText;

const named = (kinds: readonly Kind[]) =>
  (['mixed', ...kinds] as const).map((kind) => choice(kind, kindName(kind, 'en'), kindName(kind, 'ko')));
const difficulties = DIFFICULTIES.map((level) => choice(level, en.difficulties[level], ko.difficulties[level]));

export const KIND_CHOICES = named(KINDS);
export const UNIT_CHOICES = UNITS.map((unit) => choice(unit, unitLabel(unit, 'en'), unitLabel(unit, 'ko')));

export const kindOption = withDefault(choiceOption(en.kindOption, ko.kindOption, KIND_CHOICES), 'mixed');
/** For where every answer is a button. */
export const choiceKindOption = choiceOption(en.kindOption, ko.kindOption, named(CHOICE_KINDS));
export const difficultyOption = choiceOption(en.difficultyOption, ko.difficultyOption, difficulties);

/** Refuses a kind that the unit lacks, and names those that it has among the `usable` ones. */
export function requireKindIn(
  unit: Unit | undefined,
  kind: Kind | 'mixed',
  usable: readonly Kind[],
  language: Language,
): void {
  if (!unit || kind === 'mixed' || kindsOf(unit).includes(kind)) return;
  const kinds = kindsOf(unit).filter((own) => usable.includes(own));
  throw new Refusal(courseText[language].lacksKind(unit, kind, kinds.map((own) => code(own)).join(', ')));
}
