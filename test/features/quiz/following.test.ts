import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { USUAL_KINDS } from '../../../src/course/kinds.js';
import { kindsAsked, secondsFor } from '../../../src/features/quiz/asks.js';
import { SECOND } from '../../../src/platform/time.js';
import { DIFFICULTIES } from '../../../src/puzzle/difficulty.js';
import { buttonsOf, isPrivate, textOf } from '../../support/member.js';
import { answer, podiums, questionOn, quizResults, quizRounds } from '../../support/play.js';
import { finishRound, startedQuiz } from '../../support/quiz.js';

test('a round states its seconds in plain text, and a result stays for as long as it says', async () => {
  const { world, host, round } = await startedQuiz('rounds:2 seconds:45');
  expect(textOf(round())).toContain('45 seconds');
  await host.press(round(), 'Close round');
  await world.bot.settle();
  expect(textOf(quizResults(world.channel)[0])).toContain('next round follows after 15 seconds');
  await world.pass(13 * SECOND);
  expect(quizRounds(world.channel)).toHaveLength(1);
  await world.pass(2 * SECOND);
  await host.press(round(), 'Close round');
  await world.bot.settle();
  expect(textOf(quizResults(world.channel)[1])).toContain('final standings follow');
});

test('the default quiz asks only what can be done in 30 seconds, and tells its host what it leaves out', async () => {
  const { world, host, round, reply } = await startedQuiz('rounds:7');
  expect(textOf(reply)).toMatch(/Left out.*Fewest steps.*`seconds:120`/);
  const kinds = new Set();
  for (let count = 0; count < 7; count++) {
    kinds.add((await questionOn(world, round())).kind);
    await answer(world, host, round());
    await finishRound(world);
  }
  expect([...kinds].sort()).toEqual(['hand', 'next', 'slip', 'string']);
});

test('a mixed quiz takes the quickest kind when none fits, and every kind when there is time', () => {
  const mixed = { kind: 'mixed', pace: 'timer', rounds: 5 };
  for (const difficulty of DIFFICULTIES) {
    expect(kindsAsked({ ...mixed, difficulty, seconds: 5 })).toEqual(['next']);
    expect(kindsAsked({ ...mixed, difficulty, seconds: 300 })).toEqual(USUAL_KINDS);
  }
});

test('the organisers’ guide gives the seconds that each kind states', () => {
  const lines = readFileSync('docs/organisers.md', 'utf8').replaceAll(' ', '').split('\n');
  for (const kind of USUAL_KINDS) {
    const seconds = DIFFICULTIES.map((difficulty) => secondsFor([kind], { difficulty }));
    expect(lines.filter((line) => line.endsWith(`|${seconds.join('|')}|`)).join()).toContain(`\`${kind}\``);
  }
});

test('a kind that the host names is asked however short the time, with a warning', async () => {
  const { world, round, reply } = await startedQuiz('kind:shortest');
  expect((await questionOn(world, round())).kind).toBe('shortest');
  expect(textOf(reply)).toContain('about 120 seconds');
});

test('in host pace a round counts who has answered, with few edits, and shows nothing else of the answers', async () => {
  const { world, round } = await startedQuiz('pace:host');
  const before = JSON.stringify(round().components);
  const edits = () => world.discord.rest.matching(/PATCH .*channels\/\d+\/messages/).length;
  const members = Array.from({ length: 30 }, (_, index) => world.member(`m${index}`));
  world.discord.frozenAt = world.discord.now();
  for (const [index, member] of members.entries()) await answer(world, member, round(), index % 3 === 0);
  await answer(world, members[0], round(), false);
  world.discord.frozenAt = undefined;
  await world.pass(5 * SECOND);
  expect(JSON.stringify(round().components)).toBe(before.replace('0 answered', '30 answered'));
  const spent = edits();
  expect(spent).toBeOneOf([1, 2]);
  await world.pass(60 * SECOND);
  expect(edits()).toBe(spent);
});

test('players with none right are in the final standings, without a medal, and a button has those who do not fit', async () => {
  const { world, round } = await startedQuiz('rounds:1');
  const members = Array.from({ length: 12 }, (_, index) => world.member(`m${index}`));
  for (const [index, member] of members.entries()) await answer(world, member, round(), index === 0);
  await finishRound(world);
  const [podium] = podiums(world.channel);
  expect(textOf(podium)).toMatch(/🥇 `m0` 1 correct.*\n`2\.` `m1` 0 correct.*and 5 more/s);
  const all = await members[11].press(podium, 'All standings');
  expect(isPrivate(all)).toBe(true);
  const pages = [textOf(all), textOf(await members[11].press(all, '▶'))];
  expect(pages.join().match(/m\d+/g)).toEqual(members.map(({ user }) => user.username));
});

test('a second start links to the round that is running', async () => {
  const { world, round } = await startedQuiz();
  await finishRound(world);
  expect(quizRounds(world.channel)).toHaveLength(2);
  expect(textOf(await world.member('a').run('/quiz start'))).toContain(
    `https://discord.com/channels/${world.guild.id}/${world.channel.id}/${round().id}`,
  );
});

test('a round that was posted as an embed before an upgrade is answered, closed and finished', async () => {
  const { world, host, round } = await startedQuiz('rounds:1 pace:host');
  const buttons = buttonsOf(round()).filter(({ custom_id }) => /^quiz(-close)?:/.test(custom_id));
  const components = [buttons.slice(0, -1), buttons.slice(-1)].map((row) => ({ type: 1, components: row }));
  Object.assign(round(), { flags: 0, embeds: [{ description: 'The question' }], components });
  expect(textOf(await answer(world, host, round()))).toContain('your answer');
  await host.press(round(), 'Close round');
  await world.bot.settle();
  await world.pass(15 * SECOND);
  expect([round().embeds, round().flags]).toEqual([[], 32768]);
  expect(textOf(round())).toContain('This round is closed.');
  expect(textOf(podiums(world.channel)[0])).toContain('`host` 1 correct');
});
