import type { Selectable, SelectQueryBuilder, UpdateQueryBuilder, UpdateResult } from 'kysely';
import type { CourseItem } from '../course/items.js';
import type { Db, Tables } from '../platform/db/schema.js';
import type { Outage } from '../platform/db/shards.js';
import { inShards } from '../platform/db/shards.js';
import type { Question } from '../questions/question.js';
import type { Problem } from './problems.js';

export type ChallengeRow = Selectable<Tables['challenges']>;

/** A challenge that has been sent, and so has a deadline. */
export interface Challenge {
  guildId: string;
  date: string;
  /** With the date, this names it in button ids, even if the server erases its data and posts that date again. */
  createdAt: number;
  closesAt: number;
  revealed: boolean;
  cancelled: boolean;
  question: Question | Problem;
  /** Null outside the course. */
  item: CourseItem | null;
}

export function toChallenge(row: ChallengeRow): Challenge {
  const { guild_id: guildId, date, created_at: createdAt, closes_at } = row;
  return {
    guildId,
    date,
    createdAt,
    closesAt: closes_at ?? 0,
    revealed: row.revealed === 1,
    cancelled: row.cancelled === 1,
    question: JSON.parse(row.question),
    item: row.course_item === null ? null : JSON.parse(row.course_item),
  };
}

export function isOpen({ closesAt, revealed }: Pick<Challenge, 'closesAt' | 'revealed'>, now: number): boolean {
  return now < closesAt && !revealed;
}

export function linkTo({
  guild_id,
  channel_id,
  message_id,
}: Pick<ChallengeRow, 'guild_id' | 'channel_id' | 'message_id'>): string {
  return `https://discord.com/channels/${guild_id}/${channel_id}/${message_id}`;
}

type Challenges = SelectQueryBuilder<Tables, 'challenges', ChallengeRow>;

export function challengesOf(db: Db, guildId: string): Challenges {
  return db.selectFrom('challenges').selectAll().where('guild_id', '=', guildId);
}

/** The challenges that reached the channel, newest first. */
export function postedChallenges(db: Db, guildId: string): Challenges {
  return challengesOf(db, guildId).where('message_id', 'is not', null).orderBy('date', 'desc');
}

export function lastPosted(db: Db, guildId: string): Promise<ChallengeRow | undefined> {
  return postedChallenges(db, guildId).limit(1).executeTakeFirst();
}

export function updateChallenge(
  tx: Db,
  guildId: string,
  date: string,
): UpdateQueryBuilder<Tables, 'challenges', 'challenges', UpdateResult> {
  return tx.updateTable('challenges').where((eb) => eb.and({ guild_id: guildId, date }));
}

/** Closes a challenge for good. Call it before its answer is shown to anyone who has not finished it. */
export async function reveal(tx: Db, { guildId, date, revealed }: Challenge): Promise<void> {
  if (!revealed) await updateChallenge(tx, guildId, date).set({ revealed: 1 }).execute();
}

/** Adds an outage to the challenges that were open during it. */
export async function noteOutage(tx: Db, { shards, from, to }: Outage): Promise<void> {
  await tx
    .updateTable('challenges')
    .set((eb) => {
      const start = eb.case().when('opened_at', '>', from).then(eb.ref('opened_at')).else(eb.lit(from)).end();
      const end = eb.case().when('closes_at', '<', to).then(eb.ref('closes_at')).else(eb.lit(to)).end();
      return { down_ms: eb('down_ms', '+', eb.parens(eb(end, '-', start)).$castTo<number>()) };
    })
    .where('closes_at', '>', from)
    .where('opened_at', '<', to)
    .where(inShards(shards))
    .execute();
}
