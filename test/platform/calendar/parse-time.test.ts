import { expect, test } from 'vitest';
import { rows, timeIn } from './typings.js';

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
