import { expect, test } from 'vitest';
import { textOf } from '../../support/member.js';
import { groupWorld } from './world.js';

test('the list keeps its page as members are removed, and asks before it removes everyone', async () => {
  const { world, setup } = await groupWorld('', [...'abcdefghijk']);
  const organiser = world.organiser();
  const list = await organiser.run('/setup roster');
  await organiser.press(list, '▶');
  await organiser.press(list, 0);
  expect(textOf(await organiser.press(list, 0))).toMatch(/Roster: 9 members\s+`k`.*`j` is off/s);
  await organiser.press(await organiser.press(list, 'Remove all'), 'Cancel');
  expect(textOf(await organiser.press(list, 'Remove all'))).toContain('(9 members)');
  await world.member('newcomer').run('/group join');
  expect(textOf(await organiser.press(list, 'Remove everyone'))).toContain('(10 members)');
  expect(textOf(await organiser.press(list, 'Remove everyone'))).toContain('Removed 10 members');
  expect(await setup('roster action:remove')).toContain('Roster: 0 members');
});

test('a member without an action gets the button that applies, and is stored only once added', async () => {
  const { world } = await groupWorld('', []);
  const [organiser, guest] = [world.organiser(), world.member('a:b')];
  organiser.alter = (interaction) => {
    if (interaction.data.resolved) interaction.data.resolved.users[guest.id] = guest.user;
    return interaction;
  };
  const offer = await organiser.run(`/setup roster member:${guest.id}`);
  expect(await world.rows('members')).toEqual([]);
  expect(textOf(await organiser.press(offer, 'Add'))).toContain('`a:b` is on the roster');
  const shown = await organiser.run(`/setup roster member:${guest.id}`);
  expect(textOf(await organiser.press(shown, 'Remove'))).toContain('`a:b` is off the roster');
});
