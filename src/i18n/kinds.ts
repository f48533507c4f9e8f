import type { Kind } from '../course/kinds.js';
import type { Thumb } from '../puzzle/keypad.js';
import type { HandChoice } from '../questions/hand.js';
import { type Language, nth, translated } from './language.js';
import { puzzleKindText } from './puzzle-kinds.js';

/** Each kind's name, and the texts that its view alone uses. */
export const kindText = translated(
  {
    mixed: { name: 'Mixed' },
    string: {
      name: 'Whole string',
      ask: 'Which L/R string is correct for these keys?',
      askTyped: 'Which thumb presses each key? Type one L or R for each.',
      askProgram: (keys: number) => `Run these ${keys} keys through your own program, and paste its L/R string.`,
      firstWrong: (press: number, letter: string) => `Your first slip is the ${letter} at press ${press}.`,
    },
    next: {
      name: 'Which thumb',
      ask: (press: number) => `Which thumb makes press ${press}, the key marked ^?`,
      thumbs: { L: 'Left (L)', R: 'Right (R)' } satisfies Record<Thumb, string>,
    },
    missing: {
      name: 'Missing key',
      ask: 'Which key, in place of the question mark, gives this result?',
      key: (key: string) => `Key ${key}`,
      ruledOut: (key: string, press: number, letter: string) => `With key ${key}, press ${press} would be ${letter}.`,
    },
    slip: {
      name: 'First slip',
      ask: 'Someone gave this answer. At which press does it first go wrong?',
      press: (press: number) => `Press ${press}`,
      slipped: (press: number, letter: string) =>
        `The given answer is right until press ${press}, where it has ${letter}.`,
    },
    bug: {
      name: 'Find the bug',
      ask: 'A program with one mistake printed this output. Which mistake is it?',
      bugShows: (press: number, key: number) => `It first shows at press ${press}. Distances to key ${key}:`,
      correct: 'Correct',
      mistaken: 'Mistake',
      measured: (left: string, right: string) => `left ${left}, right ${right}`,
      unmeasured: 'not measured',
      thumbsOn: (left: string, right: string) => `The mistake has the thumbs on ${left} and ${right}.`,
    },
    hand: {
      name: 'Which hand',
      ask: 'Was this typed by someone left-handed or right-handed, or can it not be told?',
      hands: { left: 'Left-handed', right: 'Right-handed', unknown: 'Can’t tell' } satisfies Record<HandChoice, string>,
      oneTie: (press: number) => `Only a tie shows the hand, and press ${press} is the one tie.`,
      noTie: 'Only a tie shows the hand, and there is none here, so both hands give this result.',
    },
    shortest: {
      name: 'Fewest steps',
      ask: 'If either thumb may press any key, what is the smallest number of steps that types these keys?',
      freeRule:
        'The left thumb starts on `*`, the right on `#`, and each stays where it last pressed. A step is one key up, down, left or right. Add up both thumbs’ steps. They may never be on the same key, and the hand plays no part.',
      steps: (steps: string) => `${steps} steps`,
      cheapest: 'One cheapest way:',
      departs: (press: number, letter: string, ruled: number) =>
        `The usual rule takes ${ruled} steps. A cheapest way first leaves it at press ${press}, by using ${letter}.`,
      usualRule: 'Compare with the usual rule',
    },
  },
  {
    mixed: { name: '모든 유형' },
    string: {
      name: '결과 문자열',
      ask: '이 입력의 결과로 알맞은 것은 무엇일까요?',
      askTyped: '각 키를 어느 엄지로 누를까요? 키마다 L이나 R을 하나씩 적어 주세요.',
      askProgram: (keys) => `숫자 ${keys}개짜리 입력이에요. 직접 짠 코드로 실행하고, 결과 문자열을 붙여 넣어 주세요.`,
      firstWrong: (press, letter) => `${nth(press)}를 ${letter}이라고 적은 데서 처음 틀렸어요.`,
    },
    next: {
      name: '엄지 맞히기',
      ask: (press) => `^로 표시한 ${nth(press)} 키는 어느 엄지로 누를까요?`,
      thumbs: { L: '왼손 (L)', R: '오른손 (R)' },
    },
    missing: {
      name: '가려진 키',
      ask: '아래 결과가 나오려면 물음표 자리에 어떤 숫자가 들어가야 할까요?',
      key: (key) => `숫자 ${key}`,
      ruledOut: (key, press, letter) => `숫자 ${key}일 때는 ${nth(press)}가 ${letter}이 돼요.`,
    },
    slip: {
      name: '처음 틀린 곳',
      ask: '누군가 제출한 답이에요. 몇 번째에서 처음 틀렸을까요?',
      press: (press) => nth(press),
      slipped: (press, letter) => `제출한 답은 ${nth(press)}를 ${letter}이라고 적었어요. 그 앞은 모두 맞아요.`,
    },
    bug: {
      name: '버그 찾기',
      ask: '버그가 하나 있는 코드의 출력이에요. 어떤 버그일까요?',
      bugShows: (press, key) => `${nth(press)}에서 처음 달라져요. 숫자 ${key}까지의 거리:`,
      correct: '정답 코드',
      mistaken: '버그 코드',
      measured: (left, right) => `왼손 ${left}, 오른손 ${right}`,
      unmeasured: '계산하지 않음',
      thumbsOn: (left, right) => `버그 코드의 엄지 위치: 왼손 ${left}, 오른손 ${right}`,
    },
    hand: {
      name: '주로 쓰는 손',
      ask: '아래 결과대로 누른 사람은 왼손잡이일까요, 오른손잡이일까요? 알 수 없을 수도 있어요.',
      hands: { left: '왼손잡이', right: '오른손잡이', unknown: '알 수 없음' },
      oneTie: (press) => `주로 쓰는 손은 거리가 같을 때만 드러나는데, 그런 곳은 ${nth(press)}뿐이에요.`,
      noTie:
        '주로 쓰는 손은 거리가 같을 때만 드러나는데, 여기에는 그런 곳이 없어요. 그래서 왼손잡이든 오른손잡이든 결과가 같아요.',
    },
    shortest: {
      name: '최소 이동',
      ask: '어느 엄지로든 아무 키나 누를 수 있다면, 최소 몇 칸을 움직여야 할까요?',
      freeRule:
        '왼손은 `*`, 오른손은 `#`에서 시작하고, 누른 키 위에 머물러요. 상하좌우로 한 칸씩 움직이고, 두 엄지가 움직인 칸 수를 모두 더해요. 두 엄지가 같은 키에 놓일 수는 없고, 주로 쓰는 손은 상관없어요.',
      steps: (steps) => `${steps}칸`,
      cheapest: '최적 경로 중 하나:',
      departs: (press, letter, ruled) =>
        `원래 규칙대로 누르면 ${ruled}칸이에요. 최적 경로는 ${nth(press)}를 ${letter}로 누르면서 처음 달라져요.`,
      usualRule: '원래 규칙과 비교하기',
    },
  },
);

export function kindName(kind: Kind | 'mixed', language: Language): string {
  return { ...kindText[language], ...puzzleKindText[language] }[kind].name;
}
