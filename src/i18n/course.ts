import type { Unit } from '../course/units.js';
import { translated } from './language.js';

export const courseText = translated(
  {
    name: 'Course',
    units: {
      rule: 'Simulation',
      testing: 'Testing',
      layout: 'Lookup tables',
      greedy: 'Greedy',
      bfs: 'BFS',
      counting: 'Counting',
      dp: 'DP',
      review: 'Review',
    } satisfies Record<Unit, string>,
    unit: (number: number, name: string) => `Unit ${number}: ${name}`,
    lesson: (number: number, of: number) => `Lesson ${number}/${of}`,
    afterwards: 'Review, on new inputs',
    done: '🎓 **The course is done: all forty lessons!** From today, each post reviews one of its puzzles on a new input.',
    nextLesson: 'Next in the course',
    onlyInCourse: (kind: string) =>
      `\`unit\` is a place in the course, so it cannot go with \`kind:${kind}\`. Leave out one of the two.`,
    lacksKind: (unit: string, kind: string, kinds: string) =>
      `The unit \`${unit}\` has no \`${kind}\` questions. Its kinds are: ${kinds}.`,
  },
  {
    name: '코스',
    units: {
      rule: '시뮬레이션',
      testing: '테스트와 반례',
      layout: '좌표 테이블',
      greedy: '그리디',
      bfs: 'BFS',
      counting: '경우의 수',
      dp: 'DP',
      review: '복습',
    },
    unit: (number, name) => `${number}단원 ${name}`,
    lesson: (number, of) => `${number}/${of}강`,
    afterwards: '새 입력으로 복습',
    done: '🎓 **40강 코스를 모두 마쳤어요!** 오늘부터는 배운 문제를 새 입력으로 복습해요.',
    nextLesson: '다음 진도',
    onlyInCourse: (kind) =>
      `\`unit\`은 코스의 진도를 정하는 옵션이라서 \`kind:${kind}\` 옵션과 함께 쓸 수 없어요. 둘 중 하나를 빼 주세요.`,
    lacksKind: (unit, kind, kinds) => `\`${unit}\` 단원에는 \`${kind}\` 유형이 없어요. 이 단원의 유형: ${kinds}`,
  },
);
