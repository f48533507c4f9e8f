import { describe, expect, test } from 'vitest';
import { KINDS, USUAL_KINDS } from '../../src/course/kinds.js';
import {
  finishedMessage,
  pastMessage,
  postMessage,
  solutionMessage,
  tryAgainMessage,
} from '../../src/features/daily/messages.js';
import { missedButtons } from '../../src/features/daily/missed-message.js';
import { resumeMessage } from '../../src/features/daily/resume-message.js';
import { checkedTraceMessage } from '../../src/features/keypad/answer-check.js';
import { languageOf } from '../../src/i18n/language.js';
import { runWith } from '../../src/puzzle/diagnosis/explain.js';
import { DIFFICULTIES } from '../../src/puzzle/difficulty.js';
import { keysOf } from '../../src/puzzle/keypad.js';
import { ALL_MISTAKES } from '../../src/puzzle/mistakes.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { makeQuestion } from '../../src/questions/make.js';
import { buttonsOf, textOf } from '../support/member.js';
import { heightOf, SCREEN, WITH_LESSON } from '../support/phone.js';
import { answer, SEOUL_AT_NINE, setUpDaily, wrongString } from '../support/play.js';
import { startWorld } from '../support/world.js';

const NOW = Date.UTC(2027, 0, 4);

function expectOneScreen(message) {
  expect(heightOf(message), textOf(message)).toBeLessThanOrEqual(SCREEN);
}

function dailyMessages(question, language) {
  const on = (date) => ({ guildId: '1', date, createdAt: NOW, closesAt: NOW, question });
  const challenge = on('2027-01-05');
  const wrong = question.choices.find((choice) => choice !== question.answer) ?? wrongString(question.answer, 5);
  const tally = { answered: 120, solved: 100, commonestWrong: { answer: wrong, count: 12 } };
  const finished = (guess) =>
    finishedMessage(
      challenge,
      { guesses: [guess], points: 3 },
      { current: 12, best: 30 },
      language,
      ...missedButtons(12, language),
    );
  const closed = ['2027-01-04', '2027-01-03'].map((date) => ({ challenge: on(date), ...tally }));
  const verdicts = [finished(wrong), finished(question.answer), solutionMessage({ challenge, ...tally }, language)];
  // An input of 300 keys is there to be copied, and cannot be shorter.
  if (question.input.keys.length > 100) return verdicts;
  const again =
    question.choices.length === 0
      ? [
          tryAgainMessage(challenge, { guesses: [wrong] }, wrong, language),
          resumeMessage(challenge, [wrong], language, ...missedButtons(12, language)),
        ]
      : [];
  const posts = [closed, closed.slice(1)].map((solutions) => postMessage(challenge, solutions, '<@&1>', language));
  return [...verdicts, ...again, ...posts, pastMessage(challenge, true, language)];
}

describe.each(['en-US', 'ko'])('in %s, one phone screen holds', (locale) => {
  const language = languageOf(locale);

  test.each(USUAL_KINDS)('the daily post, verdicts and solution of %s, at any difficulty', (kind) => {
    const random = seededRandom(12);
    for (const difficulty of DIFFICULTIES) {
      for (let count = 0; count < 40; count++) {
        const question = makeQuestion({ kind, difficulty, typed: count % 2 === 0 }, random);
        dailyMessages(question, language).forEach(expectOneScreen);
      }
    }
  });

  test.each(['13458214595', '70828315762', '1234567890'])(
    'the check of an answer to %s, as each mistake gives it',
    (digits) => {
      const input = { keys: keysOf(digits), hand: digits[0] === '7' ? 'left' : 'right' };
      for (const mistake of ALL_MISTAKES) expectOneScreen(checkedTraceMessage(runWith([mistake], input), language));
    },
  );

  test('each page of /help, practice, and the replies of /keypad, /setup and /mydata', async () => {
    const world = await startWorld();
    const member = world.organiser(world.channel, { locale });
    const help = await member.run('/help');
    expect(buttonsOf(help).length).toBeGreaterThan(1);
    for (const { label } of buttonsOf(help).reverse()) expectOneScreen(await member.press(help, label));
    for (const kind of KINDS) {
      const question = await member.run(`/practice kind:${kind} difficulty:normal`);
      // A first program comes with its lesson.
      expect(heightOf(question)).toBeLessThanOrEqual(kind === 'program' ? WITH_LESSON : SCREEN);
      expectOneScreen(await member.press(question, buttonsOf(question).length - 1));
      expectOneScreen(await answer(world, member, question, false));
    }
    await setUpDaily(world);
    const setUp = `/setup daily channel:${world.channel.id} ${SEOUL_AT_NINE}`;
    for (const line of [
      '/keypad numbers:13458214595 hand:right',
      setUp,
      '/setup status',
      '/setup erase',
      '/mydata export',
      '/mydata erase',
    ]) {
      expectOneScreen(await member.run(line));
    }
  });
});
