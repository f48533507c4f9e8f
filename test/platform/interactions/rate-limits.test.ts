import { expect, test } from 'vitest';
import { commonText } from '../../../src/i18n/common.js';
import { HOUR, SECOND } from '../../../src/platform/time.js';
import { buttonsOf, textOf } from '../../support/member.js';
import { answer, dailyPosts, SEOUL_AT_NINE, setUpDaily } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

const withoutNumbers = (text) => text.replace(/\d+/g, '');
const isRefused = (reply) => withoutNumbers(textOf(reply)).includes(withoutNumbers(commonText.en.tooFast(60)));

const typing = (line) => (member) => () => member.run(line);

/** Gets a message once, and then presses its button with this action at each use. */
const pressing = (action, getMessage) => async (member, world) => {
  const message = await getMessage(member, world);
  const index = buttonsOf(message).findIndex(({ custom_id }) => custom_id.split(':')[0] === action);
  return () => member.press(message, index);
};

const longTrace = (member) => member.run('/keypad numbers:1234567890123 hand:left');
const verdict = (member, world) => answer(world, member, dailyPosts(world.channel)[0]);

const wrongAtTask = (getTask) => async (member, world) => {
  const task = await getTask(member, world);
  return () => member.fill(task, 0, '7');
};

test.each([
  ['checked answers', 30, typing('/keypad numbers:1,3,4 hand:right answer:LRL')],
  ['pictures', 20, pressing('picture', longTrace)],
  ['trace files', 20, pressing('trace-file', longTrace)],
  ['quiz starts', 6, typing('/quiz start')],
  ['exports of their own data', 4, typing('/mydata export')],
  ['attendance sheets', 4, typing('/setup export')],
  ['looks at the attendance', 30, typing('/group status')],
  [
    'pages of the attendance',
    30,
    (member, world) => () => member.forge(dailyPosts(world.channel)[0], 'week:2027-01-04:1:next'),
  ],
  ['cancellations', 10, typing('/setup cancel')],
  ['answers to a practice task', 30, wrongAtTask((member) => member.run('/practice kind:program unit:greedy'))],
  ['shared results', 4, pressing('share', verdict)],
])('of %s, each member has %i a minute', async (_name, rate, prepare) => {
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:slip`);
  await world.pass(HOUR);
  const [use, useAsOther] = [await prepare(world.organiser(), world), await prepare(world.organiser(), world)];
  const refusals = [];
  for (let count = 0; count <= rate; count++) refusals.push(isRefused(await use()));
  expect(refusals.indexOf(true)).toBe(rate);
  expect(isRefused(await useAsOther())).toBe(false);
  await world.pass(60 * SECOND);
  expect(isRefused(await use())).toBe(false);
});

test('one rate does not use up another', async () => {
  const member = (await startWorld()).member('a');
  for (let count = 0; count < 4; count++) await member.run('/keypad numbers:1 hand:left answer:L');
  expect(isRefused(await member.run('/mydata export'))).toBe(false);
});
