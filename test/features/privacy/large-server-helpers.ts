import { dump } from '../../support/database.js';
import { setUpDaily } from '../../support/play.js';

export const BEFORE = { at: '2027-01-04T08:00+09:00' };
export const EDIT = /^PATCH \/webhooks/;

export async function fill(world, count) {
  await setUpDaily(world);
  const rows = Array.from({ length: count }, (_, at) => ({ guild_id: world.guild.id, user_id: `${at}`, name: 'm' }));
  await (await world.db()).insertInto('members').values(rows).execute();
}

export const isGone = async (world) => !JSON.stringify(await dump(await world.db())).includes(world.guild.id);
