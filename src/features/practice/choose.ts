import type { Kind } from '../../course/kinds.js';
import { LESSONS, type Lesson } from '../../course/lessons.js';
import { kindsOf, UNITS, type Unit, unitsWith } from '../../course/units.js';
import type { Difficulty } from '../../puzzle/difficulty.js';
import { pick, pickWeighted, type Random } from '../../puzzle/random.js';
import { RULE_TOPICS, type Topic } from '../../questions/maker.js';
import type { Wanted } from '../../questions/question.js';
import { wantedFor } from '../../questions/wanted.js';
import { difficultyOf, type Profile } from './profile.js';
import { currentUnit, lessonsAhead, lessonsToPass, nextLesson, programOf } from './progress.js';

/** What the member asked for. With no unit and a mixed kind, they follow the course. */
export interface Preference {
  unit?: Unit | undefined;
  kind: Kind | 'mixed';
  difficulty: Difficulty | 'auto';
}

/**
 * How strongly practice favours weak spots. A kind or topic that is always missed has the weight 1 + LEAN, and one that
 * is never missed has the weight 1.
 */
const LEAN = 8;
/** The share of questions that repeat a missed lesson, while there is one to repeat. */
const LOOKING_BACK = 1 / 3;

/** The unit's next lesson or, now and then, a lesson that the member missed in a unit that they have since mastered. */
function lessonOnPath(profile: Profile, unit: Unit | undefined, random: Random): Lesson | undefined {
  const next = nextLesson(profile, unit ?? currentUnit(profile));
  const owed = LESSONS.filter(
    (lesson) =>
      profile.owed.includes(lesson.name) && lesson.unit === (unit ?? lesson.unit) && !nextLesson(profile, lesson.unit),
  );
  return owed.length > 0 && (!next || random() < LOOKING_BACK) ? pick(owed, random) : next;
}

/** One of the units with this kind that the member has reached, or else the first. */
function unitFor(profile: Profile, kind: Kind, random: Random): Unit {
  const reached = UNITS.indexOf(currentUnit(profile));
  const units = unitsWith(kind).filter(
    (unit, index) =>
      index === 0 || UNITS.indexOf(unit) <= reached || lessonsAhead(profile, unit).length < lessonsToPass(unit).length,
  );
  return pick(units, random);
}

/** The next question, and the lesson that goes with it, if one does. */
export function chooseNext(
  profile: Profile,
  preference: Preference,
  random: Random,
): { wanted: Wanted; lesson?: Lesson } {
  const weight = (name: Kind | Topic): number => 1 + LEAN * (profile.missed[name] ?? 0);
  const topic = pickWeighted(RULE_TOPICS, weight, random);
  const asked = preference.difficulty === 'auto' ? undefined : preference.difficulty;
  const teach = (lesson: Lesson) => {
    const wanted = wantedFor(lesson);
    const difficulty = asked ?? wanted.difficulty;
    return { lesson, wanted: { ...wanted, difficulty, topic, typed: difficulty !== 'hard' } };
  };

  const next = preference.kind === 'mixed' && lessonOnPath(profile, preference.unit, random);
  if (next) return teach(next);

  const byHand = kindsOf(preference.unit).filter((kind) => kind !== 'program');
  const kind = preference.kind === 'mixed' ? pickWeighted(byHand, weight, random) : preference.kind;
  const unit = preference.unit ?? unitFor(profile, kind, random);
  const program = kind === 'program' && !profile.programs.includes(unit) && programOf(unit);
  if (program) return teach(program);

  // At `hard`, a typed `string` or a `break` can need a computer. Those come only to one who asks for them by name.
  const own = difficultyOf(profile);
  const difficulty = asked ?? (kind === 'break' && own === 'hard' ? 'normal' : own);
  const typed = difficulty !== 'hard' || (asked === 'hard' && preference.kind === 'string');
  return { wanted: { kind, unit, difficulty, topic, typed } };
}
