import { expect, test } from 'vitest';
import { dump } from '../../support/database.js';
import { sheetOf, summaries } from '../../support/group.js';
import { buttonsOf, textOf } from '../../support/member.js';
import { heightOf, SCREEN } from '../../support/phone.js';
import { groupWorld, say } from './world.js';

/** The test client names a picked member by their id. This gives them their own name, as Discord does. */
async function moneyWorld(rules, names, daily?) {
  const group = await groupWorld(rules, names, daily);
  const organiser = group.world.organiser();
  organiser.alter = (interaction) => {
    const users = interaction.data.resolved?.users ?? {};
    for (const { id, user } of group.members) if (users[id]) users[id] = user;
    return interaction;
  };
  return { ...group, organiser, setup: (line) => say(organiser, `/setup ${line}`) };
}

const labels = (message) => buttonsOf(message).map(({ label }) => label);

test('fines and payments move the balance, and paying defaults to all that is owed', async () => {
  const { world, setup, members, day } = await moneyWorld('fine:1000', ['ann']);
  const member = `member:${members[0].id}`;
  expect(await setup(`paid ${member}`)).toContain('give `amount`');
  expect(await say(members[0], '/group status')).not.toContain('You:');
  for (const date of [4, 5]) await day(date);
  expect(await setup(`fine ${member} amount:2500`)).toContain('**3,500** owed');
  expect(await setup(`paid ${member} amount:500`)).toContain('**3,000** owed');
  expect(await setup(`paid ${member}`)).toMatch(/paid 3,000.*nothing owed/s);
  expect(await setup(`paid ${member} amount:10000`)).toContain('**10,000** in credit');
  expect((await sheetOf(world)).ann).toMatchObject({ Fine: '3500', Paid: '13500', Owed: '-10000' });
  const account = await members[0].press(await members[0].run('/group status'), 'Account');
  expect(textOf(account)).toContain('Fines for 1 day short: 1,000\nFines by hand: 2,500\nPaid: 13,500');
  expect(labels(account)).toEqual(['◀', '1/2', '▶']);
});

test('a note stays text, and only its member and organisers see it', async () => {
  const { world, members } = await moneyWorld('', ['ann', 'bob']);
  const [ann, bob] = members;
  const organiser = world.organiser();
  const fined = await organiser.run(`/setup fine member:${ann.id} amount:700 note:**late**@everyone`);
  const account = await organiser.press(fined, 'Account');
  const own = await ann.press(await ann.run('/group status'), 'Account');
  for (const message of [account, own]) expect(textOf(message)).toContain('`**late**@everyone`');
  const status = await bob.run('/group status');
  expect(labels(status)).toEqual([]);
  for (const id of [`account:${ann.id}:0:open`, ...buttonsOf(account).map(({ custom_id }) => custom_id)]) {
    expect(textOf(await bob.forge(status, id))).toContain('no longer in use');
  }
  expect((await ann.run('/mydata export')).files[0].data.toString()).toContain('**late**@everyone');
});

test('the list has most owed first, and its button pays once, even when the same amount is owed again', async () => {
  const { world, setup, members } = await moneyWorld('', ['ann', 'bob', 'cy']);
  await setup(`fine member:${members[0].id} amount:1000`);
  await setup(`fine member:${members[1].id} amount:3000`);
  await setup(`paid member:${members[2].id} amount:500`);
  const organiser = world.organiser();
  const list = await organiser.press(await organiser.run('/group status'), 'Who owes what');
  expect(textOf(list)).toMatch(/Owed in all: \*\*4,000\*\*\nCredit in all: 500.*bob.*ann.*cy/s);
  const account = await organiser.press(list, 0);
  const { custom_id } = buttonsOf(account).find(({ label }) => label === 'All paid');
  await Promise.all([organiser.forge(account, custom_id), organiser.forge(account, custom_id)]);
  await setup(`fine member:${members[1].id} amount:3000`);
  expect(textOf(await organiser.forge(account, custom_id))).toContain('recorded nothing');
  expect((await sheetOf(world)).bob).toMatchObject({ Paid: '3000', Owed: '3000' });
});

test('removing a fine from a settled week says so, and marks the week as corrected', async () => {
  const { world, organiser, members, day } = await moneyWorld('', ['ann']);
  await day(4, members[0]);
  const fined = await organiser.run(`/setup fine member:${members[0].id} amount:700`);
  for (const date of [11, 12]) await day(date);
  const account = await organiser.press(fined, 'Account');
  const { custom_id } = buttonsOf(account)[0];
  expect(textOf(await organiser.forge(account, custom_id))).toMatch(/Removed: 2027-01-04 · Fine 700\n.*700.*`ann`/);
  expect(textOf(await organiser.forge(account, custom_id))).toContain('already removed');
  expect(textOf(await members[0].press(summaries(world.channel)[0], 0))).toMatch(/corrected/i);
});

test('erasing keeps the amounts of every range, under a stand-in who has nothing else of the member', async () => {
  const { world, setup, members, day } = await moneyWorld('goal:3 fine:1000', ['ann', 'clean']);
  const [ann, clean] = members;
  for (const date of [4, 5, 6, 7, 8]) await day(date, ...(date === 7 ? members : [clean]));
  await setup(`fine member:${ann.id} amount:300 note:secret`);
  await setup(`paid member:${ann.id} amount:1200`);
  await day(11, clean);
  await setup('group goal:0 fine:50');
  await day(12, clean);
  const amounts = async (name) => {
    const ranges = ['', 'to:2027-01-06', 'from:2027-01-07 to:2027-01-10', 'from:2027-01-11'];
    const rows = [];
    for (const range of ranges) rows.push((await sheetOf(world, range))[name]);
    return rows.map(({ Fine, Paid }) => `${Fine} ${Paid}`);
  };
  const expected = ['2350 1200', '1000 0', '1300 1200', '50 0'];
  expect(await amounts('ann')).toEqual(expected);
  const oldIds = (await world.rows('entries')).map(({ id }) => id);
  for (const member of members) {
    const asked = await member.run('/mydata erase');
    expect(textOf(asked)).toContain('fines and payments stay');
    await member.press(asked, 'Erase for good');
  }
  await world.pass(60_000);
  expect(await amounts('Erased member')).toEqual(expected);
  expect(await world.rows('members')).toMatchObject([{ name: '' }]);
  const stored = JSON.stringify(await dump(await world.db()));
  for (const trace of [ann.id, 'secret', ...oldIds]) expect(stored).not.toContain(trace);

  const organiser = world.organiser();
  const list = await organiser.press(await organiser.run('/setup roster'), 'Who owes what');
  const paid = await organiser.press(await organiser.press(list, 'Account'), 'All paid');
  expect(textOf(paid)).toContain('*Erased member* has paid 1,150');
});

test.each(['en-US', 'ko'])('the status, the lists and an account fit a phone in %s', async (locale) => {
  const names = Array.from({ length: 20 }, (_, index) => `${index}번 아주 긴 이름을 가진 멤버`);
  const { world, setup, members, day } = await moneyWorld('fine:10000 catchup:true', names, 'days:daily');
  const organiser = Object.assign(world.organiser(), { locale });
  await organiser.run('/group join');
  for (let date = 4; date <= 10; date++) await day(date, ...members.slice(date, date + 12));
  for (let count = 0; count < 5; count++)
    await setup(`fine member:${organiser.id} amount:100000 note:${'가'.repeat(50)}`);
  const pressNamed = (message, name) =>
    organiser.forge(message, buttonsOf(message).find(({ custom_id }) => custom_id.startsWith(`${name}:`)).custom_id);
  const message = await organiser.run('/group status');
  expect(heightOf(message), 'status').toBeLessThanOrEqual(SCREEN);
  for (const name of ['my-account', 'entry-remove', 'pay-all', 'owed']) {
    expect(heightOf(await pressNamed(message, name)), name).toBeLessThanOrEqual(SCREEN);
  }
  const roster = await pressNamed(await organiser.run('/setup roster'), 'roster-remove');
  expect(heightOf(roster), 'roster').toBeLessThanOrEqual(SCREEN);
});

test('the list of who owes what has a rate', async () => {
  const { world } = await moneyWorld('', []);
  const organiser = world.organiser();
  const roster = await organiser.run('/setup roster');
  const replies = [];
  for (let count = 0; count < 21; count++) replies.push(textOf(await organiser.forge(roster, 'owed:0:open')));
  expect(replies.slice(-2)).toEqual([expect.stringContaining('Nobody has'), expect.stringContaining('Try again in')]);
});
