import { expect, test } from 'vitest';
import { privacyNotice } from '../../../src/features/privacy/notice.js';
import { textOf } from '../../support/member.js';
import { startWorld } from '../../support/world.js';

const owner = { id: '900000000000000002', name: 'the_*owner*' };
const [privacyUrl, supportUrl] = ['https://example.org/privacy', 'https://example.org/help_(ko)'];

test.each([
  [
    'en-US',
    /stores your Discord id, display name, answers, points, quiz questions, attendance, fines and payments.*\n(-# )?To reach the bot’s host/,
  ],
  ['ko', /Discord ID, 표시 이름, 답, 점수, 퀴즈 문제, 출석, 벌금과 납부 내역을 저장.*\n(-# )?봇 운영자에게 문의/],
])('/help and every reply of /mydata say what is stored and how to reach the host, in %s', async (locale, notice) => {
  const world = await startWorld();
  const member = world.member('a', { locale });
  const cramped = world.member('b', { locale, alter: (interaction) => ({ ...interaction, attachment_size_limit: 1 }) });
  const replies = [
    await member.run('/help'),
    await member.run('/mydata erase'),
    await member.press(await member.run('/mydata erase'), 0),
    await member.press(await member.run('/mydata erase'), 1),
    await cramped.press(await member.run('/mydata erase'), 0),
    await cramped.run('/mydata export'),
  ];
  // The fifth is over the rate.
  for (let count = 0; count < 5; count++) replies.push(await member.run('/mydata export'));
  for (const reply of replies) expect(textOf(reply)).toMatch(notice);
  expect(new Set(replies.map(textOf)).size).toBe(8);
});

test.each(['en', 'ko'])('each of the host’s links replaces its own half of the notice, in %s', (language) => {
  const lines = (host) => privacyNotice({ owner, ...host }, language).split('\n');
  const [stored, contact] = lines({});
  expect(lines({ privacyUrl })).toEqual([expect.stringContaining(`<${privacyUrl}>`), contact]);
  expect(lines({ supportUrl })).toEqual([stored, expect.stringContaining(`<${supportUrl}>`)]);
  expect(lines({ supportUrl })[1]).not.toContain(owner.id);
});

test('the owner is shown by name and a link, which need no membership and ping nobody', () => {
  expect(privacyNotice({ owner }, 'en').split('\n')[1]).toBe(
    'To reach the bot’s host: `the_*owner*` ([profile](<https://discord.com/users/900000000000000002>))',
  );
});

test('with no owner known, the notice points to the app’s profile', () => {
  expect(privacyNotice({}, 'en')).toContain('see the app’s profile');
  expect(privacyNotice({}, 'ko')).toContain('앱 이름을 눌러 프로필');
});
