import { translated } from './language.js';

export const sheetText = translated(
  {
    columns: [
      'Member',
      'Discord ID',
      'Solved',
      'Points',
      'Attended',
      'Short',
      'Fine',
      'Paid',
      'Owed',
      'Quizzes played',
    ],
    words: { excused: 'excused', notJoined: 'not joined', cancelled: 'cancelled' },
    key: 'Each day shows the points scored: 0 for answered without points, blank for no answer. Each week is fined by its own rules, and this week counts so far. Owed is Fine less Paid; below 0 it is credit.',
    range: (from?: string, to?: string) => `Every column covers only ${from ?? 'the start'} to ${to ?? 'today'}.`,
    backwards: (from: string, to: string) =>
      `\`to\` (${to}) is before \`from\` (${from}). A date without a year means the latest one that has passed.`,
    tooLarge: (from: string, to: string) =>
      `That sheet would be larger than Discord lets the bot send here. Take it in parts. This one fits: </setup export> \`from:${from}\` \`to:${to}\``,
  },
  {
    columns: ['멤버', 'Discord ID', '맞힌 날', '점수', '출석', '부족', '벌금', '납부', '미납', '퀴즈 참여'],
    words: { excused: '면제', notJoined: '미참여', cancelled: '무효' },
    key: '날짜마다 받은 점수가 적혀 있어요. 0은 답을 냈지만 점수가 없는 날, 빈칸은 답을 내지 않은 날이에요. 벌금은 그 주의 규칙으로 계산하고, 이번 주는 현재까지만 넣어요. 미납은 벌금에서 납부를 뺀 금액이고, 음수면 예치금이에요.',
    range: (from, to) => `모든 열은 ${from ?? '처음'}부터 ${to ?? '오늘'}까지만 계산했어요.`,
    backwards: (from, to) =>
      `끝 날짜(${to})가 시작 날짜(${from})보다 빨라요. 연도를 적지 않으면 가장 최근에 지난 날짜로 읽어요.`,
    tooLarge: (from, to) =>
      `출석부가 커서 Discord로 보낼 수 없어요. 기간을 나눠서 받아 주세요. 이 기간은 받을 수 있어요: </setup export> \`from:${from}\` \`to:${to}\``,
  },
);
