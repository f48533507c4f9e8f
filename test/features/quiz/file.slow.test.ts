import { expect, test } from 'vitest';
import { SHEET_LIMITS, templateFile } from '../../../src/features/quiz/sheet/index.js';
import { SECOND } from '../../../src/platform/time.js';
import { isPrivate, textOf } from '../../support/member.js';
import { podiums, quizResults } from '../../support/play.js';
import { csvOf, fileWorld, startedFileQuiz } from '../../support/quiz.js';

const { questions, questionLength, answerLength, explanationLength } = SHEET_LIMITS;

// The local Discord refuses a message that is too long. Hangul takes the most bytes for its length.
test('100 rounds of the longest questions are shown whole, within Discord’s limits', async () => {
  const text = '문'.repeat(questionLength);
  const answers = [...'가나다라'].map((letter) => `${letter}\n`.padEnd(answerLength, letter));
  const explanation = '해'.repeat(explanationLength);
  const rows = Array.from({ length: questions }, () => [text, ...answers, '1,2,3', '5', explanation]);
  const { world, round } = await startedFileQuiz(csvOf(rows));
  const players = [...'1234'].map((digit) => world.member(digit.padEnd(32, '이')));
  for (let number = 1; number <= questions; number++) {
    for (const part of [`round ${number} of 100`, text, ...answers]) expect(textOf(round())).toContain(part);
    await Promise.all(players.map((player, index) => player.press(round(), (index + number) % 4)));
    await world.pass(8 * SECOND);
    expect(textOf(quizResults(world.channel).at(-1))).toContain(explanation);
    await world.pass(15 * SECOND);
  }
  const [podium] = podiums(world.channel);
  expect(textOf(podium).match(/75 correct/g)).toHaveLength(4);
  for (const shown of [await players[0].press(podium, 0), await players[0].press(quizResults(world.channel)[0], 0)]) {
    for (const part of [text, explanation]) expect(textOf(shown)).toContain(part);
  }
}, 120_000);

test('a bad file that is slow to come is deferred, and still gets its template', async () => {
  const { world, start } = await fileWorld();
  world.discord.rest.inject({ on: /attachments/, delay: 2 * SECOND });
  const reply = await start(csvOf([['Which?', 'this', 'that']]));
  expect(world.discord.rest.matching(/callback/).map(({ body }) => body.type)).toEqual([5]);
  expect([isPrivate(reply), textOf(reply)]).toEqual([true, expect.stringContaining('Row 2')]);
  expect(reply.files[0].data).toEqual(templateFile('en').data);
});

test('a download that never ends is given up', async () => {
  const { world, host, start } = await fileWorld();
  host.patience = 40 * SECOND;
  world.discord.rest.inject({ on: /attachments/, hang: true });
  expect(textOf(await start(templateFile('en').data))).toContain('could not get the file');
}, 60_000);
