import type { Language } from '../i18n/language.js';
import { problemsText } from '../i18n/problems.js';
import type { Db, Tables } from '../platform/db/schema.js';
import { quoted, small } from '../platform/messages/markdown.js';
import { listedName } from './names.js';

// A group's own problems, which take the place of the bot's question on a day.

export const LONGEST_TITLE = 100;
export const LONGEST_ANSWER = 200;
/** Two or three lines beside a button. */
const LISTED_WIDTH = 56;

export type QueuedProblem = Tables['problems'];

/** As a challenge stores it. With no answer, members say on their honour that they solved it. */
export interface Problem extends Pick<QueuedProblem, 'id' | 'title' | 'link' | 'answer'> {
  kind: 'own';
}

/** PostgreSQL cannot store a NUL, and no control character belongs in one line of text. */
export function oneLine(typed: string): string {
  return typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** An answer without case, spacing, and full-width or invisible characters. Format 8 stored guesses so. */
export function unspaced(answer: string): string {
  return answer
    .normalize('NFKC')
    .replace(/[\s\p{Cc}\p{Cf}]/gu, '')
    .toLowerCase();
}

export function isAnswerSized(answer: string): boolean {
  const visible = answer.replace(/[\s\p{Cf}]/gu, '');
  return visible !== '' && [...visible].length <= LONGEST_ANSWER;
}

export function problemTitle({ title }: Pick<Problem, 'title'>): string {
  return quoted(title, LONGEST_TITLE);
}

/** A link under the name of its host, so that members see where it leads. Empty if there is none. */
export function problemLink({ link }: Pick<Problem, 'link'>): string {
  return link ? `🔗 [${quoted(new URL(link).hostname, LONGEST_TITLE)}](<${link}>)` : '';
}

/** A queued problem, without its answer: organisers play too. */
export function queuedLines(problem: QueuedProblem, language: Language): string[] {
  const text = problemsText[language];
  const notes = [problem.date ?? text.nextFree, problem.answer === null ? text.onHonour : text.hasAnswer];
  return [listedName(problem.title, LISTED_WIDTH), small([...notes, problemLink(problem)].filter(Boolean).join(' · '))];
}

/** Those with a date, by date, and then the rest in the order in which they were queued. */
export function queueOf(db: Db, guildId: string): Promise<QueuedProblem[]> {
  return db
    .selectFrom('problems')
    .selectAll()
    .where('guild_id', '=', guildId)
    .orderBy('date', (order) => order.asc().nullsLast())
    .orderBy('place')
    .execute();
}

/** The problem for a date's post. One whose own date went by with no post takes the next free one. */
export async function problemFor(db: Db, guildId: string, date: string): Promise<Problem | undefined> {
  const queue = await queueOf(db, guildId);
  const next = queue.find((problem) => problem.date === date) ?? queue.find((problem) => (problem.date ?? '') < date);
  return next && { kind: 'own', id: next.id, title: next.title, link: next.link, answer: next.answer };
}

export async function unqueue(tx: Db, guild_id: string, id: string): Promise<void> {
  await tx
    .deleteFrom('problems')
    .where((eb) => eb.and({ guild_id, id }))
    .execute();
}
