import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../src/platform/time.js';
import { ALL_PERMISSIONS } from '../../support/discord.js';
import { buttonsOf, isPrivate, textOf } from '../../support/member.js';
import { answer, deadlineOf, podiums, questionOn, quizResults, quizRounds } from '../../support/play.js';
import { finishRound, startedQuiz } from '../../support/quiz.js';
import { startWorld } from '../../support/world.js';

const ranking = (message) =>
  [...textOf(message).matchAll(/^`(\d+)\.`\D*? `(.*?)` (\d+) correct/gm)].map((match) => match.slice(1).join(' '));
const quizPoints = async (world) =>
  (await world.rows('totals', { board: 'quiz', period: 'all' })).map(({ points }) => points).sort();

test('every right answer scores, and nothing shows before the round closes', async () => {
  const { world, round } = await startedQuiz('rounds:1 kind:slip');
  const shown = JSON.stringify(round());
  const [a, b, c, d] = [...'abcd'].map((name) => world.member(name));
  await answer(world, c, round(), false);
  for (const member of [a, b, c]) {
    const receipt = await answer(world, member, round());
    expect(isPrivate(receipt)).toBe(true);
    expect(textOf(receipt)).toMatch(/^Round 1, your answer: [^\n✅❌]+\nYou can change it until the round closes\.$/);
    await world.pass(3 * SECOND);
  }
  await answer(world, d, round(), false);
  const { input } = await questionOn(world, round());
  const keypad = `/keypad numbers:${input.keys} hand:${input.hand}`;
  expect(isPrivate(await a.run(keypad))).toBe(true);
  expect(JSON.parse((await a.run('/mydata export')).files[0].data).servers[0].quiz_answers).toMatchObject([
    { correct: null },
  ]);
  expect(JSON.stringify(round())).toBe(shown);
  expect(quizResults(world.channel)).toEqual([]);

  await finishRound(world);
  const [result] = quizResults(world.channel);
  expect(textOf(result)).toContain('3 votes ✅');
  expect(ranking(result)).toEqual(['1 a 1', '2 b 1', '3 c 1']);
  expect(buttonsOf(round()).every(({ disabled }) => disabled)).toBe(true);
  expect(textOf(await d.press(result, 'Show the trace'))).toContain(input.keys.join(', '));
  expect(isPrivate(await a.run(keypad))).toBe(false);
  expect(await quizPoints(world)).toEqual([1, 1, 1]);
  expect(textOf(await d.run('/stats'))).toContain('0/1 (0%)');
});

test('accuracy counts above speed, anyone can join late, and the end offers a review and another game', async () => {
  const { world, round } = await startedQuiz('rounds:3');
  const [fast, slow, late] = ['fast', 'slow', 'late'].map((name) => world.member(name));
  for (const number of [1, 2, 3]) {
    expect(textOf(round())).toContain(`Quiz · round ${number} of 3`);
    await answer(world, fast, round(), number !== 2);
    if (number > 1) await answer(world, late, round(), number !== 2);
    await world.pass(25 * SECOND);
    await answer(world, slow, round());
    await finishRound(world);
  }
  const [podium] = podiums(world.channel);
  expect(ranking(podium)).toEqual(['1 slow 3', '2 fast 2', '3 late 1']);
  expect(textOf(podium)).toMatch(/Missed most\*\*\nRound 2 .*2 wrong\nRule: /);

  const review = await late.press(podium, 'Review my misses');
  expect(isPrivate(review)).toBe(true);
  expect(textOf(review)).toMatch(/did not answer.*Round 1 · miss 1 of 2.*You got 1 of 3/s);
  expect(textOf(await late.press(review, '▶'))).toMatch(/Not correct.*Round 2 · miss 2 of 2/s);
  expect(textOf(await slow.press(podium, 0))).toContain('Nothing to review');

  await late.press(podium, 'Play again');
  await world.bot.settle();
  expect(textOf(round())).toContain('Quiz · round 1 of 3');
});

test('an answer’s time is the one in its id: late delivery is free, order is kept, and exact ties all win', async () => {
  const { world, round } = await startedQuiz('rounds:1');
  const deadline = deadlineOf(round());
  await world.pass(29 * SECOND);
  const sentAt = (member, time) =>
    Object.assign(member, { alter: (interaction) => ({ ...interaction, id: world.discord.newId(time) }) });
  const [a, b, c] = [...'abc'].map((name) => world.member(name));
  world.discord.frozenAt = deadline + 1500;
  await Promise.all([a, b].map((member) => answer(world, sentAt(member, deadline - 100), round())));
  expect(textOf(await answer(world, sentAt(a, deadline - 1400), round(), false))).toContain('your answer');
  expect(textOf(await answer(world, sentAt(c, deadline + 1001), round()))).toBe('This round is closed.');
  world.discord.frozenAt = undefined;
  await finishRound(world);
  expect(ranking(podiums(world.channel)[0])).toEqual(['1 a 1', '1 b 1']);
});

test('500 members who answer at once are each acknowledged and counted once', async () => {
  const { world, round } = await startedQuiz('rounds:1 kind:next');
  // The bot and Discord share this process, so on a busy machine they could not keep to the deadline together.
  world.discord.acknowledgeWithin = Infinity;
  const members = Array.from({ length: 500 }, (_, index) => world.member(`${'긴'.repeat(29)}${index}`));
  const receipts = await Promise.all(members.map((member, index) => member.press(round(), index % 5 ? 0 : 1)));
  expect(receipts.filter((receipt) => !textOf(receipt).includes('your answer'))).toEqual([]);
  await finishRound(world);
  expect(textOf(quizResults(world.channel)[0])).toMatch(/400 votes.*100 votes/s);
  expect(textOf(podiums(world.channel)[0])).toContain('500 players');
});

test('one quiz in a channel, several in a server, and none where the bot cannot post', async () => {
  const { world, host } = await startedQuiz();
  const replies = await Promise.all([...'ab'].map((name) => world.member(name).run('/quiz start')));
  for (const reply of replies) expect(textOf(reply)).toContain('already running');

  const thread = world.discord.addChannel(world.guild, {
    isThread: true,
    botPermissions: ALL_PERMISSIONS & ~Permission.SendMessagesInThreads,
  });
  Object.assign(host, {
    channel: thread,
    alter: (interaction) => ({ ...interaction, channel: { id: thread.id, type: 11 } }),
  });
  expect(textOf(await host.run('/quiz start'))).toContain('missing: **Send Messages in Threads**');
  thread.botPermissions = ALL_PERMISSIONS & ~Permission.SendMessages;
  await host.run('/quiz start');
  await world.bot.settle();
  expect([quizRounds(world.channel).length, quizRounds(thread).length]).toEqual([1, 1]);
});

test('in host pace the host closes and opens each round, and 30 idle minutes end it', async () => {
  const { world, host, round } = await startedQuiz('pace:host');
  const member = world.member('a');
  await world.pass(29 * MINUTE);
  await answer(world, member, round());
  expect(textOf(await member.press(round(), 'Close round'))).toContain('Only the quiz’s host');
  await Promise.all([host.press(round(), 'Close round'), host.press(round(), 'Close round')]);
  await world.pass(29 * MINUTE);
  const [result] = quizResults(world.channel);
  expect(quizRounds(world.channel)).toHaveLength(1);
  await Promise.all([host.press(result, 'Next round'), host.press(result, 'Next round')]);
  await world.bot.settle();
  expect(quizRounds(world.channel)).toHaveLength(2);
  expect(buttonsOf(result)[0].disabled).toBe(true);
  await world.pass(30 * MINUTE);
  expect(textOf(podiums(world.channel)[0])).toMatch(/after 30 minutes.*`a` 1 correct/s);
});

test('with the host gone, a moderator can skip and stop, and the scores stand', async () => {
  const { world, round } = await startedQuiz();
  const [a, b] = [...'ab'].map((name) => world.member(name));
  const moderator = world.member('moderator', { permissions: Permission.ManageMessages });
  await answer(world, a, round());
  await moderator.press(round(), 'Close round');
  await world.pass(15 * SECOND);
  await answer(world, b, round());
  expect(textOf(await a.run('/quiz stop'))).toContain('Only the quiz’s host');
  await moderator.run('/quiz stop');
  await world.bot.settle();
  expect(textOf(podiums(world.channel)[0])).toContain('stopped early');
  expect(await quizPoints(world)).toEqual([1, 1]);
  expect(textOf(await moderator.run('/quiz stop'))).toContain('No quiz is running');
});

test('it stops by itself after two rounds with no answer', async () => {
  const { world, round } = await startedQuiz('rounds:9');
  await finishRound(world);
  await answer(world, world.member('a'), round());
  for (let count = 0; count < 4; count++) await finishRound(world);
  expect(quizRounds(world.channel)).toHaveLength(4);
  expect(textOf(podiums(world.channel)[0])).toContain('two rounds with no answer');
});

test.each([
  ['is kicked', (world, broken) => Object.assign(world.guild, { hasBot: !broken })],
  [
    'loses permission',
    (world, broken) =>
      Object.assign(world.channel, { botPermissions: broken ? Permission.ViewChannel : ALL_PERMISSIONS }),
  ],
  ['finds its message deleted', (world, broken) => broken && world.channel.messages.pop()],
])('when the bot %s, the quiz ends with its scores, and a new one can start', async (_name, setBroken) => {
  const { world, host, round } = await startedQuiz();
  for (const name of 'ab') await answer(world, world.member(name), round());
  setBroken(world, true);
  await world.pass(33 * SECOND);
  expect(await world.rows('quizzes')).toMatchObject([{ ending: 'blocked' }]);
  expect(await quizPoints(world)).toEqual([1, 1]);
  setBroken(world, false);
  expect(textOf(await host.run('/quiz start'))).toContain('Starting a quiz');
});

test('the quiz board takes at most 30 points a day', async () => {
  const world = await startWorld({ at: '2027-01-04T10:00Z' });
  const [a, b] = [...'ab'].map((name) => world.member(name));
  const play = async (rounds) => {
    await a.run(`/quiz start rounds:${rounds} kind:next`);
    await world.bot.settle();
    await answer(world, b, quizRounds(world.channel).at(-1));
    for (let count = 0; count < rounds; count++) {
      await answer(world, a, quizRounds(world.channel).at(-1));
      await finishRound(world);
    }
    return /`a` (\d+) points/.exec(textOf(await a.run('/leaderboard board:quiz')))[1];
  };
  expect([await play(28), await play(3), await play(1)]).toEqual(['28', '30', '30']);
  await world.pass(DAY);
  expect(await play(1)).toBe('31');
});

test('practice and a quiz played alone move no board', async () => {
  const { world, host, round } = await startedQuiz('rounds:1');
  await answer(world, host, round());
  await finishRound(world);
  expect(textOf(podiums(world.channel)[0])).toContain('not ranked');
  const message = await host.run('/practice');
  for (let count = 0; count < 50; count++) {
    expect(textOf(await answer(world, host, message))).toContain('Correct!');
    await host.press(message, 'Next');
  }
  expect([await world.rows('totals'), await world.rows('quiz_tallies')]).toEqual([[], []]);
});

test.each(['Close round', '/quiz stop'])('answers that arrive just ahead of %s count', async (closing) => {
  const { world, host, round } = await startedQuiz('pace:host');
  const answers = Array.from({ length: 20 }, () => world.member('a').press(round(), 0));
  await (closing.startsWith('/') ? host.run(closing) : host.press(round(), closing));
  for (const reply of await Promise.all(answers)) expect(textOf(reply)).toContain('your answer');
});

test('in host pace, a deleted result frees the channel at the next attempt to start', async () => {
  const { world, host, round } = await startedQuiz('pace:host');
  await host.press(round(), 'Close round');
  await world.bot.settle();
  world.channel.messages.pop();
  expect(textOf(await world.member('a').run('/quiz start'))).toContain('already running');
  await world.bot.settle();
  expect(textOf(await world.member('a').run('/quiz start'))).toContain('Starting');
});
