import { expect, test } from 'vitest';
import { queueText } from '../../src/i18n/queue.js';
import { MINUTE } from '../../src/platform/time.js';
import { questionFor } from '../../src/questions/judge.js';
import { summaries } from '../support/group.js';
import { judged, textOf } from '../support/member.js';
import { heightOf, SCREEN } from '../support/phone.js';
import { dailyPosts, questionOn } from '../support/play.js';
import { until } from '../support/until.js';
import { changed, PUSHES } from './programs.js';
import { withTask } from './task-helpers.js';

/** Keeps the bot from hearing that its next reply was taken, and so from judging, until the result is called. */
function holdNextReply(world) {
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const { rest } = world.discord;
  const run = () => {
    // The bot sends a reply again if it hears nothing, and that copy is held too.
    fault.on = new RegExp(rest.matching(/callback/).at(-1).line);
    return held;
  };
  const fault = rest.inject({ on: /callback/, times: 2, afterStoring: true, run });
  return release;
}

test('code that is sent just in time is among the winners of its week', async () => {
  const { world, member, task } = await withTask({ days: 'mon' });
  await member.run('/group join');
  await world.pass('2027-01-11T08:59:50+09:00');
  const form = await member.press(task, 0);
  const release = holdNextReply(world);
  await member.submit(form, PUSHES);
  await world.pass(MINUTE);
  await until(() => dailyPosts(world.channel)[1]);
  release();
  expect(textOf(await judged(task))).toContain('3 points');
  expect(summaries(world.channel)).toEqual([]);
  await world.pass('2027-01-11T09:15:01+09:00');
  expect(textOf(await until(() => summaries(world.channel)[0]))).toContain('🥇 `ana` 3 points');
});

test.each([
  ['a wrong answer', 0, 'return 1'],
  ['an error', 0, 'throw new Error()'],
  ['a wrong answer that shrinks a little', 3, 'return 1'],
])('on the member’s own input, %s does not tell what was expected', async (_what, spare, fault) => {
  const { world, post, member, send, task } = await withTask();
  const [word] = questionFor(await questionOn(world, post), member.id).lines;
  const isOwn = `word.length >= ${word.length - spare} && word.startsWith("${word.slice(0, 30)}")`;
  const verdict = await send(task, changed(PUSHES, 'const counts', `if (${isOwn}) ${fault};\nconst counts`));
  expect(verdict).toMatch(/❌.*your own input.*2 tries/s);
  expect(verdict).not.toContain('Expected');
});

test.each([
  ['a task', '/daily'],
  ['/debug', '/debug puzzle:pushes'],
])('in %s, code that is turned away after its ⏳ can be sent again from that message', async (_where, line) => {
  const { world, member, send } = await withTask();
  const [first, second] = [
    await member.press(await member.run(line), 0),
    await member.press(await member.run(line), 0),
  ];
  const release = holdNextReply(world);
  const refused = await member.submit(first, PUSHES);
  const running = await member.submit(second, 'function solution(word) { while (true) {} }');
  // After another round trip, the second program has its place.
  await member.run('/help');
  release();
  expect(textOf(await judged(refused))).toContain(queueText.en.oneAtATime);
  await judged(running);
  expect((await member.press(refused, 0)).components.at(-1).component.style).toBe(2);
  expect(await send(refused, PUSHES)).toContain('✅');
});

test.each(['en-US', 'ko'])(
  'in %s, the way back to a task shows the last program’s verdict on one screen',
  async (locale) => {
    const { post, member, send, task } = await withTask();
    member.locale = locale;
    for (const [code, feedback] of [
      [changed(PUSHES, 'at / 8', 'at / 9'), /`solution\("\w{9}"\)`.*(2 tries left|남은 기회 2번)/s],
      [
        changed(PUSHES, 'const counts', 'if (word.length > 200) return 0;\nconst counts'),
        /(file|파일).*(1 try left|남은 기회 1번)/s,
      ],
    ]) {
      await send(task, code);
      for (const back of [await member.run('/daily'), await member.press(post, 0)]) {
        expect(textOf(back)).toMatch(feedback);
        expect(heightOf(back), textOf(back)).toBeLessThanOrEqual(SCREEN);
      }
    }
    expect((await member.run('/daily')).files.map(({ name }) => name)).toEqual(['failing.txt', 'input.txt']);
  },
);
