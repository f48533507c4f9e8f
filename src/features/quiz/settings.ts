import type { NotNull } from 'kysely';
import type { CourseItem } from '../../course/items.js';
import { type Kind, USUAL_KINDS } from '../../course/kinds.js';
import { taughtIn, type Unit, unitsWith } from '../../course/units.js';
import { quizText } from '../../i18n/quiz.js';
import type { Db } from '../../platform/db/schema.js';
import { Refusal } from '../../platform/interactions/refusal.js';
import type { Request } from '../../platform/interactions/request.js';
import { serverOf } from '../../platform/interactions/server.js';
import { CHOICE_KINDS } from '../../questions/question.js';
import { postedChallenges } from '../../records/challenges.js';
import { requireKindIn } from '../../views/questions/options.js';
import { defaultSeconds } from './asks.js';
import type { QuizSettings } from './state.js';

/** The options of `/quiz start`, but for its file. */
export type Chosen = Partial<Omit<QuizSettings, 'units'>> & Pick<QuizSettings, 'pace'> & { unit?: Unit };

const MOST_ROUNDS = 30;

/** The units from which the server has had a lesson. */
async function coveredUnits(db: Db, guildId: string): Promise<Unit[]> {
  const posts = await postedChallenges(db, guildId)
    .clearSelect()
    .select('course_item')
    .where('course_item', 'is not', null)
    .$narrowType<{ course_item: NotNull }>()
    .execute();
  const items = posts.map(({ course_item }): CourseItem => JSON.parse(course_item));
  return [...new Set(items.flatMap((item) => ('unit' in item ? taughtIn(item.unit) : [])))];
}

/**
 * The units that a quiz of this kind draws on. A kind about the usual keypad needs none. If no unit in `scope` has the
 * kind, all the units that have it are used.
 */
function unitsFor(kind: Kind | 'mixed', scope: readonly Unit[]): readonly Unit[] {
  if (kind === 'mixed') return scope;
  if (USUAL_KINDS.some((usual) => usual === kind)) return [];
  const within = unitsWith(kind).filter((unit) => scope.includes(unit));
  return within.length > 0 ? within : unitsWith(kind);
}

/** Fills in what `/quiz start` leaves open: the units to draw on, and the time that they need. */
export async function settingsFor(
  db: Db,
  request: Request,
  { unit, seconds, pace, rounds = 5, kind = 'mixed', difficulty = 'normal' }: Chosen,
): Promise<QuizSettings> {
  if (rounds > MOST_ROUNDS) throw new Refusal(quizText[request.language].tooManyRounds(MOST_ROUNDS));
  requireKindIn(unit, kind, CHOICE_KINDS, request.language);
  const units = unitsFor(kind, unit ? taughtIn(unit) : await coveredUnits(db, serverOf(request)));
  const scope = { rounds, kind, difficulty, pace, units: units.length > 0 ? JSON.stringify(units) : null };
  return { ...scope, seconds: seconds ?? defaultSeconds(scope) };
}
