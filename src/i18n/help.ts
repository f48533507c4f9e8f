import { translated } from './language.js';

export const helpText = translated(
  {
    titles: {
      rule: 'Pressing the keypad',
      course: 'The course',
      distance: 'Three ways to the distance',
      commands: 'Commands',
      organisers: 'For organisers',
    },
    tabs: { rule: 'Rule', course: 'Course', distance: 'Distance', commands: 'Commands', organisers: 'Organisers' },
    course: (lessons: number) =>
      `${lessons} short lessons lead from following a rule to graphs and binary search. Each unit teaches one technique of coding tests, on a puzzle about the same keypad.`,
    takeCourse: [
      '**Alone:** </practice>, at your own pace. </stats> shows how far you are.',
      '**As a group:** an organiser runs </setup daily>, and each post is a lesson. </quiz start> asks about what you have covered.',
    ],
    problem: 'Kakao’s problem on Programmers (키패드 누르기)',
    distance: [
      '1. **A table** of coordinates: give each key its (row, column), then add the two absolute gaps.',
      '2. **Arithmetic**: take `*` as 10, `0` as 11 and `#` as 12. The row is `(n - 1) / 3`, rounded down, and the column is `(n - 1) % 3`.',
      '3. **Breadth-first search** from each thumb. It is right too, but needless on an open grid, and can time out.',
    ],
  },
  {
    titles: {
      rule: '키패드 누르기',
      course: '코스 안내',
      distance: '거리를 구하는 세 가지 방법',
      commands: '명령어',
      organisers: '운영진용 명령어',
    },
    tabs: { rule: '규칙', course: '코스', distance: '거리 계산', commands: '명령어', organisers: '운영진' },
    course: (lessons) =>
      `구현부터 그래프와 이분 탐색까지, 짧은 강의 ${lessons}개로 배워요. 단원마다 키패드 문제 하나로 코딩 테스트 유형을 하나씩 익혀요.`,
    takeCourse: [
      '**혼자서:** </practice>에서 내 속도대로 풀고, </stats>에서 진도를 확인해요.',
      '**스터디에서:** 운영진이 </setup daily> 명령어로 설정하면 한 번에 한 강씩 올라와요. </quiz start> 명령어로 배운 단원을 복습해요.',
    ],
    problem: '프로그래머스에서 카카오 문제 보기',
    distance: [
      '1. **좌표 테이블**: 키마다 (행, 열)을 저장해 두고, 행 차이와 열 차이의 절댓값을 더해요.',
      '2. **몫과 나머지**: `*`는 10, `0`은 11, `#`은 12로 바꿔요. 행은 `(n - 1) / 3`의 몫, 열은 `(n - 1) % 3`이에요.',
      '3. **너비 우선 탐색(BFS)**: 답은 맞지만 장애물이 없는 격자에서는 필요 없고, 시간 초과가 날 수도 있어요.',
    ],
  },
);
