import { describe, expect, test } from 'vitest';
import { puzzleOf, unitsWith } from '../../src/course/units.js';
import { finishedMessage } from '../../src/features/daily/messages.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { approachText } from '../../src/i18n/puzzles.js';
import { DAY } from '../../src/platform/time.js';
import { DIFFICULTIES } from '../../src/puzzle/difficulty.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { blindTry } from '../../src/questions/break.js';
import { questionFor } from '../../src/questions/judge.js';
import { makeQuestion } from '../../src/questions/make.js';
import { verdictCard } from '../../src/views/questions/verdict.js';
import { withTask } from '../judge/task-helpers.js';
import { builtProblems } from '../support/limits.js';
import { buttonsOf, isPrivate, textOf } from '../support/member.js';
import { heightOf, SCREEN } from '../support/phone.js';
import {
  answer,
  dailyPosts,
  podiums,
  questionOn,
  quizResults,
  quizRounds,
  SEOUL_AT_NINE,
  setUpDaily,
  wrongAnswer,
} from '../support/play.js';
import { messagesOf } from '../support/puzzle-messages.js';
import { until } from '../support/until.js';
import { startWorld } from '../support/world.js';

const NEW_KINDS = ['solve', 'break', 'line', 'program'];

/** One unit answers in letters and one with a number. Both answers are too long to turn up anywhere by chance. */
const LONG_ANSWERS = ['rule', 'bisect'];

const COMPLEXITIES = { backtracking: 'O(k!)', bisect: 'O(k log T)' };
const complexityAndLink = (unit) => {
  const complexity = (COMPLEXITIES[unit] ?? 'O(n)').replace(/[()]/g, '\\$&');
  return new RegExp(`✅.*${complexity}.*https:`, 's');
};

async function postOf(kind) {
  const world = await startWorld({ at: '2027-01-04T00:30Z' });
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:${kind}`);
  await world.organiser().run('/setup post');
  const post = await until(() => dailyPosts(world.channel)[0]);
  return { world, post, stored: await questionOn(world, post) };
}

const fileOn = (message) => String(Buffer.from(message.files.find(({ name }) => name === 'input.txt').data));

describe.each(NEW_KINDS)('%s', (kind) => {
  test('fits a phone in every unit, with no line of code that wraps, and ✅ only when right', () => {
    const random = seededRandom(9);
    for (const unit of unitsWith(kind)) {
      for (const difficulty of kind === 'program' ? ['normal'] : [...DIFFICULTIES, ...DIFFICULTIES, ...DIFFICULTIES]) {
        const question = makeQuestion({ kind, unit, difficulty, typed: true }, random);
        for (const [name, message] of LANGUAGES.flatMap((language) => Object.entries(messagesOf(question, language)))) {
          const text = textOf(message);
          const code = (text.match(/```.*?```/gs) ?? []).flatMap((block) => block.split('\n'));
          expect(builtProblems(message)).toEqual([]);
          expect(text).not.toMatch(/undefined|NaN|Infinity/);
          expect(text.includes('✅'), text).toBe(name === 'right');
          expect(
            code.filter((line) => line.length > 34),
            text,
          ).toEqual([]);
          const room = difficulty === 'hard' ? 800 : SCREEN;
          // Under a line question, a post's second row of other buttons may take its last line past the screen.
          const extra = kind === 'line' && name === 'post' ? 24 : 0;
          expect(heightOf(message), text).toBeLessThanOrEqual(room + extra);
        }
      }
    }
  });

  test('scores as a daily challenge, counts in /stats, and is solved in the next post', async () => {
    const { world, post } = await postOf(kind);
    const [right, wrong] = [world.member('ana'), world.member('bo')];
    expect(textOf(await answer(world, right, post))).toMatch(/✅[\s\S]*3 points/);
    expect(textOf(await answer(world, wrong, post, false))).toContain('❌');
    expect(textOf(await right.run('/stats'))).toContain('1/1 (100%)');

    await world.pass(DAY);
    const next = await until(() => dailyPosts(world.channel)[1]);
    expect(textOf(next)).toContain('1 of 2 solved');
    expect(textOf(await wrong.press(next, 'Solution'))).toMatch(/answer/i);
    const past = await wrong.press(await wrong.press(post, 0), 0);
    expect(textOf(await answer(world, wrong, past))).toContain('✅');
  });

  test('is asked in /practice, with its rule behind a button', async () => {
    const world = await startWorld();
    const member = world.member('ana');
    const question = await member.run(`/practice kind:${kind}`);
    expect(textOf(await member.press(question, 'Rule'))).toContain('Example:');
    expect(textOf(await answer(world, member, question))).toContain('✅');
  });
});

describe.each(LONG_ANSWERS)('a program task in %s', (unit) => {
  test('comes privately from the post’s first button, with a file that is the member’s own and stays the same', async () => {
    const { world, post, stored, member: one, task } = await withTask({ unit });
    const other = world.member('bo');
    expect(isPrivate(task)).toBe(true);
    expect(JSON.stringify([post, task.components])).not.toContain(stored.secret);
    expect(fileOn(await one.run('/daily'))).toBe(fileOn(task));
    expect(fileOn(await other.press(post, 0))).not.toBe(fileOn(task));

    const solved = puzzleOf(unit).solve(fileOn(task).trim().split('\n'));
    expect(textOf(await other.fill(await other.press(post, 0), 0, solved))).toContain('❌');
    const typed = puzzleOf(unit).answers === 'number' ? Number(solved).toLocaleString('en') : solved;
    const verdict = textOf(await one.fill(task, 0, `답: ${typed}`));
    expect(verdict).toMatch(complexityAndLink(unit));
    expect(textOf(await one.press(post, 0))).toContain('✅');
  });

  test('names a known wrong approach without the answer, and charges no try for text that cannot be read', async () => {
    const { stored, member, task } = await withTask({ unit });
    const { lines, answer: right } = questionFor(stored, member.id);
    const { solve, approaches } = puzzleOf(unit);
    await member.fill(task, 0, 'no idea');
    const again = await member.fill(task, 0, solve(lines, approaches[0]));
    expect(textOf(again)).toMatch(/is what this gives: \*\*.+\nTry `[\s\S]*2 tries/);
    expect(textOf(again)).not.toContain(right);
    expect(fileOn(again)).toBe(`${lines.join('\n')}\n`);
  });

  test('nothing that others or the member can reach holds an open task’s answer or secret', async () => {
    const { world, post, stored, member: solver } = await withTask({ unit });
    const other = world.member('bo');
    const shared = await solver.press(await answer(world, solver, post), 'Share my result');
    const missed = await answer(world, other, post, false);
    const [{ date, created_at }] = await world.rows('challenges');
    const early = await other.forge(post, `solution:${date}:${created_at}`);
    const { files } = await other.run('/mydata export');
    const seen = [...[post, shared, missed, early].map(textOf), String(Buffer.from(files[0].data))].join('\n');
    for (const { id } of [solver, other])
      expect(seen).not.toMatch(new RegExp(`\\b${questionFor(stored, id).answer}\\b`));
    expect(seen).not.toContain(stored.secret);
    expect(textOf(early)).not.toContain('```');
  });
});

test.each(unitsWith('program'))('in %s, a solved task gives its time complexity and a problem to try next', (unit) => {
  const task = makeQuestion({ kind: 'program', unit, difficulty: 'normal' }, seededRandom(3));
  expect(textOf(messagesOf(task, 'en').right)).toMatch(complexityAndLink(unit));
});

test.each(['break', 'program'])(
  'in /practice, a wrong %s answer can be tried again, or its solution seen',
  async (kind) => {
    const world = await startWorld();
    const member = world.member('ana');
    const missed = async () => answer(world, member, await member.run(`/practice kind:${kind}`), false);
    const again = await missed();
    expect(textOf(again)).not.toMatch(/Answer:|One answer:/);
    expect(textOf(await answer(world, member, again))).toContain('✅');
    const [{ profile }] = await world.rows('learners');
    expect(JSON.parse(profile).missed[kind]).toBe(0.35);
    expect(textOf(await member.press(await missed(), 1))).toMatch(
      kind === 'break' ? /❌[\s\S]*One answer:/ : /worked solution/,
    );
  },
);

test('a counterexample that fails shows the answer on which the two agree, and its form repeats the limit', async () => {
  const { world, post, stored } = await postOf('break');
  const member = world.member('ana');
  const form = await member.press(post, 0);
  expect(form.components[1].description).toContain(String(stored.most === 1 ? 'one' : stored.most));
  const tried = wrongAnswer(stored);
  const agreed = puzzleOf(stored.unit).solve(stored.lines.map((line) => line || tried));
  expect(textOf(await member.submit(form, tried))).toContain(`both give \`${agreed}\``);
  const tooMuch = blindTry({ ...stored, most: 4 * stored.most }, () => 0.5);
  expect(textOf(await member.fill(post, 0, tooMuch))).toMatch(/limit|range|broken/);
});

test.each(['solve', 'line'])(
  'a quiz of %s is played to its end, and its result has the solution behind a button',
  async (kind) => {
    const world = await startWorld();
    const host = world.member('ana');
    await host.run(`/quiz start kind:${kind} rounds:1 pace:host`);
    const round = await until(() => quizRounds(world.channel)[0]);
    await answer(world, host, round, false);
    await host.press(
      round,
      buttonsOf(round).findIndex(({ custom_id }) => custom_id.startsWith('quiz-close')),
    );
    const podium = await until(() => world.pass(5000).then(() => podiums(world.channel)[0]));
    expect(textOf(await host.press(quizResults(world.channel)[0], 0))).toContain('```');
    expect(textOf(await host.press(podium, 0))).toContain('❌');
  },
);

test('a quiz does not offer the kinds that are typed', async () => {
  const world = await startWorld();
  const start = world.discord.commands.find(({ name }) => name === 'quiz').options[0];
  const offered = start.options.find(({ name }) => name === 'kind').choices.map(({ value }) => value);
  expect(NEW_KINDS.filter((kind) => offered.includes(kind))).toEqual(['solve', 'line']);
});

test.each(unitsWith('program'))('in %s, a failed task’s verdict fits a screen whichever approach it names', (unit) => {
  const task = questionFor(makeQuestion({ kind: 'program', unit, difficulty: 'normal' }, seededRandom(3)), '1');
  const { approaches, solve } = puzzleOf(unit);
  for (const guess of approaches.map((approach) => solve(task.lines, approach))) {
    for (const language of LANGUAGES) {
      const challenge = { date: '2027-01-05', createdAt: 0, question: task };
      const verdict = finishedMessage(challenge, { guesses: [guess], points: 0 }, { current: 0, best: 30 }, language);
      expect(heightOf(verdict), textOf(verdict)).toBeLessThanOrEqual(SCREEN);
    }
  }
});

test('a line verdict gives the mended line, and no advice that was written for other code', () => {
  const random = seededRandom(3);
  for (const unit of unitsWith('line')) {
    const question = makeQuestion({ kind: 'line', unit, difficulty: 'easy' }, random);
    const verdict = textOf(messagesOf(question, 'en').right);
    expect(verdict).toContain(`→ \`${question.mended.trim()}\``);
    expect(verdict).not.toContain(approachText(puzzleOf(unit), question.approach, 'en').fix);
  }
});

test('two broken digits are shown as a list, which cannot be taken for a count', () => {
  const wanted = { kind: 'break', unit: 'counting', difficulty: 'normal', approach: 'subtractsEach' };
  expect(textOf(messagesOf(makeQuestion(wanted, seededRandom(3)), 'en').right)).toMatch(/One answer: `\[\d, \d\]`/);
});

test('a wrong choice that takes two mistakes is not called one', () => {
  const question = makeQuestion({ kind: 'solve', unit: 'rule', difficulty: 'easy' }, seededRandom(3));
  for (const [choice, { length }] of Object.entries(question.followed)) {
    expect(textOf(verdictCard(question, choice, 'en'))).toContain(length > 1 ? 'Two mistakes' : 'The mistake behind');
  }
});
