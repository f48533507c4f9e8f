import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/puzzle/random.js';
import { questionOn, quizRounds } from '../../support/play.js';
import { until } from '../../support/until.js';
import { emptyWorld } from '../../support/world.js';

test('the same seed gives the same questions, in this process and in the program, and another gives others', async () => {
  const asked = async (seed: number, start) => {
    const world = await emptyWorld();
    world.random = seededRandom(seed);
    await start(world);
    await world.member('host').run('/quiz start');
    return JSON.stringify(await questionOn(world, await until(() => quizRounds(world.channel)[0])));
  };
  for (const start of [(world) => world.start(), (world) => world.spawn().ready()]) {
    const [first, again, other] = [await asked(1, start), await asked(1, start), await asked(2, start)];
    expect([again === first, other === first]).toEqual([true, false]);
  }
});
