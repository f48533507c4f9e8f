import { HOUR } from '../../../src/platform/time.js';
import { SEOUL_AT_NINE, setUpDaily } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

export const said = (world, pattern) => world.logs.filter(({ msg }) => pattern.test(msg));
export async function withOpenChallenge() {
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:slip`);
  await world.pass(HOUR);
  return world;
}
