import type { Board, Db } from '../platform/db/schema.js';

export const PAGE_SIZE = 10;

export interface BoardKey {
  guild_id: string;
  board: Board;
  period: string;
}

export interface Ranked {
  rank: number;
  points: number;
}

export interface BoardPage {
  page: number;
  members: number;
  rows: (Ranked & { name: string })[];
  own?: Ranked & { page: number };
}

/** One page of a board, from 0, and the member's own place on it. Ties share a rank: 1, 1, 3. */
export async function readBoard(db: Db, key: BoardKey, wantedPage: number, userId: string): Promise<BoardPage> {
  const board = db.selectFrom('totals').where((eb) => eb.and(key));
  const count = db.fn.countAll<number>().as('members');
  const scores = await board.select(['points', count]).groupBy('points').execute();
  const above = (points: number): number =>
    scores.reduce((sum, score) => sum + (score.points > points ? score.members : 0), 0);
  const members = above(0);
  const page = Math.max(0, Math.min(wantedPage, Math.ceil(members / PAGE_SIZE) - 1));

  const onPage = board.select(['user_id', 'points']).orderBy('points', 'desc').orderBy('user_id');
  const rows = await db
    .selectFrom(
      onPage
        .limit(PAGE_SIZE)
        .offset(page * PAGE_SIZE)
        .as('page'),
    )
    .innerJoin('members', (join) =>
      join.on('members.guild_id', '=', key.guild_id).onRef('members.user_id', '=', 'page.user_id'),
    )
    .select(['name', 'points'])
    .orderBy('points', 'desc')
    .orderBy('page.user_id')
    .execute();
  const result = { page, members, rows: rows.map((row) => ({ ...row, rank: above(row.points) + 1 })) };

  const own = await board.select('points').where('user_id', '=', userId).executeTakeFirst();
  if (!own) return result;
  const tiedBefore = await board
    .select(count)
    .where('points', '=', own.points)
    .where('user_id', '<', userId)
    .executeTakeFirstOrThrow();
  const ownPage = Math.floor((above(own.points) + tiedBefore.members) / PAGE_SIZE);
  return { ...result, own: { rank: above(own.points) + 1, points: own.points, page: ownPage } };
}
