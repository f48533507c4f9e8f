import { SEOUL_AT_NINE, setUpDaily } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

export const NINE = '2027-01-04T09:00+09:00';
export const POST = /^POST \/channels\/\d+\/messages$/;
export const LOOK = /^GET \/channels/;
export async function setUp(options = '') {
  const world = await startWorld({ at: '2027-01-04T03:00+09:00' });
  await setUpDaily(world, `${SEOUL_AT_NINE} role:${world.discord.newId()} ${options}`);
  return world;
}
