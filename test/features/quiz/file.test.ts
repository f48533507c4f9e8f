import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SHEET_LIMITS, templateFile } from '../../../src/features/quiz/sheet/index.js';
import { DAY, SECOND } from '../../../src/platform/time.js';
import { dump } from '../../support/database.js';
import { buttonsOf, isPrivate, textOf } from '../../support/member.js';
import { heightOf, SCREEN } from '../../support/phone.js';
import { podiums, quizResults, quizRounds } from '../../support/play.js';
import { csvOf, fileWorld, startedFileQuiz } from '../../support/quiz.js';

const CODE = 'What is printed?\nfor i in range(2):\n    print(i)';
const ROWS = [
  ['What does a BFS need?', 'Stack', 'Queue', 'Heap', 'Set', 'B', '20', 'First in, first out.'],
  [CODE, '0\n1', '1\n2', '', '', 'A', '', ''],
  ['Which is a tree?', 'Trie', 'Ring', 'Heap', '', '1,3', '10', ''],
];
const SHEET = csvOf(ROWS);

const storedText = async (world) => JSON.stringify(await dump(await world.db()));
const downloads = (world) => world.discord.rest.matching(/^GET \/attachments/).length;
const erase = async (member) => member.press(await member.run('/mydata erase'), 'Erase for good');

async function playRound(world, seconds: number, picks) {
  for (const [member, label] of picks) await member.press(quizRounds(world.channel).at(-1), label);
  await world.pass((seconds + 3) * SECOND);
  await world.pass(15 * SECOND);
}

test('a file is played in order, with its times, results, standings and review, and for no points', async () => {
  const { world, reply, round } = await startedFileQuiz(SHEET);
  const [ann, bob] = ['ann', 'bob'].map((name) => world.member(name));
  expect(textOf(reply)).toContain('3 rounds, 10 to 30 seconds each');
  expect(textOf(round())).toMatch(/1 of 3.*Questions by `host`.*BFS.*A\. `Stack`\nB\. `Queue`.*20 seconds/s);
  expect(JSON.stringify(round())).not.toContain('First in');
  expect(textOf(await ann.press(round(), 'C'))).toContain('your answer: C. `Heap`');
  await playRound(world, 20, [
    [ann, 'B'],
    [bob, 'A'],
  ]);
  expect(textOf(round())).toContain(`\`\`\`\n${CODE}\n\`\`\`\nA.\n\`\`\`\n0\n1\n\`\`\``);
  expect(buttonsOf(round()).map(({ label }) => label)).toEqual(['A', 'B', 'Close round']);
  await playRound(world, 30, [[ann, 'A']]);
  await playRound(world, 10, [
    [ann, 'A'],
    [bob, 'C'],
  ]);

  const [first, , third] = quizResults(world.channel);
  expect(textOf(first)).toMatch(/Answer: B\. `Queue`.*First in, first out.*by `host`.*A: 1 vote\nB: 1 vote ✅/s);
  expect(textOf(third)).toContain('A: 1 vote ✅\nB: 0 votes\nC: 1 vote ✅');
  expect(textOf(await bob.press(first, 'Show the solution'))).toMatch(/BFS.*Queue.*First in/s);
  const [podium] = podiums(world.channel);
  expect(textOf(podium)).toMatch(/by `host`.*`ann` 3 correct.*`bob` 1 correct.*Round 1, 1 wrong.*no points/s);
  const review = await bob.press(podium, 'Review my misses');
  expect(textOf(review)).toMatch(/You gave: A\. `Stack`.*BFS.*Answer: B\. `Queue`.*First in.*miss 1 of 2/s);
  for (const message of [...world.channel.messages, review]) expect(heightOf(message)).toBeLessThan(SCREEN);
  expect(textOf(await bob.press(review, '▶'))).toContain(CODE);
  for (const table of ['totals', 'quiz_tallies', 'quiz_counts']) expect(await world.rows(table)).toEqual([]);
});

test('a workbook is played, and each of several right answers counts and is shown', async () => {
  const workbook = readFileSync(new URL('sheet-files/kahoot.xlsx', import.meta.url));
  const { world, round } = await startedFileQuiz(workbook, 'rounds:2');
  const [ann, bob] = ['ann', 'bob'].map((name) => world.member(name));
  await playRound(world, 20, [[bob, 'A']]);
  expect(textOf(round())).toMatch(/Which are even.*60 seconds/s);
  await playRound(world, 60, [
    [ann, 'C'],
    [bob, 'B'],
  ]);
  const [podium] = podiums(world.channel);
  expect(textOf(podium)).toContain('`ann` 1 correct');
  for (const shown of [quizResults(world.channel)[1], await bob.press(podium, 'Review my misses')]) {
    expect(textOf(shown)).toMatch(/Answer: A\. `2`.*Answer: C\. `4`/s);
  }
});

test('rounds takes the first so many, and seconds overrides every row', async () => {
  const { world, reply, round } = await startedFileQuiz(SHEET, 'rounds:2 seconds:45');
  expect(textOf(reply)).toMatch(/2 rounds, 45 seconds each.*first 2 of the file’s 3/s);
  expect(textOf(round())).toMatch(/1 of 2.*45 seconds/s);
  expect(await storedText(world)).not.toContain('Trie');
});

test('more rounds than the file has plays them all, but the course still stops at 30', async () => {
  const { world, host, round } = await startedFileQuiz(SHEET, 'rounds:100');
  expect(textOf(round())).toContain('1 of 3');
  await host.run('/quiz stop');
  expect(textOf(await host.run('/quiz start rounds:31'))).toContain('at most 30 rounds');
  expect(await world.rows('quizzes')).toHaveLength(1);
});

test('in host pace, no button gives away a question that is still to come', async () => {
  const { world, host, round } = await startedFileQuiz(SHEET, 'pace:host');
  const [{ id }] = await world.rows('quizzes');
  const player = world.member('ann');
  await player.press(round(), 'A');
  for (const forged of [`quiz-trace:${id}:1`, `quiz-trace:${id}:2`, `quiz:${id}:2:0`, `quiz:${id}:1:4`]) {
    expect(textOf(await player.forge(round(), forged))).toContain('no longer in use');
  }
  await host.press(round(), 'Close round');
  await world.bot.settle();
  await host.press(quizResults(world.channel)[0], 'Next round');
  await world.bot.settle();
  await host.run('/quiz stop');
  await world.bot.settle();
  expect(textOf(await player.press(podiums(world.channel)[0], 0))).toContain('miss 1 of 2');
  expect((await player.run('/mydata export')).files[0].data.toString()).not.toContain('Trie');
});

test('what needs no bytes is refused before the download', async () => {
  const { world, host, start } = await fileWorld();
  for (const option of ['unit:bfs', 'kind:mixed', 'difficulty:normal']) {
    expect(textOf(await start(SHEET, option))).toContain(`leave out \`${option.split(':')[0]}\``);
  }
  const large = await host.run(`/quiz start file:${world.discord.upload(SHEET, 'a.csv', SHEET_LIMITS.bytes + 1)}`);
  expect(textOf(large)).toContain('over 1 MB');
  host.everyone = 0n;
  expect(textOf(await start(SHEET))).toContain('send messages');
  expect([downloads(world), await world.rows('quizzes')]).toEqual([0, []]);
});

test('a busy channel is refused before the download, and freed if its round was deleted', async () => {
  const { world, start } = await fileWorld();
  await start(SHEET, 'pace:host');
  await world.bot.settle();
  world.channel.messages.pop();
  expect([textOf(await start(SHEET)), downloads(world)]).toEqual([expect.stringContaining('already running'), 1]);
  await world.bot.settle();
  expect(textOf(await start(SHEET))).toContain('Starting a quiz');
});

test('a bad file starts nothing, gets its rows named and a template that plays, and counts towards the rate', async () => {
  const { world, host, start } = await fileWorld();
  const bad = csvOf([ROWS[0], ['Which?', 'this', 'that', '', '', 'neither']]);
  const reply = await start(bad);
  expect([isPrivate(reply), textOf(reply)]).toEqual([true, expect.stringMatching(/No quiz has started.*Row 3/s)]);
  expect([await world.rows('quizzes'), await world.rows('members')]).toEqual([[], []]);
  expect(textOf(await start(reply.files[0].data))).toContain('Starting a quiz');
  await host.run('/quiz stop');
  for (let count = 0; count < 4; count++) await start(bad);
  expect([textOf(await start(bad)), downloads(world)]).toEqual([expect.stringContaining('Try again in'), 6]);
});

test.each([{ status: 404 }, { status: 200, cutShort: true }])('a failed download starts nothing: %o', async (fault) => {
  const { world, start } = await fileWorld();
  world.discord.rest.inject({ on: /attachments/, ...fault });
  expect(textOf(await start(SHEET))).toContain('could not get the file');
  expect(await world.rows('quizzes')).toEqual([]);
});

test('a file that is larger than Discord said is cut off', async () => {
  const { world, host } = await fileWorld();
  const file = world.discord.upload(SHEET.padEnd(SHEET_LIMITS.bytes + 1, '\n'), 'a.csv', 100);
  expect(textOf(await host.run(`/quiz start file:${file}`))).toContain('could not get the file');
});

test('a member’s text stays text in every message', async () => {
  const text = 'x ``` @everyone <@123456789012345678> </help> [a](https://example.org) `**b**`';
  const { world, round } = await startedFileQuiz(
    csvOf([[`${text}\n\`\`\`\n# c`, text, `${text}\n\`\`\`d`, '', '', 'A', '', text]]),
  );
  const player = world.member('ann');
  const receipt = await player.press(round(), 'B');
  await playRound(world, 30, []);
  const [result] = quizResults(world.channel);
  const shown = [
    round(),
    result,
    receipt,
    await player.press(result, 0),
    await player.press(podiums(world.channel)[0], 0),
  ];
  for (const message of shown) {
    expect(textOf(message)).toContain('<@123456789012345678> </help> [a](https://example.org)');
    expect(textOf(message).replace(/```\n[^`]*\n```|`[^`\n]+`/g, '')).not.toMatch(/`|@|help|example|\*\*b|# c/);
    expect(message.allowed_mentions).toEqual({ parse: [] });
  }
});

test('Play again gives the questions that were never asked to their author alone', async () => {
  const { world, host } = await startedFileQuiz(SHEET);
  await playRound(world, 20, []);
  await host.run('/quiz stop');
  await world.bot.settle();
  const [podium] = podiums(world.channel);
  const ann = world.member('ann');
  expect(textOf(await ann.press(podium, 'Play again'))).toMatch(/2 rounds.*first 2 of the file’s 3/s);
  await ann.run('/quiz stop');
  expect(textOf(await host.press(podium, 'Play again'))).toContain('3 rounds');
});

test('Play again keeps the questions their author’s, whose erasure ends it and takes every copy', async () => {
  const { world, host, round } = await startedFileQuiz(SHEET);
  const ann = world.member('ann');
  await ann.press(round(), 'A');
  await host.run('/quiz stop');
  await world.bot.settle();
  expect(textOf(await ann.press(podiums(world.channel)[0], 'Play again'))).toContain('1 round');
  await world.bot.settle();
  expect(textOf(round())).toMatch(/Questions by `host`.*BFS.*20 seconds/s);
  const open = round();
  await ann.press(open, 'B');
  const exportOf = async (member) => (await member.run('/mydata export')).files[0].data.toString();
  const [{ quiz_questions }] = JSON.parse(await exportOf(host)).servers;
  expect(quiz_questions.map(({ text }) => text)).toEqual(ROWS.map(([text]) => text));
  expect(await exportOf(ann)).not.toMatch(new RegExp(`BFS|${host.id}`));

  await erase(host);
  await world.bot.settle();
  expect(await storedText(world)).not.toMatch(new RegExp(`BFS|Queue|First in|Trie|${host.id}`));
  expect(textOf(open)).toMatch(/erased this quiz’s questions.*closed/s);
  const [old, last] = podiums(world.channel);
  expect(textOf(last)).toMatch(/author erased the questions.*`ann` 1 correct/s);
  for (const label of ['Review my misses', 'Play again'])
    expect(textOf(await ann.press(old, label))).toContain('erased');
  expect(textOf(await ann.run('/quiz start'))).toContain('Starting a quiz');
  expect(world.logs.filter(({ level }) => level >= 40)).toEqual([]);
});

test('an erasure between rounds ends the quiz too', async () => {
  const { world, host, round } = await startedFileQuiz(SHEET, 'pace:host');
  await host.press(round(), 'Close round');
  await world.bot.settle();
  await erase(host);
  await world.bot.settle();
  expect(textOf(podiums(world.channel)[0])).toContain('author erased');
  expect(textOf(await world.member('ann').press(quizResults(world.channel)[0], 'Show the solution'))).toContain(
    'erased',
  );
});

test.each(['round', 'result'])('an erasure stops a %s that waits to be posted', async (post) => {
  const { world, host, round } = await startedFileQuiz(SHEET, 'pace:host');
  if (post === 'round') {
    await host.press(round(), 'Close round');
    await world.bot.settle();
  }
  const before = world.channel.messages.length;
  world.discord.rest.inject({ on: /^POST \/channels/, status: 429, retryAfter: 30 });
  await host.press(world.channel.messages.at(-1), post === 'round' ? 'Next round' : 'Close round');
  await world.bot.settle();
  await erase(host);
  await world.pass(40 * SECOND);
  expect(world.channel.messages.slice(before).map(textOf)).toEqual([expect.stringContaining('author erased')]);
});

test('the questions go with the quiz, after 30 days', async () => {
  const { world, host } = await startedFileQuiz(SHEET);
  await host.run('/quiz stop');
  await world.pass(29 * DAY);
  expect(await storedText(world)).toContain('BFS');
  await world.pass(2 * DAY);
  expect([await world.rows('quiz_rounds'), await world.rows('quiz_authors')]).toEqual([[], []]);
});

test('/help offers the template in the member’s language', async () => {
  const { host } = await fileWorld();
  host.locale = 'ko';
  const reply = await host.press(await host.press(await host.run('/help'), '명령어'), '퀴즈 양식');
  expect(reply.files[0].data).toEqual(templateFile('ko').data);
});
