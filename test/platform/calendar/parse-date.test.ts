import { expect, test } from 'vitest';
import { dateOn, rows } from './typings.js';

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
