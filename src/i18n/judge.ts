import { grouped, translated } from './language.js';

/** The judge's messages. Calls, values and the member's own text arrive already formatted as code. */
export const judgeText = translated(
  {
    waiting: '⏳ Running your code…',
    waitingNote: 'A verdict takes a few seconds, or some minutes when many are waiting.',

    right: '✅ Your program passed',
    reached: (cases: number, size: string) => `Right on all ${grouped(cases)} cases, up to ${size}.`,
    notFull: (full: string) =>
      `I run code more slowly than a judge, so I stopped short of ${full}. Your time grew as it should.`,
    ranYourself: (cases: number) => `Right on all ${grouped(cases)} cases. Its speed on large inputs was not tried.`,
    nowTheTask: 'Now run it on your `input.txt`, and send what it prints.',

    wrong: '❌ Wrong answer',
    expected: (answer: string) => `Expected: ${answer}`,
    ownInput: 'This comes from your own input, so its answer is not shown.',
    returned: (value: string) => `Returned: ${value}`,
    printedLast: (value: string) => `Printed: ${value}`,
    onInput: (lines: string) => `Input: ${lines}`,
    inFile: (characters: number) =>
      `The smallest failing input that I found has ${grouped(characters)} characters. It is in the file.`,
    orElse: (name: string) => `This would give the same outputs: ${name}`,
    noReturn: 'Your function returned nothing. End it with `return`: printing the answer is not enough.',
    noPrint: 'Your script printed nothing. Print the answer as its last line.',
    wrongType: {
      text: 'Return the answer as one string.',
      number: 'Return the answer as a whole number.',
      fraction:
        'A division has left a fraction. Round it down where you divide: `a // b` in Python, `Math.floor(a / b)` in JavaScript.',
    },
    overflow: {
      32: {
        name: 'A number overflows 32 bits',
        fix: 'An `int` ends near 2.1 billion. Use `long` in Java or `long long` in C++, for the sums on the way too.',
      },
      53: {
        name: 'A number gets too large to be exact',
        fix: 'JavaScript’s numbers are exact only up to 2⁵³. Take any remainder after every sum, or use `BigInt`.',
      },
      64: {
        name: 'A number overflows 64 bits',
        fix: 'Even a `long` ends near 9 × 10¹⁸. Take any remainder after every sum, not only at the end.',
      },
    },

    error: (kind: string, line: number | undefined) => `❌ ${kind}${line ? ` on line ${line}` : ''}`,
    unloadable: (kind: string, line: number | undefined) => `⚠️ ${kind}${line ? ` on line ${line}` : ''}`,
    advice: {
      recursion:
        'The recursion goes too deep. Check that it has a way to stop. If it does, use a loop, or in Python raise `sys.setrecursionlimit`.',
      module: 'Only the standard library is here, without numpy or npm packages. Use lists and loops.',
      key: 'The dictionary has no such key. Check that it was put in, and its type: `5` and `"5"` are different keys.',
      index: 'Something was looked up that is not there. Check the first and last positions, and the keypad’s edges.',
      name: 'That name is unknown here. Check its spelling, its import, and that it is set before it is used.',
      nothing: 'A value is missing. Look for a function that does not `return` on every path.',
      indentation: 'Indent each block by the same amount, and do not mix tabs with spaces.',
      syntax: 'The code cannot be read. Look for a missing bracket, quote or colon on that line or the one before.',
    },

    stuck: '⚠️ It did not finish',
    stuckBecause: {
      time: 'Even this small input ran out of time. Look for a loop that never ends, or a search that visits a key again or tries every order.',
      memory: 'Even this small input ran out of memory. Look for a list or a recursion that grows without end.',
      output: 'It printed without end. Look for a loop that never stops.',
      crash:
        'The program ended here without an answer. Look for an index out of range, or a loop or recursion with no end.',
    },
    stuckOnLarge:
      'It was right on smaller inputs, but ran out of time on this large one. Either its time grows too fast, or a number overflows 32 bits and a loop never ends.',
    slow: '⚠️ Right so far, but it does not scale',
    slowTime: (size: string, full: string) =>
      `It was right up to ${size}. After that its time grows too fast to reach ${full}. Look for work that it does again and again.`,
    slowMemory: (size: string, full: string) =>
      `It was right up to ${size}. After that it needs more memory or deeper recursion than I have, and the full size is ${full}. Keep only what the next step needs.`,
    noSolution: '⚠️ I found nothing to run',
    writeThis: (call: string) =>
      `Write a function ${call}, with just those parameters, that returns the answer, or a script that reads \`input.txt\` and prints it.`,
    unfinished: '⚠️ I could not finish running it',
    sendAgain: 'This says nothing about your code. Please send it again.',
    costsNoTry: 'This cost no try.',

    printedButton: 'What it printed',
    printedTitle: 'What your program printed on that call',
    printedGone: 'That output is kept for only 15 minutes. Send your code again to see it.',

    title: 'Find a failing input',
    invitation: (call: string) =>
      `Paste your ${call} in Python or JavaScript. I run it on hundreds of cases, and show the smallest one that fails.`,
    notKept: 'Your code is not kept. For another puzzle, add the `puzzle` option.',
    pasteCode: 'Paste my code',
    otherLanguage: 'Other language',
    probes: 'Use test inputs',
    formLabel: 'Your code, or the results of its run',
    runYourself: 'Run the cases yourself',
    whichLanguage: 'Pick your language. You get a file that calls your `solution`, and then paste what it prints.',
    cannotRun: 'I run only Python and JavaScript.',
    isOff: 'This bot does not run code.',
    forTheTask: 'To solve the task, run your program on your `input.txt`, and send what it prints as your answer.',
    onlyUsual: 'Kotlin and Swift work for the usual keypad alone. Pick one of these for this puzzle.',
    yourFunction: (call: string) => `Your function is ${call}.`,
    pasteResults: 'Paste the results',
    findFailing: 'Find a failing input',
    notCode: 'That is neither code nor the results of a run. Paste your whole program, or all that the file printed.',
    otherPuzzle: (name: string) => `Those results are for another puzzle: ${name}.`,
    otherCases: 'Those results are from an older file. Get the file again, and run that.',
    cutShort: 'Part of the results is missing. Copy all that the file printed, from its first line to its last.',
  },
  {
    waiting: '⏳ 코드를 실행하고 있어요…',
    waitingNote: '보통 몇 초면 끝나요. 기다리는 사람이 많으면 몇 분 걸릴 수 있어요.',

    right: '✅ 통과했어요',
    reached: (cases, size) => `테스트 ${grouped(cases)}개를 모두 맞혔어요. 가장 큰 입력: ${size}`,
    notFull: (full) =>
      `이 봇은 채점 서버보다 느려서 최대 크기(${full})까지는 돌리지 않았어요. 실행 시간은 정상적으로 늘어났어요.`,
    ranYourself: (cases) => `테스트 ${grouped(cases)}개를 모두 맞혔어요. 큰 입력에서의 속도는 확인하지 않았어요.`,
    nowTheTask: '이제 내 `input.txt`로 실행하고, 나온 답을 보내 주세요.',

    wrong: '❌ 틀렸어요',
    expected: (answer) => `기댓값: ${answer}`,
    ownInput: '내 입력에서 나온 반례라서 기댓값은 보여 주지 않아요.',
    returned: (value) => `반환값: ${value}`,
    printedLast: (value) => `출력값: ${value}`,
    onInput: (lines) => `입력: ${lines}`,
    inFile: (characters) => `찾은 반례 중 가장 작은 것이 ${grouped(characters)}자라서 파일로 보내요.`,
    orElse: (name) => `이 실수여도 결과가 똑같아요: ${name}`,
    noReturn: '함수가 아무것도 반환하지 않았어요. 답을 출력만 하지 말고 `return`으로 돌려주세요.',
    noPrint: '아무것도 출력하지 않았어요. 마지막 줄에 답을 출력해 주세요.',
    wrongType: {
      text: '답은 문자열 하나로 반환해야 해요.',
      number: '답은 정수로 반환해야 해요.',
      fraction:
        '나눗셈에서 소수가 나왔어요. 나누는 곳에서 몫만 구하세요. Python은 `a // b`, JavaScript는 `Math.floor(a / b)`예요.',
    },
    overflow: {
      32: {
        name: '32비트 정수 오버플로',
        fix: '`int`는 약 21억까지만 담아요. 중간 합에도 Java는 `long`, C++는 `long long`을 쓰세요.',
      },
      53: {
        name: '수가 너무 커져서 정확도를 잃음',
        fix: 'JavaScript의 수는 2⁵³까지만 정확해요. 나머지는 더할 때마다 구하거나 `BigInt`를 쓰세요.',
      },
      64: {
        name: '64비트 정수 오버플로',
        fix: '`long`도 약 9 × 10¹⁸까지만 담아요. 나머지는 마지막에만 구하지 말고 더할 때마다 구하세요.',
      },
    },

    error: (kind, line) => `❌ ${line ? `${line}번째 줄에서 ` : ''}${kind}`,
    unloadable: (kind, line) => `⚠️ ${line ? `${line}번째 줄에서 ` : ''}${kind}`,
    advice: {
      recursion:
        '재귀가 너무 깊어요. 종료 조건이 있는지 확인하세요. 있다면 반복문으로 바꾸거나, Python에서는 `sys.setrecursionlimit`을 늘리세요.',
      module: '여기서는 표준 라이브러리만 쓸 수 있어요. numpy나 npm 패키지 대신 리스트와 반복문을 쓰세요.',
      key: '딕셔너리에 없는 키예요. 넣은 적이 있는지, 타입이 같은지 확인하세요. `5`와 `"5"`는 다른 키예요.',
      index: '없는 위치나 키를 찾고 있어요. 처음과 마지막 위치, 키패드의 가장자리를 확인하세요.',
      name: '정의되지 않은 이름이에요. 철자와 import, 쓰기 전에 값을 넣었는지 확인하세요.',
      nothing: '값이 비어 있어요. 어떤 경우에 `return` 없이 끝나는 함수가 있는지 찾아보세요.',
      indentation: '같은 블록은 같은 칸만큼 들여 쓰고, 탭과 공백을 섞지 마세요.',
      syntax: '문법 오류예요. 그 줄이나 바로 윗줄에 괄호, 따옴표, 콜론이 빠지지 않았는지 보세요.',
    },

    stuck: '⚠️ 실행이 끝나지 않았어요',
    stuckBecause: {
      time: '이 작은 입력에서도 시간이 초과됐어요. 무한 루프나, 같은 키를 다시 방문하거나 모든 순서를 다 해 보는 탐색이 있는지 찾아보세요.',
      memory: '이 작은 입력에서도 메모리가 부족했어요. 끝없이 커지는 리스트나 재귀가 있는지 찾아보세요.',
      output: '출력이 끝나지 않았어요. 무한 루프가 있는지 찾아보세요.',
      crash: '이 입력에서 답 없이 종료됐어요. 범위를 벗어난 인덱스나, 끝나지 않는 반복·재귀가 있는지 찾아보세요.',
    },
    stuckOnLarge:
      '더 작은 입력은 맞혔지만 이 큰 입력에서 시간이 초과됐어요. 실행 시간이 너무 빨리 늘거나, 32비트 오버플로 때문에 반복문이 끝나지 않는 거예요.',
    slow: '⚠️ 답은 맞지만 큰 입력을 감당하지 못해요',
    slowTime: (size, full) =>
      `${size}까지는 맞았어요. 그 뒤로는 시간이 너무 빨리 늘어서 최대 크기(${full})를 풀 수 없어요. 같은 계산을 반복하는 곳을 찾아보세요.`,
    slowMemory: (size, full) =>
      `${size}까지는 맞았어요. 그 뒤로는 메모리나 재귀 깊이가 부족했어요(최대 크기: ${full}). 다음 단계에 필요한 값만 남겨 보세요.`,
    noSolution: '⚠️ 실행할 함수를 찾지 못했어요',
    writeThis: (call) => `매개변수까지 똑같은 ${call} 함수나, \`input.txt\`를 읽고 답을 출력하는 코드를 보내 주세요.`,
    unfinished: '⚠️ 실행을 마치지 못했어요',
    sendAgain: '코드가 틀렸다는 뜻은 아니에요. 다시 보내 주세요.',
    costsNoTry: '기회는 차감되지 않았어요.',

    printedButton: '출력 보기',
    printedTitle: '그 입력에서 내 코드가 출력한 내용',
    printedGone: '출력은 15분 동안만 보관해요. 코드를 다시 보내면 볼 수 있어요.',

    title: '반례 찾기',
    invitation: (call) =>
      `Python이나 JavaScript로 짠 ${call} 함수를 붙여 넣으세요. 수백 개의 테스트를 돌려 가장 작은 반례를 찾아 줘요.`,
    notKept: '코드는 저장하지 않아요. 다른 문제는 `puzzle` 옵션으로 고르세요.',
    pasteCode: '코드 붙여넣기',
    otherLanguage: '다른 언어',
    probes: '테스트 케이스로 찾기',
    formLabel: '내 코드 또는 실행 결과',
    runYourself: '내 컴퓨터에서 테스트하기',
    whichLanguage: '언어를 고르세요. 내 `solution`을 호출하는 파일을 받아 실행하고, 출력을 붙여 넣으면 돼요.',
    cannotRun: '직접 실행할 수 있는 언어는 Python과 JavaScript뿐이에요.',
    isOff: '이 봇은 코드를 직접 실행하지 않아요.',
    forTheTask: '이 문제는 내 `input.txt`로 직접 실행해서 나온 답을 보내면 돼요.',
    onlyUsual: 'Kotlin과 Swift는 키패드 누르기 문제에서만 쓸 수 있어요. 이 문제는 아래 언어 중에서 골라 주세요.',
    yourFunction: (call) => `작성할 함수: ${call}`,
    pasteResults: '결과 붙여넣기',
    findFailing: '반례 찾기',
    notCode: '코드도 실행 결과도 아닌 것 같아요. 코드 전체나, 파일이 출력한 내용 전체를 붙여 넣어 주세요.',
    otherPuzzle: (name) => `다른 문제(${name})의 실행 결과예요.`,
    otherCases: '예전 파일로 실행한 결과예요. 파일을 다시 받아서 실행해 주세요.',
    cutShort: '결과의 일부가 빠졌어요. 파일이 출력한 내용을 첫 줄부터 끝 줄까지 모두 복사해 주세요.',
  },
);
