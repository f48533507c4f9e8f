import type { CrashKind } from '../puzzle/diagnosis/paste/problem.js';
import type { Flaw } from '../puzzle/diagnosis/paste/read-output.js';
import { counted, grouped, translated } from './language.js';

/** What is wrong with a paste in /debug, or with the form of the outputs in it. Pasted text arrives as code. */
export const pasteText = translated(
  {
    wrongCount: (found: number, wanted: number) => `I found ${counted(found, 'output')} in that, and need ${wanted}.`,
    notInPanel: (number: number) =>
      `That panel has no result for input ${number}. Add it as a test case exactly as shown, and run the code again. The form holds 4,000 characters, so leave out the other tests and your own printing.`,
    twoResults: (number: number) => `That has two different results for input ${number}. Paste one run only.`,
    noReturn: (number: number) =>
      `For input ${number} your solution returned nothing. It must return the string, not print it, and add a letter for every key.`,
    timedOut: (number: number) =>
      `For input ${number} your solution ran out of time. Look for a loop or a search that never ends.`,
    unreadable: (number: number, text: string) =>
      `For input ${number} your solution returned ${text}. It must return one string of L and R, such as \`"LRL"\`.`,
    submitPanel:
      'That is the panel of a submission, which shows no outputs. Add the probes as test cases, and use Run instead.',
    submitCrashed:
      'That is the panel of a submission, and it shows a runtime error: your solution crashes on some inputs. Add the probes as test cases and use Run, which shows the error. Then paste that panel here.',
    wrongOrder: 'Those outputs are in another order than the inputs.',
    otherInputs:
      'Those outputs are for other inputs. Run the ones that I asked for. If you changed your code, start again with </debug>.',
    notReset:
      'Each output starts with the one before it, so the answer is kept between calls. Create it inside `solution`.',
    tooShort:
      'That has an output far shorter than its input. If it is for that input, your loop ends early: look for a `return` or `break` inside it.',
    cutOff: 'The form holds 4,000 characters, and cut that off. Remove your own printing, or paste only the outputs.',
    crashed: (error: string) => `Your program stopped with an error: ${error}`,
    crashes: {
      lookup: 'It looks up something that is not there. Check that every key, 0, `*` and `#` too, has a position.',
      unset: 'It uses a value that is unset or not a number. Check the thumbs’ starts, and that every branch sets it.',
      endless: 'A search or a recursion never ends. Mark the keys that it has visited.',
      snippet:
        'The snippet does not fit your file. Put it below `solution`. In Java, name your class `Solution`. In C++ or Kotlin, rename your own `main`.',
      unknownName: 'The compiler does not know a name. Check its spelling, and its `import` or `#include`.',
      other: 'Go to the line that the error names. If that is a test of your own, remove it.',
    } as Record<CrashKind, string>,
    afterCrash: 'Then run the inputs again, and paste the outputs.',
    flaws: {
      list: '**It returns a list, not a string**\nJoin the letters: `"".join(answer)` or `answer.join("")`.',
      separators:
        '**It has spaces or commas beside the letters**\nStart the answer as `""`, and put nothing between letters.',
      lowerCase: '**It writes lower case**\nThe judge takes only capital L and R.',
      words: '**It writes words in place of letters**\nWrite L for `"left"` and R for `"right"`.',
      emptyValue:
        '**It writes `undefined`, `null` or `None`**\nStart the answer as `""`, and give every case a letter.',
    } as Record<Flaw, string>,
  },
  {
    wrongCount: (found, wanted) => `결과가 ${wanted}개 필요한데 ${grouped(found)}개를 찾았어요.`,
    notInPanel: (number) =>
      `${number}번 테스트 케이스의 결과가 없어요. 입력을 그대로 추가하고 다시 실행해 주세요. 4,000자까지만 붙여 넣을 수 있으니 다른 테스트와 디버깅용 출력은 빼 주세요.`,
    twoResults: (number) =>
      `${number}번 테스트 케이스에 서로 다른 결과가 두 개 있어요. 한 번 실행한 결과만 붙여 넣어 주세요.`,
    noReturn: (number) =>
      `${number}번 테스트 케이스의 반환값이 없거나 비어 있어요. 키마다 글자를 하나씩 붙이고, 출력하지 말고 반환해야 해요.`,
    timedOut: (number) =>
      `${number}번 테스트 케이스에서 시간 초과가 났어요. 무한 루프나 끝나지 않는 탐색이 있는지 확인해 보세요.`,
    unreadable: (number, text) =>
      `${number}번 테스트 케이스의 반환값: ${text}\n\`"LRL"\`처럼 L과 R로만 된 문자열 하나를 반환해야 해요.`,
    submitPanel: '제출 후 채점 결과에는 출력이 나오지 않아요. 테스트 케이스를 추가하고 ‘코드 실행’을 눌러 주세요.',
    submitCrashed:
      '제출 후 채점 결과에 런타임 에러가 있어요. 일부 입력에서 풀이가 에러를 낸다는 뜻이에요. 테스트 케이스를 추가하고 ‘코드 실행’을 누르면 에러 내용이 나와요. 그 결과 창을 붙여 넣어 주세요.',
    wrongOrder: '결과 순서가 테스트 케이스 순서와 달라요.',
    otherInputs:
      '다른 테스트 케이스의 결과예요. 요청한 테스트 케이스를 실행해 주세요. 코드를 고쳤다면 </debug>부터 다시 시작하세요.',
    notReset: '결과마다 앞의 결과가 붙어 있어요. 답을 담는 변수를 `solution` 안에서 초기화해 주세요.',
    tooShort:
      '입력보다 훨씬 짧은 결과가 있어요. 이 테스트 케이스의 결과가 맞다면 반복문이 일찍 끝나는 거예요. 반복문 안에 `return`이나 `break`가 있는지 보세요.',
    cutOff: '4,000자까지만 붙여 넣을 수 있어서 뒷부분이 잘렸어요. 디버깅용 출력을 지우거나 결과만 붙여 넣어 주세요.',
    crashed: (error) => `에러가 났어요: ${error}`,
    crashes: {
      lookup: '없는 값을 찾고 있어요. 0, `*`, `#`까지 모든 키에 좌표가 있는지 확인하세요.',
      unset: '값이 없거나 숫자가 아닌 변수를 쓰고 있어요. 엄지의 처음 위치와, 모든 분기에서 값을 넣는지 확인하세요.',
      endless: '탐색이나 재귀가 끝나지 않아요. 방문한 키를 표시하세요.',
      snippet:
        '실행용 코드가 파일과 맞지 않아요. `solution` 아래에 붙이세요. Java는 클래스 이름을 `Solution`으로, C++와 Kotlin은 원래 있던 `main`을 다른 이름으로 바꾸세요.',
      unknownName: '컴파일러가 모르는 이름이에요. 철자와 `import`, `#include`를 확인하세요.',
      other: '에러가 가리키는 줄을 확인하세요. 직접 넣은 테스트 코드라면 지워 주세요.',
    },
    afterCrash: '고친 뒤 다시 실행해서 결과를 붙여 넣어 주세요.',
    flaws: {
      list: '**문자열이 아니라 리스트를 반환함**\n`"".join(answer)`나 `answer.join("")`으로 이어 붙이세요.',
      separators: '**답에 공백이나 쉼표가 섞임**\n답을 `""`로 초기화하고, 글자 사이에 아무것도 넣지 마세요.',
      lowerCase: '**소문자를 사용함**\n대문자 L과 R만 정답으로 인정돼요.',
      words: '**글자 대신 단어를 추가함**\n`"left"`는 L로, `"right"`는 R로 적으세요.',
      emptyValue:
        '**답에 `undefined`, `null`, `None` 같은 값이 섞임**\n답을 `""`로 초기화하고, 모든 분기에서 글자를 추가하는지 확인하세요.',
    },
  },
);
