import { grouped, nth, translated } from './language.js';

/** The texts of the kinds that work for any puzzle. Inputs, answers and typed text arrive already as code. */
export const puzzleKindText = translated(
  {
    keypad: (rows: string) => `Keys: ${rows}`,
    example: (input: string, answer: string) => `Example: ${input} → ${answer}`,
    distances: { caption: 'Both thumbs’ distances, for each middle key:', left: 'from L', right: 'from R' },
    solve: {
      name: 'Solve by hand',
      tempting: (answer: string, approach: string) => `A common mistake gives ${answer}: ${approach}`,
      comesFrom: (answer: string, approach: string) => `The mistake behind ${answer}: ${approach}`,
      comesFromTwo: (answer: string, approaches: string) => `Two mistakes give ${answer}: ${approaches}`,
    },
    break: {
      name: 'Counterexample',
      ask: 'Find an input that breaks the approach.',
      type: {
        digits: (most: number) =>
          most === 1 ? 'Give one digit to type.' : `Give the digits to type, at most ${most}.`,
        broken: (most: number) => `Give the broken digits, at most ${most}.`,
        number: (most: number, name: string) => `Give ${name}, from 1 to ${most}.`,
        list: (most: number) => `Give at most ${most} numbers, with spaces between.`,
      },
      approach: (name: string) => `**Wrong approach:** ${name}`,
      oneAnswer: (input: string) => `One answer: ${input}`,
      agrees: (input: string, answer: string) => `On ${input} the approach is right: both give ${answer}.`,
      differs: (input: string, output: string, answer: string) =>
        `On ${input} the approach gives ${output}, but the right answer is ${answer}.`,
      tooLong: (length: number) => `That is ${grouped(length)} long, which is over the limit.`,
      otherCharacter: (text: string) => `${text} cannot be part of the input.`,
      brokenKey: (text: string) => `Key ${text} is broken, so it cannot be typed.`,
      outOfRange: (text: string) => `${text} is out of range.`,
      fixedHand: (text: string) => `In this question the hand is ${text}.`,
      nothing: 'There is no input in that.',
      refused: 'The rule does not allow that input.',
    },
    line: {
      name: 'Wrong line',
      ask: 'Which line is wrong?',
      mistake: (name: string) => `The mistake: ${name}`,
      returns: (output: string, expected: string) => `returns ${output} instead of ${expected}.`,
    },
    program: {
      name: 'Write a program',
      write: (declaration: string) => `Write ${declaration}:`,
      fileHolds: (lines: string) => `Lines of \`input.txt\`: ${lines}`,
      ownInput: 'Everyone gets an `input.txt` of their own.',
      getTask: 'Get my input',
      type: 'Paste Python or JavaScript code, or any program’s answer for your file.',
      typeResult: 'Run your program on the file, in any language, and paste its answer.',
      amongDigits: (text: string) => `There is something else among the digits: ${text}.`,
      onlyDigits: 'Give the answer as one string of digits, with any zeros at its start.',
      followed: (given: string, approach: string) => `${given} is what this gives: ${approach}`,
      shownBy: (input: string, output: string, answer: string) =>
        `Try ${input}: it gives ${output}, but the right answer is ${answer}.`,
      unknown: (given: string, example: string) =>
        `No wrong approach that I know gives ${given}. Check the example ${example}, and that you ran this task’s file.`,
      negative: (given: string) =>
        `${given} is negative, so a number has probably overflowed. Use \`long\` in Java or \`long long\` in C++, and take any remainder after every sum.`,
      firstWrong: (press: number) => `Yours first differs at press ${grouped(press)}.`,
      tryNext: (links: string) => `Try next: ${links}`,
    },
    numbers: {
      noNumber: 'There is no number in that.',
      severalNumbers: (text: string) => `There is more than one number in that: ${text}.`,
      notWhole: (text: string) => `${text} is not a whole number.`,
      example: 'Give one whole number, like `1234`.',
    },
  },
  {
    keypad: (rows) => `키패드: ${rows}`,
    example: (input, answer) => `예: ${input} → ${answer}`,
    distances: { caption: '가운데 열을 누를 때 두 엄지의 거리:', left: '왼손 거리', right: '오른손 거리' },
    solve: {
      name: '손으로 풀기',
      tempting: (answer, approach) => `흔한 오답 ${answer}의 원인: ${approach}`,
      comesFrom: (answer, approach) => `오답 ${answer}의 원인: ${approach}`,
      comesFromTwo: (answer, approaches) => `두 실수가 겹친 오답 ${answer}: ${approaches}`,
    },
    break: {
      name: '반례 찾기',
      ask: '아래 풀이의 반례를 찾아보세요.',
      type: {
        digits: (most) =>
          most === 1 ? '누를 숫자를 하나만 적어 주세요.' : `누를 숫자를 ${most}개 이하로 적어 주세요.`,
        broken: (most) => `고장 난 숫자를 ${most}개 이하로 적어 주세요.`,
        number: (most, name) => `${name} 값을 1 이상 ${most} 이하로 적어 주세요.`,
        list: (most) => `번호를 ${most}개 이하로, 띄어 써서 적어 주세요.`,
      },
      approach: (name) => `**틀린 풀이:** ${name}`,
      oneAnswer: (input) => `반례 중 하나: ${input}`,
      agrees: (input, answer) => `입력 ${input}에서는 이 풀이도 정답(${answer})을 내서 반례가 아니에요.`,
      differs: (input, output, answer) => `입력 ${input}에서 결과가 달라요. 이 풀이: ${output}, 정답: ${answer}`,
      tooLong: (length) => `입력이 너무 길어요(${grouped(length)}개).`,
      otherCharacter: (text) => `입력에 쓸 수 없는 글자(${text})가 있어요.`,
      brokenKey: (text) => `고장 난 키(${text})는 누를 수 없어요.`,
      outOfRange: (text) => `범위를 벗어난 값(${text})이에요.`,
      fixedHand: (text) => `이 문제에서 주로 쓰는 손은 ${text}로 정해져 있어요.`,
      nothing: '입력이 비어 있어요.',
      refused: '규칙에 맞지 않는 입력이에요.',
    },
    line: {
      name: '틀린 줄 찾기',
      ask: '어느 줄이 틀렸을까요?',
      mistake: (name) => `버그: ${name}`,
      returns: (output, expected) => `실행 결과: ${output}, 기댓값: ${expected}`,
    },
    program: {
      name: '코드로 풀기',
      write: (declaration) => `${declaration} 함수의 예:`,
      fileHolds: (lines) => `\`input.txt\`의 행: ${lines}`,
      ownInput: '`input.txt`는 사람마다 달라요.',
      getTask: '내 입력 받기',
      type: 'Python·JavaScript 코드를 붙여 넣거나, 아무 언어로나 이 파일을 풀어 답을 보내세요.',
      typeResult: '원하는 언어로 이 파일을 풀어 답을 보내세요.',
      amongDigits: (text) => `숫자 사이에 다른 글자(${text})가 있어요.`,
      onlyDigits: '답은 숫자로만 된 문자열 하나로, 앞의 0까지 그대로 적어 주세요.',
      followed: (given, approach) => `내 답(${given})은 이렇게 풀면 나오는 값이에요: ${approach}`,
      shownBy: (input, output, answer) => `${input} 호출로 확인해 보세요. 이 풀이: ${output}, 기댓값: ${answer}`,
      unknown: (given, example) =>
        `내 답(${given})은 알려진 오답 유형이 아니에요. 예제(${example})가 맞는지, 이 문제의 파일로 실행했는지 확인해 보세요.`,
      negative: (given) =>
        `내 답(${given})이 음수라면 오버플로일 가능성이 커요. 자바는 \`long\`, C++은 \`long long\`을 쓰고, 나머지는 더할 때마다 구하세요.`,
      firstWrong: (press) => `${nth(press)}에서 처음 달라져요.`,
      tryNext: (links) => `이어서 풀어 보세요: ${links}`,
    },
    numbers: {
      noNumber: '숫자가 없어요.',
      severalNumbers: (text) => `수가 여러 개(${text}) 있어요.`,
      notWhole: (text) => `정수가 아닌 값(${text})이에요.`,
      example: '`1234`처럼 정수 하나만 적어 주세요.',
    },
  },
);
