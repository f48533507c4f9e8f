import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../src/platform/time.js';
import { ALL_PERMISSIONS } from '../../support/discord.js';
import { buttonsOf, textOf } from '../../support/member.js';
import { answer, podiums, quizResults, quizRounds, setUpDaily } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

async function quizWorld(at = '2027-01-04T10:00Z') {
  const world = await startWorld({ at });
  const host = world.member('host');
  const round = () => quizRounds(world.channel).at(-1);
  const settled = (reply) => reply.then(() => world.bot.settle());
  const skipButton = () => buttonsOf(round()).findIndex(({ custom_id }) => custom_id.startsWith('quiz-close:'));
  return {
    world,
    host,
    round,
    start: (options = '') => settled(host.run(`/quiz start ${options}`)),
    stop: () => settled(host.run('/quiz stop')),
    /** Closes the round early, and lets the break after it pass. */
    skip: () => settled(host.press(round(), skipButton())).then(() => world.pass(15 * SECOND)),
    quiz: async () => (await world.rows('quizzes'))[0],
  };
}

const passTo = (world, time: number) => world.pass(new Date(time).toISOString());
const inOrderShown = (message) => [...new Set(textOf(message).match(/\b(?:ann|bob)\b/g))];

test('a quiz has five mixed rounds of 30 seconds on the timer, unless told otherwise', async () => {
  const { world, start, quiz } = await quizWorld();
  await start();
  expect(await quiz()).toMatchObject({ rounds: 5, seconds: 30, kind: 'mixed', difficulty: 'normal', pace: 'timer' });
  const { options } = world.discord.commands.find(({ name }) => name === 'quiz').options[0];
  expect(options.slice(0, 2)).toMatchObject([
    { name: 'rounds', min_value: 1, max_value: 100 },
    { name: 'seconds', min_value: 5, max_value: 300 },
  ]);
});

test('a round has the kind, the difficulty and the time that the host chose', async () => {
  const { world, start } = await quizWorld();
  await start('seconds:45 kind:string difficulty:hard');
  const [{ question, opened_at, closes_at }] = await world.rows('quiz_rounds');
  expect(JSON.parse(question)).toMatchObject({ kind: 'string', difficulty: 'hard', choices: { length: 4 } });
  expect(Math.floor((closes_at - opened_at) / (5 * SECOND))).toBe(9);
});

test('an answer given in time counts if it arrives after the deadline, and the result waits two seconds', async () => {
  const { world, start, round, quiz } = await quizWorld();
  await start();
  const [{ closes_at }] = await world.rows('quiz_rounds');
  const { due_at } = await quiz();
  const alter = (interaction) => ({ ...interaction, id: world.discord.newId(closes_at - 1) });
  await passTo(world, closes_at + 100);
  await answer(world, world.member('ann', { alter }), round());
  expect(await world.rows('quiz_answers')).toMatchObject([{ correct: 1 }]);
  expect(due_at - closes_at).toBe(2 * SECOND);
});

test('the next round comes 15 seconds after the result', async () => {
  const { world, start, quiz } = await quizWorld();
  await start();
  await world.pass(33 * SECOND);
  const resultAt = Date.parse(quizResults(world.channel)[0].timestamp);
  expect((await quiz()).due_at - resultAt).toSatisfy((wait) => wait > 14.5 * SECOND && wait < 17 * SECOND);
});

test('time spent on a wrong answer does not count in the ranks', async () => {
  const { world, start, round, skip } = await quizWorld();
  const [ann, bob] = ['ann', 'bob'].map((name) => world.member(name));
  await start('rounds:2 seconds:300');
  await answer(world, bob, round());
  await world.pass(10 * SECOND);
  await answer(world, ann, round());
  await skip();
  await answer(world, ann, round(), false);
  await world.pass(MINUTE);
  await answer(world, bob, round(), false);
  await skip();
  expect(inOrderShown(podiums(world.channel)[0])).toEqual(['bob', 'ann']);
});

test('a changed answer has the time of the last choice', async () => {
  const { world, start, round, stop } = await quizWorld();
  const [ann, bob] = ['ann', 'bob'].map((name) => world.member(name));
  await start('seconds:300');
  await answer(world, ann, round(), false);
  for (const member of [bob, ann]) {
    await world.pass(10 * SECOND);
    await answer(world, member, round());
  }
  await stop();
  expect(inOrderShown(podiums(world.channel)[0])).toEqual(['bob', 'ann']);
});

test('rounds that the host skips are not silent ones, so two of them do not end the quiz', async () => {
  const { start, skip, quiz } = await quizWorld();
  await start();
  await skip();
  await skip();
  expect(await quiz()).toMatchObject({ round: 3, phase: 'open' });
});

test.each([
  [9 * MINUTE, null],
  [10 * MINUTE, 'outage'],
])('after %i ms without the bot, the quiz’s ending is %s', async (away, ending) => {
  const { world, start, quiz } = await quizWorld();
  await start();
  await world.jump(away);
  expect(await quiz()).toMatchObject({ round: 1, ending });
});

test('a quiz is in its host’s language until the server has one', async () => {
  const { world, host, start, stop, round } = await quizWorld();
  host.locale = 'ko';
  await start();
  expect(textOf(round())).toMatch(/[가-힣]/);
  await stop();
  await world.organiser().run('/setup language language:en');
  await start();
  expect(textOf(round())).not.toMatch(/[가-힣]/);
});

test.each(['ViewChannel', 'SendMessages', 'ReadMessageHistory'])(
  'no quiz starts where the bot lacks %s',
  async (permission) => {
    const { world, start } = await quizWorld();
    world.channel.botPermissions = ALL_PERMISSIONS & ~Permission[permission];
    await start();
    expect(await world.rows('quizzes')).toEqual([]);
  },
);

test('quiz points belong to the day on which it ends in the server’s zone', async () => {
  const { world, start, round, stop } = await quizWorld('2027-01-11T01:00+09:00');
  await setUpDaily(world);
  await start();
  await answer(world, world.member('ann'), round());
  await answer(world, world.member('bob'), round(), false);
  await stop();
  const periods = (await world.rows('totals')).map(({ period }) => period);
  expect(periods.sort()).toEqual(['all', 'day 2027-01-11', 'month 2027-01', 'week 2027-01-11']);
});

test('misses can be reviewed for 30 days', async () => {
  const { world, host, start, round, stop } = await quizWorld();
  await start();
  await answer(world, host, round(), false);
  await stop();
  const canReview = async () => buttonsOf(await host.press(podiums(world.channel)[0], 0)).length > 0;
  await world.pass(30 * DAY - MINUTE);
  expect(await canReview()).toBe(true);
  await world.pass(DAY / 4);
  expect(await canReview()).toBe(false);
});
