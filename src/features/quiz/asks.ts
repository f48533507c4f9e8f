import { type Kind, USUAL_KINDS } from '../../course/kinds.js';
import { kindsOf, type Unit, unitsWith } from '../../course/units.js';
import { pickFresh, type Random } from '../../puzzle/random.js';
import { CHOICE_KINDS, makerOf, type Question, unitOf } from '../../questions/question.js';
import type { QuizSettings } from './state.js';

// What a quiz asks, and how long that takes.

export const USUAL_SECONDS = 30;

type Scope = Pick<QuizSettings, 'kind' | 'units' | 'difficulty'>;

/** The time that the slowest of some kinds needs. */
export function secondsFor(kinds: readonly Kind[], { difficulty }: Scope): number {
  return Math.max(...kinds.map((kind) => makerOf(kind).seconds[difficulty]));
}

function quickest(kinds: readonly Kind[], scope: Scope): number {
  return Math.min(...kinds.map((kind) => secondsFor([kind], scope)));
}

function unitsOf({ units }: Scope): Unit[] | undefined {
  return units ? JSON.parse(units) : undefined;
}

function inUnit(kinds: readonly Kind[], unit: Unit): Kind[] {
  return kinds.filter((kind) => kindsOf(unit).includes(kind));
}

/** What a quiz could ask if time were no object. */
export function possibleKinds(scope: Scope): readonly Kind[] {
  if (scope.kind !== 'mixed') return [scope.kind];
  const units = unitsOf(scope);
  return units ? CHOICE_KINDS.filter((kind) => unitsWith(kind).some((unit) => units.includes(unit))) : USUAL_KINDS;
}

/** On a timer, a quiz takes the kinds that can be done in time, or else the quickest. */
export function kindsAsked(quiz: QuizSettings): readonly Kind[] {
  const kinds = possibleKinds(quiz);
  const allowed = Math.max(quiz.seconds, quickest(kinds, quiz));
  return quiz.pace === 'host' ? kinds : kinds.filter((kind) => secondsFor([kind], quiz) <= allowed);
}

/** Long enough for every one of its units to have a question. */
export function defaultSeconds(scope: Scope): number {
  const needed = (unitsOf(scope) ?? []).map((unit) => quickest(inUnit(possibleKinds(scope), unit), scope));
  return Math.max(USUAL_SECONDS, ...needed);
}

/**
 * Picks the next round's unit and kind. No unit repeats until all have come up, and the same holds for a unit's kinds.
 */
export function nextAsk(
  quiz: QuizSettings,
  asked: readonly Question[],
  random: Random,
): { kind: Kind; unit: Unit | undefined } {
  const kinds = kindsAsked(quiz);
  const units = unitsOf(quiz)?.filter((unit) => inUnit(kinds, unit).length > 0);
  const unit = units && pickFresh(units, asked.map(unitOf), random);
  const soFar = asked.filter((question) => !unit || unitOf(question) === unit).map(({ kind }) => kind);
  return { kind: pickFresh(unit ? inUnit(kinds, unit) : kinds, soFar, random), unit };
}
