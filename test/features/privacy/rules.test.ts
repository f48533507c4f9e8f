import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/platform/time.js';
import { PROBES } from '../../../src/puzzle/diagnosis/probes.js';
import { solve } from '../../../src/puzzle/solver.js';
import { dump } from '../../support/database.js';
import { answer, dailyPosts, questionOn, SEOUL_AT_NINE, setUpDaily } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

const MONDAY_8AM = { at: '2027-01-04T08:00+09:00' };

test('/keypad, /debug, /help, /leaderboard and /stats store nothing', async () => {
  const world = await startWorld();
  const stored = async () => ({ ...(await dump(await world.db())), heartbeats: [], pace: [] });
  const before = await stored();
  const member = world.member('a');
  for (const line of ['/keypad numbers:1,3,4 hand:right answer:LLL', '/help', '/leaderboard', '/stats'])
    await member.run(line);
  await member.fill(await member.run('/debug'), 0, PROBES.map((probe) => solve(probe)).join('\n'));
  expect(await stored()).toEqual(before);
});

test('/mydata reaches every server from a DM, and /setup erase only its own', async () => {
  const world = await startWorld(MONDAY_8AM);
  const channels = [world.channel, world.discord.addGuild().general, world.discord.addGuild().general];
  for (const channel of channels) await setUpDaily(world, `${SEOUL_AT_NINE} kind:slip`, channel);
  await world.pass(HOUR);
  const member = world.member('a');
  for (const channel of channels) await answer(world, Object.assign(member, { channel }), dailyPosts(channel)[0]);
  const organiser = world.organiser();
  await organiser.press(await organiser.run('/setup erase'), 0);

  member.channel = undefined;
  const { servers } = JSON.parse((await member.run('/mydata export')).files[0].data);
  const exported = servers.map(({ guild_id, results }) => [guild_id, results.length]);
  expect(exported.sort()).toEqual(channels.slice(1).map(({ guildId }) => [guildId, 1]));
  await member.press(await member.run('/mydata erase'), 0);
  expect([await world.rows('members'), await world.rows('results')]).toEqual([[], []]);
});

test('the attendance sheet has no member and no points from another server', async () => {
  const world = await startWorld(MONDAY_8AM);
  const other = world.discord.addGuild().general;
  for (const channel of [world.channel, other]) await setUpDaily(world, `${SEOUL_AT_NINE} kind:slip`, channel);
  await world.pass(HOUR);
  const [both, stranger] = ['both', 'stranger'].map((name) => world.discord.member(name, other));
  for (const member of [both, stranger]) await answer(world, member, dailyPosts(other)[0]);
  await answer(world, Object.assign(both, { channel: world.channel }), dailyPosts(world.channel)[0], false);
  const [, ...rows] = (await world.organiser().run('/setup export')).files[0].data.toString().trim().split('\r\n');
  expect(rows).toEqual([`"both",id ${both.id},0,0,1,0,0,0,0,0,0`]);
});

test('a practice profile is kept for a year from the last practice, not from the first', async () => {
  const world = await startWorld();
  const member = world.member('a');
  await member.run('/practice');
  await world.pass(100 * DAY);
  await member.run('/practice');
  await world.pass(365 * DAY - MINUTE);
  expect(await world.rows('learners')).toHaveLength(1);
  await world.pass(6 * HOUR);
  expect(await world.rows('learners')).toEqual([]);
});

test('a removal is noticed at the next check, within six hours', async () => {
  const world = await startWorld();
  await world.organiser().run('/setup language language:en');
  await world.pass(2 * DAY);
  world.guild.hasBot = false;
  await world.pass(6 * HOUR);
  expect(await world.rows('servers')).toMatchObject([{ removed_at: expect.any(Number) }]);
});

test('the log of a failed answer has the interaction’s id, and no name or answer', async () => {
  const world = await startWorld(MONDAY_8AM);
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:string`);
  await world.pass(HOUR);
  const [post] = dailyPosts(world.channel);
  const question = await questionOn(world, post);
  await (await world.db()).schema.alterTable('totals').renameTo('mislaid').execute();
  const { exchange } = await world.member('민수').fill(post, 0, question.answer);
  expect(world.logs).toContainEqual(expect.objectContaining({ reference: exchange.interaction.id }));
  expect(JSON.stringify(world.logs)).not.toMatch(new RegExp(`민수|${question.answer}`));
});
