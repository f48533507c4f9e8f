import { translated } from './language.js';

export const sheetText = translated(
  {
    columns: ['Member', 'Discord ID', 'Solved', 'Points', 'Attended', 'Short', 'Fine', 'Quizzes played'],
    words: { excused: 'excused', outage: 'excused', notJoined: 'not joined' },
    key: 'Each day shows the points scored: 0 for answered but not solved, blank for absent. Short and fine go by the present rules, week by week, and include this week so far.',
  },
  {
    columns: ['멤버', 'Discord ID', '맞힌 날', '점수', '출석', '부족', '벌금', '퀴즈 참여'],
    words: { excused: '면제', outage: '면제', notJoined: '미참여' },
    key: '날짜마다 받은 점수가 적혀 있어요. 0은 답을 냈지만 못 맞힌 날, 빈칸은 결석이에요. 부족과 벌금은 지금의 규칙으로 한 주씩 계산하고, 이번 주는 현재까지만 넣어요.',
  },
);
