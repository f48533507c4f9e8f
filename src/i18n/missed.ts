import { counted, grouped, translated } from './language.js';

export const missedText = translated(
  {
    button: (days: number) => `Missed (${grouped(days)})`,
    title: (days: number) => `${counted(days, 'day')} to go back to`,
    unranked: 'The oldest comes first. They give no points.',
    orPractise: 'Start with the oldest, for no points. Or take the course at your own pace with </practice>.',
    open: 'Open',
    none: 'You have no missed days.',
  },
  {
    button: (days) => `놓친 문제 ${grouped(days)}`,
    title: (days) => `놓친 문제 ${grouped(days)}개`,
    unranked: '오래된 문제부터 보여 줘요. 점수는 없어요.',
    orPractise: '점수는 없지만 맨 위부터 풀어 보세요. </practice>에서 내 속도에 맞춰 코스를 따라가도 돼요.',
    open: '열기',
    none: '놓친 문제가 없어요.',
  },
);
