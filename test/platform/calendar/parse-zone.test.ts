import { expect, test } from 'vitest';
import { parseZone, zonesLike } from '../../../src/platform/calendar/parse-zone.js';
import { NOW, rows } from './typings.js';

test.each(
  rows({
    'Asia/Seoul': [
      'Asia/Seoul',
      'ASIA/SEOUL',
      ' asia/seoul ',
      'Seoul',
      '서울',
      '서울특별시',
      '대구',
      '전주',
      '서울로 해 주세요 🇰🇷',
      'Daegu',
      'KST',
      'Korea Standard Time',
      '대한민국 표준시',
      'Seoul, South Korea',
      '(UTC+09:00) Seoul',
      'UTC+9',
      '+09:00',
    ],
    'America/New_York': [
      'america/new york',
      'ET',
      'EST',
      'Eastern Standard Time',
      'Philadelphia',
      '미국 동부',
      'Washington DC',
    ],
    'America/Los_Angeles': ['LA', 'PT', 'Pacific Time', 'San Diego'],
    'America/Chicago': ['Houston', 'US Central'],
    'America/Sao_Paulo': ['São Paulo'],
    'Europe/London': ['UK', '영국', 'British Summer Time'],
    'Europe/Berlin': ['CEST', 'Munich', '독일'],
    'Asia/Kolkata': ['asia/kolkata', 'GMT+5:30', 'India', 'Calcutta'],
    'Asia/Shanghai': ['China', 'Beijing'],
    'Australia/Melbourne': ['Melbourne'],
    'US/Eastern': ['us/eastern'],
    UTC: ['utc', 'GMT', '협정 세계시'],
  }),
)('the zone %j is %s', async (typed, value) => {
  expect(await parseZone(typed, NOW)).toEqual({ value });
});

test.each(['Etc/GMT+9', 'Mars/Olympus', '', 'London, Canada', 'Paris, Texas', 'Seoul UTC+3'])(
  '%j is no zone',
  async (typed) => {
    expect((await parseZone(typed, NOW)).problem).toEqual({ cause: 'notAZone' });
  },
);

test.each([
  ['MST', 'America/Denver', 'America/Phoenix'],
  ['CST', 'America/Chicago', 'Asia/Shanghai'],
  ['IST', 'Asia/Kolkata', 'Europe/Dublin'],
  ['UTC-5', 'America/New_York', 'America/Chicago'],
  ['Georgia', 'America/New_York', 'Asia/Tbilisi'],
  ['호주', 'Australia/Sydney', 'Australia/Perth'],
  ['Asia', 'Asia/Seoul', 'Asia/Shanghai'],
])('%j could be %s or %s, so it is refused, and they are suggested', async (typed, ...zones) => {
  expect((await parseZone(typed, NOW)).problem).toEqual({ cause: 'whichZone', zones: expect.arrayContaining(zones) });
  expect((await zonesLike(typed)).slice(0, 3)).toEqual(expect.arrayContaining(zones));
});

test.each(
  rows({
    'Asia/Seoul': ['', 'seo', '서', '서우', 'asia/se', 'UTC+9'],
    'America/New_York': ['ET', 'new y', 'New York, NY'],
  }),
)('the first suggestion for %j is %s', async (typed, zone) => {
  expect((await zonesLike(typed))[0]).toBe(zone);
});

test('every zone that is suggested reads back as itself', async () => {
  const zones = await zonesLike('');
  expect(zones.length).toBeGreaterThan(400);
  for (const value of zones) expect(await parseZone(value, NOW)).toEqual({ value });
});
