import type { CourseItem } from '../../course/items.js';
import type { Kind } from '../../course/kinds.js';
import { type Lesson, lessonNamed } from '../../course/lessons.js';
import { kindName } from '../../i18n/kinds.js';
import type { Language } from '../../i18n/language.js';
import type { Db } from '../../platform/db/schema.js';
import type { Request } from '../../platform/interactions/request.js';
import { serverOf } from '../../platform/interactions/server.js';
import { isOpen, postedChallenges } from '../../records/challenges.js';
import type { Problem } from '../../records/problems.js';
import { solvedDates } from '../../records/solved.js';

/** A challenge that was posted, as one member has it in a list. */
export interface PastDay {
  date: string;
  createdAt: number;
  isSolved: boolean;
  /** Whether it has closed, is not cancelled, and the member has not solved it. */
  isMissed: boolean;
  /** Its lesson, unless that has been removed from the course. */
  lesson: Lesson | undefined;
  /** If it is one of the group's own problems, its title is an organiser's text. */
  isOwn: boolean;
  /** The title of its problem or its lesson, or else the name of its kind. */
  title(language: Language): string;
}

/** This server's posted challenges, newest first. */
export async function pastDays(db: Db, request: Request): Promise<PastDay[]> {
  const guildId = serverOf(request);
  const solved = await solvedDates(db, guildId, request.userId);
  const rows = await postedChallenges(db, guildId)
    .clearSelect()
    .select(['date', 'created_at', 'closes_at', 'revealed', 'cancelled', 'kind', 'course_item'])
    .select((eb) => eb.case().when('kind', '=', 'own').then(eb.ref('question')).end().as('own'))
    .execute();
  return rows.map(({ date, created_at, closes_at, revealed, cancelled, kind, course_item, own }) => {
    const item: CourseItem | null = course_item && JSON.parse(course_item);
    const problem: Problem | null = own && JSON.parse(own);
    const stored = item && 'name' in item ? item : undefined;
    const lesson = lessonNamed(stored?.name);
    const isClosed = !isOpen({ closesAt: closes_at ?? 0, revealed: revealed === 1 }, request.now);
    return {
      date,
      createdAt: created_at,
      isSolved: solved.has(date),
      isMissed: isClosed && !cancelled && !solved.has(date),
      lesson,
      isOwn: problem !== null,
      title: (language) => problem?.title ?? (lesson ?? stored)?.title[language] ?? kindName(kind as Kind, language),
    };
  });
}
