import { itemAt } from '../../course/items.js';
import type { Kind } from '../../course/kinds.js';
import { type Lesson, lessonNamed } from '../../course/lessons.js';
import { addDays } from '../../platform/calendar/dates.js';
import type { Db } from '../../platform/db/schema.js';
import type { Random } from '../../puzzle/random.js';
import { makeQuestion } from '../../questions/make.js';
import { HARD_TO_GUESS, type Question } from '../../questions/question.js';
import { reviewQuestion } from '../../questions/review.js';
import { wantedFor } from '../../questions/wanted.js';
import { type Challenge, postedChallenges } from '../../records/challenges.js';
import { problemFor } from '../../records/problems.js';
import { placeOf, type Schedule } from '../../records/schedules.js';

/** The kind whose turn it is in `mixed`. The group's own problems take no turn. */
async function nextKind(tx: Db, guildId: string): Promise<Kind> {
  const last = await postedChallenges(tx, guildId).where('kind', '!=', 'own').limit(1).executeTakeFirst();
  const kinds: readonly (string | undefined)[] = HARD_TO_GUESS;
  return HARD_TO_GUESS[kinds.indexOf(last?.kind) + 1] ?? 'string';
}

/** A round of review repeats nothing that the server has had in this many days. */
const REMEMBERED_DAYS = 8 * 7;

async function recentQuestions(tx: Db, guildId: string, date: string): Promise<Question[]> {
  const rows = await postedChallenges(tx, guildId)
    .where('kind', 'in', ['line', 'break'])
    .where('date', '>=', addDays(date, -REMEMBERED_DAYS))
    .execute();
  return rows.map(({ question }) => JSON.parse(question));
}

/**
 * What a date's post asks: the group's own problem, if one is queued. Without one, the kind `own` asks nothing.
 * The course moves on only when a post with an `item` is out.
 */
export async function chooseQuestion(
  tx: Db,
  schedule: Schedule,
  date: string,
  random: Random,
): Promise<Pick<Challenge, 'question' | 'item'> | undefined> {
  const { guild_id, kind, difficulty } = schedule;
  const problem = await problemFor(tx, guild_id, date);
  if (problem) return { question: problem, item: null };
  if (kind === 'own') return undefined;
  if (kind === 'course') {
    const item = itemAt(placeOf(schedule));
    const question =
      'review' in item
        ? reviewQuestion(item.review, difficulty, await recentQuestions(tx, guild_id, date), random)
        : makeQuestion(wantedFor(lessonNamed(item.name) as Lesson, difficulty), random);
    return { question, item };
  }
  const chosen = kind === 'mixed' ? await nextKind(tx, guild_id) : kind;
  return { question: makeQuestion({ kind: chosen, difficulty, typed: true }, random), item: null };
}
