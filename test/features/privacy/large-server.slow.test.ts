import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../src/platform/time.js';
import { textOf } from '../../support/member.js';
import { until } from '../../support/until.js';
import { emptyWorld } from '../../support/world.js';
import { BEFORE, EDIT, fill, isGone } from './large-server-helpers.js';

test.each([
  [MINUTE, /^Erased/, 1],
  [2 * HOUR, /^Erasing/, 0],
])(
  'killed midway and back after %i ms, it finishes and posts nothing',
  async (away, shown, edits) => {
    const world = await emptyWorld(BEFORE);
    const bot = await world.spawn().ready();
    await fill(world, 3000);
    const organiser = world.organiser();
    const reply = await organiser.press(await organiser.run('/setup erase'), 0);
    await until(async () => (await world.rows('members')).length < 3000);
    await bot.kill();
    expect(await world.rows('servers')).toHaveLength(1);
    await world.jump(away);
    await world.start();
    expect([await isGone(world), world.channel.messages]).toEqual([true, []]);
    expect(textOf(reply)).toMatch(shown);
    expect(world.discord.rest.matching(EDIT)).toHaveLength(edits);
  },
  60_000,
);
