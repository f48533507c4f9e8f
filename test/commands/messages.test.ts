import { expect, test } from 'vitest';
import { mentionCommands } from '../../src/platform/messages/command-mentions.js';
import { plain } from '../../src/platform/messages/message.js';
import { DAY, HOUR } from '../../src/platform/time.js';
import { V2 } from '../support/limits.js';
import { buttonsOf, isPrivate, textOf } from '../support/member.js';
import { answer, dailyPosts, questionOn, quizRounds, SEOUL_AT_NINE, setUpDaily } from '../support/play.js';
import { startWorld } from '../support/world.js';

async function posted(kind: string) {
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:${kind}`);
  await world.pass(HOUR);
  return { world, post: dailyPosts(world.channel)[0], member: world.member('a') };
}

/** Turns a message into what release 0.1.0 sent: content, an embed, and a row at the top level. */
function asInEarlierRelease(message) {
  const embeds = [{ title: 'A title', description: textOf(message) }];
  const components = [
    { type: 1, components: buttonsOf(message).filter(({ custom_id }) => !custom_id.startsWith('rule')) },
  ];
  return Object.assign(message, { content: 'A line', embeds, components, flags: message.flags & ~V2 });
}

test('a challenge and a private question from before the upgrade can be answered', async () => {
  const { world, post, member } = await posted('string');
  asInEarlierRelease(post);
  expect(textOf(await answer(world, member, post))).toContain('3 points');

  const practice = asInEarlierRelease(await member.run('/practice kind:string'));
  expect(await answer(world, member, practice)).toBe(practice);
  expect(practice).toMatchObject({ content: '', embeds: [], flags: V2 | 64 });
  expect(textOf(practice)).toMatch(/^### ✅/);
});

test('a button on a trace from before the upgrade says that it is no longer in use', async () => {
  const member = (await startWorld()).member('a');
  const trace = asInEarlierRelease(await member.run('/keypad numbers:1,3,4 hand:right'));
  expect(textOf(await member.press(trace, '◀'))).toContain('no longer in use');
});

test('a quiz round from before the upgrade takes answers, and is closed in place', async () => {
  const world = await startWorld();
  const host = world.member('host');
  await host.run('/quiz start rounds:2 seconds:30');
  await world.bot.settle();
  const round = asInEarlierRelease(quizRounds(world.channel)[0]);
  expect(textOf(await answer(world, host, round))).toContain('your answer');
  await host.press(round, 'Close round');
  await world.bot.settle();
  expect(round).toMatchObject({ content: '', embeds: [], flags: V2 });
  expect(textOf(round)).toContain('closed');
});

test('a named command is tappable, also after a start that registered nothing, but not in a member’s text', async () => {
  const world = await startWorld();
  const idOf = (name) => world.discord.commands.find((command) => command.name === name).id;
  expect(textOf(await world.member('a').run('/daily'))).toContain(`</setup daily:${idOf('setup')}>`);
  await world.stop();
  await world.start();
  expect(textOf(await world.member('a').run('/daily'))).toContain(`</setup daily:${idOf('setup')}>`);
  expect(textOf(await world.member('</help>').run('/stats'))).toContain('`</help>`');
});

test('a command shows as code until its id is known', () => {
  const message = plain('Use </setup daily> or </help>.');
  mentionCommands(message, new Map([['help', '7']]));
  expect(textOf(message)).toBe('Use `/setup daily` or </help:7>.');
});

test('a post has its choices right under the question, and the rule comes privately', async () => {
  const { post, member } = await posted('bug');
  const [, question, choices] = post.components[0].components;
  expect(question.content).toMatch(/\nD\. .*$/);
  expect(choices.components.map(({ label }) => label)).toEqual(['A', 'B', 'C', 'D']);
  const rule = await member.press(post, 'Rule');
  expect([isPrivate(rule), textOf(rule)]).toEqual([true, expect.stringContaining('go to the nearer thumb')]);

  const practice = await member.run('/practice kind:shortest');
  expect(textOf(await member.press(practice, 'Rule'))).toContain('never be on the same key');
  expect(textOf(practice)).toContain('Fewest steps');
});

test('date:today gives the open challenge, also before that day’s post', async () => {
  const { world, member } = await posted('bug');
  await world.pass(DAY - HOUR);
  const shown = await member.run('/daily date:today');
  expect(textOf(shown)).toContain('2027-01-04');
  expect(textOf(await answer(world, member, shown))).toContain('3 points');
});

test('after a pause the last solution can be had, but not while its challenge is open', async () => {
  const { world, post, member } = await posted('string');
  const [, date, createdAt] = buttonsOf(post)[0].custom_id.split(':');
  const { answer: letters } = await questionOn(world, post);
  await world.organiser().run('/setup pause');
  expect(textOf(await member.forge(post, `solution:${date}:${createdAt}`))).toContain('no longer in use');
  await world.pass(3 * DAY);
  for (const offer of [
    await member.run('/daily'),
    await member.press(post, 0),
    await member.run(`/daily date:${date}`),
  ]) {
    expect(textOf(await member.press(offer, 'Solution'))).toContain(`Answer: \`${letters}\``);
  }
});
