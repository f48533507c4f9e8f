import { expect, test } from 'vitest';
import { textOf } from '../../support/member.js';
import { groupWorld } from './world.js';

test.each([
  ['from the estimate', '/group join'],
  ['while it is built', '/setup excuse member:ID from:2027-01-04 to:2027-01-31'],
])('a sheet that is too large is refused %s, with a range that fits', async (_when, line) => {
  const { world, day } = await groupWorld('', [], 'days:daily');
  for (let date = 4; date <= 31; date++) await day(date);
  for (const member of [...'abcdefghij'].map((name) => world.member(name))) {
    await (line.includes('ID') ? world.organiser() : member).run(line.replace('ID', member.id));
  }
  const organiser = world.organiser();
  organiser.alter = (interaction) => ({ ...interaction, attachment_size_limit: 2500 });
  const [, from, to] = textOf(await organiser.run('/setup export')).match(/`(from:.+)` `(to:2027-01-31)`/);
  expect((await organiser.run(`/setup export ${from} ${to}`)).files).toHaveLength(1);
});
