import { translated } from './language.js';

/** The file with which members run the cases on their own machine. Each comment must stay one line. */
export const harnessText = translated(
  {
    comments: {
      purpose: 'Put all of this below your solution, and run it. Then paste what it prints, from @begin on.',
      builtins: 'Your code may use these names for its own variables.',
      muted: 'Your own prints are muted, so that the results fit the form.',
      cases: 'The arguments of each call, smallest first.',
    },
    howToRun: {
      python: 'Paste this file below your code in `solution.py`, and run `python3 solution.py`.',
      javascript: 'Paste this file below your code in `solution.js`, and run `node solution.js`.',
      java: 'Paste this file below `class Solution` in `Solution.java`, remove any `package` line, and run `javac -encoding UTF-8 Solution.java`, then `java Check`.',
      cpp: 'Paste this file below your code in `solution.cpp`, remove any `main` of your own, and run `g++ -std=c++17 solution.cpp -o check`, then `./check`.',
    },
  },
  {
    comments: {
      purpose: '이 내용을 모두 풀이 아래에 붙여 넣고 실행하세요. 출력은 @begin부터 끝까지 붙여 넣어 주세요.',
      builtins: '풀이에서 이 이름들을 변수로 써도 괜찮도록 다시 가져와요.',
      muted: '결과가 입력 창에 다 들어가도록 풀이의 출력은 숨겨요.',
      cases: '각 호출의 인자예요. 작은 것부터 실행해요.',
    },
    howToRun: {
      python: '이 파일의 내용을 `solution.py`의 코드 아래에 붙여 넣고 `python3 solution.py`를 실행하세요.',
      javascript: '이 파일의 내용을 `solution.js`의 코드 아래에 붙여 넣고 `node solution.js`를 실행하세요.',
      java: '이 파일의 내용을 `Solution.java`의 `class Solution` 아래에 붙여 넣고, `package` 줄이 있으면 지운 뒤 `javac -encoding UTF-8 Solution.java`, `java Check`를 차례로 실행하세요.',
      cpp: '이 파일의 내용을 `solution.cpp`의 코드 아래에 붙여 넣고, 직접 쓴 `main`이 있으면 지운 뒤 `g++ -std=c++17 solution.cpp -o check`, `./check`를 차례로 실행하세요.',
    },
  },
);

export type HarnessComments = (typeof harnessText)['en']['comments'];
