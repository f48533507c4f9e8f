import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/platform/time.js';
import { textOf } from '../../support/member.js';
import { heightOf, SCREEN } from '../../support/phone.js';
import { postedDates, SEOUL_AT_NINE, setUpDaily } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

const nineOn = (day) => `<t:${Date.parse(`2027-${day}T09:00+09:00`) / 1000}:f>`;

async function onMonday(options = '') {
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  await setUpDaily(world, `${SEOUL_AT_NINE} ${options}`.trim());
  return {
    world,
    setup: async (line) => textOf(await world.organiser().run(`/setup ${line}`)),
    booked: async () => (await world.rows('holidays')).map((row) => `${row.first_date} ${row.until}`).sort(),
    async daysPostedAfter(count) {
      for (let day = 0; day < count; day++) await world.pass(day === 0 ? 3 * HOUR : DAY);
      return postedDates(world.channel).map((date) => Number(date.slice(8)));
    },
  };
}

test('posts go on until each holiday and start again after it, through a change of time and zone', async () => {
  const { setup, daysPostedAfter } = await onMonday();
  expect(await setup('pause from:Jan 6 until:Jan 8')).toContain('2027-01-06 through 2027-01-07');
  await setup('pause from:Jan 9 until:1월 9일까지');
  await setup('pause from:Jan 11');
  await setup('daily time:9:30 timezone:Shanghai');
  expect(await daysPostedAfter(9)).toEqual([4, 5, 8, 10]);
  expect(await setup('status')).toContain('Paused. Use');
});

test('holidays that overlap or touch merge', async () => {
  const { setup, booked } = await onMonday();
  for (const [from, until] of [
    [10, 12],
    [20, 25],
    [11, 14],
    [14, 15],
    [21, 22],
  ]) {
    await setup(`pause from:Jan ${from} until:Jan ${until}`);
  }
  expect(await booked()).toEqual(['2027-01-10 2027-01-15', '2027-01-20 2027-01-25']);
  await setup('pause from:Jan 12');
  expect(await booked()).toEqual(['2027-01-10 null']);
});

test('a holiday holds when the bot was down over its start, and through a restart inside it', async () => {
  const { world, setup } = await onMonday();
  await setup('pause from:Jan 6 until:Jan 12');
  for (const back of ['07', '08']) {
    await world.stop();
    await world.jump(`2027-01-${back}T12:00+09:00`);
    await world.start();
  }
  expect(await setup('status')).toContain(`Paused. Posts start again: ${nineOn('01-12')}`);
  await world.pass('2027-01-12T09:00+09:00');
  expect(postedDates(world.channel)).toEqual(['2027-01-12']);
});

test('/setup resume ends the pause or holiday that is running, and keeps later ones', async () => {
  const { world, setup, booked } = await onMonday();
  await setup('pause from:Jan 5 until:Jan 9');
  await setup('pause from:Feb 1 until:Feb 3');
  await setup('pause from:today');
  expect(await setup('resume')).toContain(nineOn('01-04'));
  await world.pass(2 * DAY);
  const reply = await setup('resume');
  expect(reply).toContain(nineOn('01-06'));
  expect(reply).toContain('stay booked');
  expect(await booked()).toEqual(['2027-02-01 2027-02-03']);
});

test('a button removes a booking, unless that has grown since', async () => {
  const { world, setup, booked, daysPostedAfter } = await onMonday();
  const organiser = world.organiser();
  const old = await organiser.run('/setup pause from:Jan 5 until:Jan 6');
  await setup('pause from:Jan 6');
  expect(textOf(await organiser.press(old, 'Remove'))).toContain('nothing was removed');
  await world.pass(2 * HOUR);
  expect(textOf(await organiser.press(await organiser.run('/setup status'), 'Remove'))).toContain(nineOn('01-05'));
  expect(await booked()).toEqual([]);
  expect(await daysPostedAfter(2)).toEqual([4, 5]);
});

test('a holiday that is backwards, past or one too many is refused, and a full list fits a phone', async () => {
  const { world, setup, booked } = await onMonday();
  expect(await setup('pause from:Jan 9 until:Jan 9')).toContain('not after the first day off');
  expect(await setup('pause from:yesterday')).toContain('2027-01-03 is past');
  for (let month = 2; month <= 11; month++) await setup(`pause from:2027-${month}-1 until:2027-${month}-5`);
  expect(await setup('pause from:2027-12-01')).toContain('At most 10');
  expect(await booked()).toHaveLength(10);
  expect((await setup('status')).match(/through/g)).toHaveLength(10);
  expect(heightOf(await world.organiser().run('/setup resume'))).toBeLessThanOrEqual(SCREEN);
});

test('“까지”, “through” and “inclusive” include their day, once, and only in a pause’s end', async () => {
  const { world, setup } = await onMonday();
  const suggested = async (line) => (await world.organiser().suggest(`/setup ${line}`))[0].value;
  for (const typed of ['2월 10일까지', '2/10 까지요', 'through Feb 10', 'thru feb 10', 'until Feb 10 (inclusive)']) {
    const value = await suggested(`pause until:${typed}`);
    expect(value, typed).toBe('2027-02-11');
    for (const sent of [typed, value]) expect(await setup(`pause until:${sent}`)).toContain(nineOn('02-11'));
  }
  expect(await setup('pause until:오늘까지')).toContain(nineOn('01-05'));
  expect(await suggested('pause until:until Feb 10')).toBe('2027-02-10');
  expect(await suggested('excuse to:2월 10일까지')).toBe('2027-02-10');
});

test.each([
  ['a day that is not chosen', 'daily days:tue', 1],
  ['a paused day', 'pause', 1],
  ['a scheduled day', 'pause from:tomorrow', 0],
])('/setup post on %s', async (_, change, optional) => {
  const { world, setup } = await onMonday();
  await setup(change);
  expect((await setup('post')).includes('nobody is held')).toBe(optional === 1);
  await world.bot.settle();
  expect(await world.rows('challenges')).toMatchObject([{ optional, message_id: expect.any(String) }]);
});

test.each([
  [HOUR, 0],
  [DAY, 1],
])('a post that is found to be out %i ms later has optional = %i', async (wait, optional) => {
  const { world, setup } = await onMonday('kind:bug');
  await world.pass(HOUR);
  await setup('pause');
  await (await world.db()).updateTable('challenges').set({ message_id: null }).execute();
  await world.pass(wait);
  await world.member('a').press(world.channel.messages[0], 0);
  expect(await world.rows('challenges')).toMatchObject([{ optional, message_id: expect.any(String) }]);
});
