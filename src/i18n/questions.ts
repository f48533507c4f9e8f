import type { Difficulty } from '../puzzle/difficulty.js';
import type { Thumb } from '../puzzle/keypad.js';
import type { Topic } from '../questions/maker.js';
import { counted, grouped, nth, translated } from './language.js';

export const questionsText = translated(
  {
    difficulties: { easy: 'Easy', normal: 'Normal', hard: 'Hard' } satisfies Record<Difficulty, string>,
    topics: {
      tie: 'Ties',
      zero: 'The 0 key',
      start: 'Starting places',
      distance: 'Distance',
      planning: 'Planning ahead',
    } satisfies Record<Topic, string>,
    kindOption: 'The kind of question',
    difficultyOption: 'How hard the questions are',

    ruleLabel: 'Rule',
    rule: [
      'Two thumbs type on a phone keypad. The left starts on `*`, the right on `#`, and each stays where it last pressed.',
      '- `1 4 7` are the left thumb’s, `3 6 9` the right’s.',
      '- `2 5 8 0` go to the nearer thumb: rows apart plus columns apart.',
      '- A tie goes to the typist’s `hand`.',
      'The answer has one L or R for each key.',
    ],
    rows: {
      press: 'press',
      key: 'key',
      result: 'result',
      answer: 'given',
      output: 'output',
      right: 'correct',
      thumb: 'thumb',
      steps: 'steps',
    },

    decided: {
      column: (press: number, key: number, thumb: Thumb) =>
        `Press ${grouped(press)} is ${thumb}: key ${key} is in the ${thumb === 'L' ? 'left' : 'right'} column.`,
      nearer: (press: number, key: number, thumb: Thumb, near: number, far: number) =>
        `Press ${grouped(press)} is ${thumb}: the ${thumb === 'L' ? 'left' : 'right'} thumb is nearer to key ${key}, ${counted(near, 'step')} against ${far}.`,
      tie: (press: number, key: number, thumb: Thumb, distance: number) =>
        `Press ${grouped(press)} is ${thumb}: both thumbs are ${counted(distance, 'step')} from key ${key}, and the typist is ${thumb === 'L' ? 'left' : 'right'}-handed.`,
    },
    before: (press: number) => `The thumbs before press ${grouped(press)}.`,
    why: {
      zero: '0 lies under 8, between `*` and `#`.',
      start: 'A thumb that has not pressed yet is measured from its starting place.',
      distance: 'The distance is rows apart plus columns apart, from where each thumb last pressed.',
      planning: 'The best thumb for one key is not always the best for the keys after it.',
    } satisfies Record<Exclude<Topic, 'tie'>, string>,
  },
  {
    difficulties: { easy: '쉬움', normal: '보통', hard: '어려움' },
    topics: { tie: '거리가 같을 때', zero: '숫자 0', start: '시작 위치', distance: '거리 계산', planning: '최적 경로' },
    kindOption: '문제 유형',
    difficultyOption: '문제 난이도',

    ruleLabel: '규칙',
    rule: [
      '두 엄지로 스마트폰 키패드를 눌러요. 왼손은 `*`, 오른손은 `#`에서 시작하고, 누른 키 위에 그대로 머물러요.',
      '- `1 4 7`은 왼손, `3 6 9`는 오른손이 눌러요.',
      '- `2 5 8 0`은 더 가까운 엄지가 눌러요. 거리는 행 차이와 열 차이의 합이에요.',
      '- 거리가 같으면 주로 쓰는 손(`hand`)이 눌러요.',
      '키마다 L이나 R을 하나씩 이어 붙이면 답이에요.',
    ],
    rows: {
      press: '순서',
      key: '숫자',
      result: '결과',
      answer: '제출',
      output: '출력',
      right: '정답',
      thumb: '엄지',
      steps: '거리',
    },

    decided: {
      column: (press, key, thumb) =>
        `${nth(press)}(숫자 ${key})는 ${thumb === 'L' ? '왼쪽' : '오른쪽'} 열이라서 ${thumb}이에요.`,
      nearer: (press, key, thumb, near, far) =>
        `${nth(press)}(숫자 ${key})는 ${thumb === 'L' ? `왼손이 ${near}칸, 오른손이` : `오른손이 ${near}칸, 왼손이`} ${far}칸 거리라서 더 가까운 ${thumb}이에요.`,
      tie: (press, key, thumb, distance) =>
        `${nth(press)}(숫자 ${key})는 양손 모두 ${distance}칸 거리인데, ${thumb === 'L' ? '왼손잡이' : '오른손잡이'}라서 ${thumb}이에요.`,
    },
    before: (press) => `${nth(press)} 키를 누르기 전의 엄지 위치예요.`,
    why: {
      zero: '0은 8 아래, `*`와 `#` 사이에 있어요.',
      start: '아직 아무 키도 누르지 않은 엄지는 시작 위치에서 거리를 계산해요.',
      distance: '거리는 마지막으로 누른 키에서의 행 차이와 열 차이를 더한 값이에요.',
      planning: '당장 가까운 엄지를 고르는 것이 전체로는 손해일 수 있어요.',
    },
  },
);
