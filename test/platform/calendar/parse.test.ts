import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDate } from '../../../src/platform/calendar/parse-date.js';
import { daysOf, parseDays } from '../../../src/platform/calendar/parse-days.js';
import { parseTime } from '../../../src/platform/calendar/parse-time.js';
import { parseZone, zonesLike } from '../../../src/platform/calendar/parse-zone.js';

/** A Wednesday. */
const TODAY = '2027-01-20';
const NOW = Date.parse(TODAY);
const timeIn = (typed, zone = 'Asia/Seoul') => parseTime(typed, zone, NOW);
const dateOn = (typed, side, locale = 'en-US') => parseDate(typed, { today: TODAY, side, locale });
/** Turns { reading: [typed, ...] } into rows of [typed, reading]. */
const rows = (table) => Object.entries(table).flatMap(([reading, typings]) => typings.map((typed) => [typed, reading]));

test.each(
  rows({
    '09:00': [
      '9:00',
      '09:00',
      '9am',
      '9 A.M.',
      '9',
      '0900',
      '9시',
      '오전 9시',
      '아침 9시',
      '매일 9시',
      '9시 정각',
      '9시에',
      '９：００',
      ' "9:00" ',
      '09:00:00',
      'am 9:00',
    ],
    '21:00': [
      '21:00',
      '21:00시',
      '9pm',
      '9:00 PM',
      '오후 9시',
      '오후9시',
      '밤 9시',
      '저녁 9시',
      '21시',
      '오후 21시',
      '오후 9:00',
    ],
    '21:30': ['9.30pm', '오후 9시 반', '오후 9시 30분', '2130'],
    '09:05': ['9시 5분'],
    '00:00': ['12am', '0:00', '오전 12시'],
    '24:00': ['Midnight', '자정', '밤 12시', '24:00', '24시'],
    '25:00': ['밤 1시'],
    '12:00': ['12pm', 'noon', '12 noon', '점심 12시', '정오', '낮 12시', '오후 12시', '12:00'],
    '01:00': ['새벽 1시'],
    '14:00': ['낮 2시'],
    '20:00': [
      '8p',
      '8 tonight',
      '8 this evening',
      'evenings at 8',
      '저녁 8시가 좋아요',
      '8pm please',
      '**8pm** 🙏',
      '오후 8시로 해주세요~',
      '20 00',
      '20;00',
      '20h',
      '8 at night',
      '8 in the evening',
      'eight pm',
      "8 o'clock at night",
      'every day at 8pm sharp',
      '저녁 여덟시',
      '오후 8시쯤',
      '20:00 (8:00 pm)',
    ],
    '07:30': [
      '7:30a',
      '7h30',
      'half past 7',
      'seven thirty am',
      '7 30 am',
      '0730 hrs',
      '아침 일곱 시 반',
      '일곱시삼십분',
      '오전 7:30분',
    ],
    '08:45': ['quarter to nine', 'about eight forty-five am', '아침 8시 45분 정도', '9시 15분 전'],
    '23:00': ['밤 열한 시', '이십삼 시'],
    '24:30': ['12:30 at night', '00:30 (밤 12:30)'],
  }),
)('the time %j is %s', async (typed, time) => {
  expect((await timeIn(typed)).value.minute).toBe(Number(time.slice(0, 2)) * 60 + Number(time.slice(3)));
});

test.each([
  ...['', '25:00', '9:60', '9:5', '13am', '오전 15시', '오후 9am', '9 30', 'nine', '9-10', 'constructor'],
  ...['9 to 10', '9am or 9pm', '9 am pm', 'evening', '2 hours', '2시간', 'tomorrow 9am', '9시 전', '9 -10'],
])('%j is no time', async (typed) => {
  expect((await timeIn(typed)).problem).toEqual({ cause: 'notATime' });
});

test('a zone beside a time must show the same time as the server’s', async () => {
  for (const typed of [
    '9pm KST',
    '21:00 (KST)',
    '한국 시간 오후 9시',
    '9pm UTC+9',
    '9 PM, Seoul time',
    '9pm JST',
    '9pmKST',
    '9pm in Seoul',
  ]) {
    expect((await timeIn(typed)).value.minute, typed).toBe(21 * 60);
    expect((await timeIn(typed, 'America/Chicago')).problem.cause, typed).toBe('otherZone');
  }
  expect((await timeIn('9pm CST', 'US/Central')).value.minute).toBe(21 * 60);
  // They agree in January, but not in July.
  expect((await timeIn('9pm UTC', 'Europe/London')).problem).toEqual({
    cause: 'otherZone',
    named: 'UTC',
    zone: 'Europe/London',
  });
});

test.each([
  ['weekdays', '01234'],
  ['평일 매일', '01234'],
  ['all weekdays', '01234'],
  ['mon..fri', '01234'],
  ['월요일부터 금요일까지', '01234'],
  ['평일만', '01234'],
  ['weeknights', '01234'],
  ['매주 월수금', '024'],
  ['월수금 매일', '024'],
  ['every monday', '0'],
  ['평일', '01234'],
  ['Mon - Fri', '01234'],
  ['월~금', '01234'],
  ['monday to friday', '01234'],
  ['mon,wed,fri', '024'],
  ['Mon, Wed and Fri.', '024'],
  ['월수금', '024'],
  ['월요일, 수요일, 금요일', '024'],
  ['mon-wed-fri', '024'],
  ['tues/thurs', '13'],
  ['주말', '56'],
  ['일요일', '6'],
  ['fri-mon', '0456'],
  ['매일', '0123456'],
  ['every day', '0123456'],
  ['평일, 토', '012345'],
  ...rows({
    '01234': [
      'M-F',
      '주 5일 (월~금)',
      '월-금 (토, 일 제외)',
      '주말 빼고 다',
      '평일 전부',
      '주말은 쉬어요',
      'every day other than weekends',
      'MTWThF',
      'MTWRF',
      'business days',
      'between monday and friday',
      'skip weekends',
      'no weekends',
      'weekends off',
      '평일에만',
      '토일 빼고',
      '월요일에서 금요일',
      '주말 빼고 평일만',
    ],
    '024': ['MWF', 'M/W/F', 'MonWedFri', '주3회 월수금', '월수금으로 해주세요', 'mwf pls 🙂', '월, 수, 금요일마다'],
    13: ['TTh', 'T/Th', 'Tuesdays & Thursdays', '화요일과 목요일', '화욜이랑 목욜'],
    '012345': [
      'not sun',
      'every day but sunday',
      'from monday until saturday',
      '일요일 빼고 매일',
      '매일 일요일 제외',
      '평일 토요일 포함',
    ],
    '0134': [
      'weekdays except wed',
      'mon-fri, not wed',
      '평일 (수요일 제외)',
      '수요일 제외한 평일',
      '주말, 수요일 제외',
    ],
    '0123456': ['7 days a week', 'daily including weekends', 'every day and weekends', '주말에도 매일'],
    56: ['평일 제외', 'SaSu'],
  }),
])('the days %j', (typed, days) => {
  expect(daysOf(parseDays(typed).value).join('')).toBe(days);
});

test.each(
  rows({
    notDays: [
      '',
      'mon,funday',
      '1,3,5',
      'mon-',
      '공휴일',
      'weekdays - wed',
      '평일-수',
      'daily -sun',
      'mon or tue',
      '주말 포함',
      'weekdays except holidays',
      'no',
      '주말 ❌',
      '!sunday',
    ],
    whichLetter: ['t', 'M-S', 'MTF'],
    whichDays: [
      '주 3회',
      'twice a week',
      'every other day',
      '월수금, 주말 제외',
      '주 2회 월수금',
      '토요일까지',
      'from monday',
      '월~',
      'not mon, but tue',
    ],
    noDayLeft: ['매일 제외', 'weekends except sat and sun'],
  }),
)('the days %j are refused as %s', (typed, cause) => {
  expect(parseDays(typed).problem).toEqual({ cause });
});

test.each(
  rows({
    '2027-01-03': [
      '2027-01-03',
      '2027.1.3',
      '2027. 1. 3.',
      '2027/01/03',
      '20270103',
      '270103',
      '27.01.03',
      '2027년 1월 3일',
      '27년 1월 3일',
      '1월 3일',
      '1/3',
      '0103',
      'Jan 3',
      'January 3rd, 2027',
      '3 Jan 2027',
      'the 3rd of January',
      'the 3rd',
      '3일',
      'Sun, Jan 3',
      'Sun 1/3',
      '1월 3일(일)',
      '1월3일 일요일',
      '2027-01-03 (Sun)',
    ],
    '2027-01-19': ['Yesterday', '어제', '어제 문제', "yesterday's challenge", 'last tues', '19.01.2027', '1/19/27'],
    '2027-01-18': [
      'monday',
      'this monday',
      'last mon',
      'this past monday',
      '2 days back',
      '2 days ago',
      'day before yesterday',
      '그저께',
      '이틀 전',
      '지난 월요일',
      '월',
    ],
    '2027-01-15': [
      '1/15(금)',
      '1/15 금',
      '금',
      '금요일 1월 15일',
      '지난 15일',
      '오늘의 문제 · 2027-01-15',
      '1/15/2027 9:00 AM',
      'five days ago',
      '(1/15)',
    ],
    '2027-01-11': ['monday last week', "last week's monday", '지난주 월요일'],
    '2027-01-20': ['today', '오늘', 'wednesday'],
    '2026-12-31': ['12월 31일', 'dec 31 last year', '12월 말일', 'Dec 31', 'the 31st', '작년 12월 31일', '지난달 말일'],
  }),
)('the past date %j is %s', async (typed, value) => {
  expect(await dateOn(typed, 'past')).toEqual({ value });
});

test.each(
  rows({
    '2027-01-22': [
      'friday',
      'this friday',
      'day after tomorrow',
      'in two days',
      '모레',
      '이틀',
      '2일간',
      '오는 금요일',
    ],
    '2027-01-25': ['monday', 'this monday', 'next monday', 'until the 25th', '다음 주 월요일', '담주 월'],
    '2027-01-27': [
      'wednesday',
      'a week from today',
      'for a week',
      '일주일 뒤',
      '1주',
      '1 wk',
      '7d',
      '7 days later',
      '일주일만',
    ],
    '2027-01-29': ['friday next week', 'next week friday', '다음 주 금요일'],
    '2027-02-19': [
      'the 19th',
      '19일부터',
      '다음 달 19일',
      '19th of next month',
      '2월 19일부터 다시 시작',
      'resume on feb 19',
      'Feb 19',
    ],
    '2027-03-20': ['in 2 months', '두 달 뒤'],
    '2027-11-01': ['Nov 1'],
    '2028-01-19': ['Jan 19 2028', '내년 1월 19일'],
    '2028-02-29': ['2월 29일'],
  }),
)('the future date %j is %s', async (typed, value) => {
  expect(await dateOn(typed, 'future')).toEqual({ value });
});

test.each(
  rows({
    '2027-01-19': ['Jan 19', '1/19', '19일', 'tuesday'],
    '2027-01-23': ['1월 23일', 'saturday'],
    '2027-01-17': ['일요일'],
    '2027-01-24': ['이번 주 일요일', 'this sunday', 'coming sunday', '오는 일요일'],
    '2026-12-25': ['지난 25일'],
    '2026-12-30': ['Dec 30'],
    '2027-02-01': ['the 1st'],
  }),
)('the nearest date to %j is %s', async (typed, value) => {
  expect(await dateOn(typed, 'nearest')).toEqual({ value });
});

test('numbers that make a date in two orders go by the member’s locale', async () => {
  const inLocales = (typed) =>
    Promise.all(
      ['en-US', 'ko', 'en-GB', 'de'].map(async (locale) => {
        const { value, problem } = await dateOn(typed, 'nearest', locale);
        return value ?? problem.cause;
      }),
    );
  expect(await inLocales('1/4')).toEqual(['2027-01-04', '2027-01-04', '2027-04-01', '2027-04-01']);
  expect(await inLocales('01/02/2027')).toEqual(['2027-01-02', 'whichOrder', '2027-02-01', '2027-02-01']);
  expect(await inLocales('01.02.2027')).toEqual(['whichOrder', 'whichOrder', '2027-02-01', '2027-02-01']);
  expect(await inLocales('26.12.25')).toEqual(['whichOrder', '2026-12-25', '2025-12-26', '2025-12-26']);
  expect(new Set(await inLocales('15/1'))).toEqual(new Set(['2027-01-15']));
});

test.each([
  ['Jan 19', 'future', { cause: 'justPassed', date: '2027-01-19', other: '2028-01-19' }],
  ['12월 25일', 'future', { cause: 'justPassed', date: '2026-12-25', other: '2027-12-25' }],
  ...['25일 이후', '3일만', '2/1 9:00'].map((typed) => [typed, 'future', { cause: 'notADate' }]),
  ['1/21', 'past', { cause: 'notYet', date: '2027-01-21', other: '2026-01-21' }],
  ...['next friday', '다음 금요일'].map((typed) => [
    typed,
    'future',
    { cause: 'whichWeek', date: '2027-01-22', other: '2027-01-29' },
  ]),
  ...['Tue, Jan 4', '1월 4일(화)', '1/4 tue'].map((typed) => [
    typed,
    'past',
    { cause: 'wrongWeekday', date: '2027-01-04' },
  ]),
  ...rows({
    noSuchDate: ['2027-02-30', '2027-13-01', '2월 30일', '13/13'],
    whichDay: ['January', '3월', 'last week', '다음 주', 'a few days ago', 'weekend', '3 days', 'last 2 days', '2주'],
    notADate: ['', 'soon', '15', 'not today', 'Jan 4 9pm', 'jan 4 - jan 6', 'in 2 hours', 'Feb 30', '어제 말고'],
  }).map(([typed, cause]) => [typed, 'past', { cause }]),
])('the date %j is refused on the %s side', async (typed, side, problem) => {
  expect(await dateOn(typed, side)).toEqual({ problem });
});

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

test('no typing makes these throw, or gives a value out of range', async () => {
  const words = [
    'am',
    'p.m.',
    '오후',
    '밤',
    '전',
    '뒤',
    'mon',
    'jan',
    ' years ago',
    'in ',
    '2027',
    'asia/',
    'utc+',
    '제외',
  ];
  const unit = fc.constantFrom(...'0123459:.-~/ ,()시분반월일년', ...words);
  await fc.assert(
    fc.asyncProperty(fc.string({ unit }), async (typed) => {
      expect((await timeIn(typed)).value?.minute ?? 0).toSatisfy((minute) => minute >= 0 && minute < 1800);
      expect(parseDays(typed).value ?? 1).toSatisfy((days) => days > 0 && days < 128);
      expect((await dateOn(typed, 'past')).value ?? TODAY).toMatch(/^\d{4}-\d\d-\d\d$/);
      expect((await parseZone(typed, NOW)).value ?? 'UTC').toMatch(/^[A-Z]/);
    }),
    { seed: 4, numRuns: 1000 },
  );
});
