import { translated } from './language.js';

/** The help behind a question's buttons: second pages, whole programs, hints and worked solutions. */
export const taskHelpText = translated(
  {
    more: 'More',
    wholeProgram: 'Whole program',
    hint: 'Hint',
    nextHint: 'Next hint',
    solution: 'Solution',
    hints: ['Hint 1 of 3: the idea', 'Hint 2 of 3: the plan', 'Hint 3 of 3: a skeleton'],
    free: 'Hints cost nothing.',
    fillIn: 'Write the lines that are marked `TODO`.',
    solutionTitle: 'A worked solution',
    pasteIt: 'To have it judged, press **Answer** on the task, and paste the code.',
    runIt: (command: string) =>
      `To get your answer, save both files beside your \`input.txt\`, and run ${command}. Send what it prints. If that is wrong, </debug> finds a small input that fails.`,
    readsInput: 'Reads input.txt, and prints what your solution returns for it.',
  },
  {
    more: '더 보기',
    wholeProgram: '전체 코드',
    hint: '힌트',
    nextHint: '다음 힌트',
    solution: '풀이',
    hints: ['힌트 1/3: 아이디어', '힌트 2/3: 풀이 순서', '힌트 3/3: 뼈대 코드'],
    free: '힌트를 봐도 점수는 깎이지 않아요.',
    fillIn: '`TODO` 자리를 채워 보세요.',
    solutionTitle: '모범 풀이',
    pasteIt: '채점을 받으려면 문제에서 **답 입력**을 누르고 코드를 붙여 넣으세요.',
    runIt: (command) =>
      `두 파일을 내 \`input.txt\`와 같은 폴더에 저장하고 ${command} 명령을 실행한 뒤, 출력된 답을 보내세요. 틀리면 </debug>가 작은 반례를 찾아 줘요.`,
    readsInput: 'input.txt를 읽고, solution이 반환한 답을 출력해요.',
  },
);
