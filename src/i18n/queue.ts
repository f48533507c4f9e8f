import { translated } from './language.js';

export const queueText = translated(
  {
    off: 'This bot does not run code. Use </debug> with a `language` to test your program on your own machine.',
    oneAtATime: 'Your last program is still waiting or running. Send this one again when that has its verdict.',
    full: 'Too many programs are waiting to run, so yours was not taken. Please send it again in a few minutes.',
  },
  {
    off: '이 봇은 코드를 실행하지 않아요. </debug>에서 `language`를 고르면 내 컴퓨터에서 테스트할 수 있어요.',
    oneAtATime: '먼저 보낸 코드가 아직 대기 중이거나 실행 중이에요. 그 결과가 나온 뒤에 다시 보내 주세요.',
    full: '실행을 기다리는 코드가 너무 많아서 접수하지 못했어요. 몇 분 뒤에 다시 보내 주세요.',
  },
);
