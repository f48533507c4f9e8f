import { counted, grouped, nth, translated } from './language.js';

/** /debug and `/keypad answer:`. Results, places and pasted text arrive already formatted as code. */
export const debugText = translated(
  {
    title: 'Find the bug in your solution',
    steps: 'Add these four probes as test cases on the judge, run your code, and paste the results.',
    expected: 'Expected:',
    snippet: 'To run them on your own machine, add this below your solution.',
    nextSnippet: 'Put this in place of the last snippet.',
    snippetNeeds: {
      java: 'Name your class and its file `Solution`, and remove any `package` line or class `Main`. Run `java Main`.',
      cpp: 'If your file has its own `main`, rename that to `my_main`.',
      kotlin: 'If your file has its own `main`, rename that to `myMain`.',
    } as Record<string, string>,
    snippetTip: 'Add the language option to get code that runs them all.',
    paste: 'Paste the outputs',
    pasteAgain: 'Paste new outputs',
    showProbes: 'Show the probes',
    formLabel: 'What your solution returned',
    formHint: 'Paste one output a line (like LRLL…), in the inputs’ order, or the judge’s whole result panel.',

    matchesTitle: 'Your solution matches the rule on all eight inputs',
    matches:
      'If the judge still fails it, check its speed on 1,000 keys, that it returns a string instead of printing it, and that these outputs came from the code you submit.',
    rightSoFar: 'No mistake so far',
    extra: 'Some mistakes show only in the first presses. Run these four too, and paste the new outputs.',

    oneFits: 'One more run will make sure',
    several: 'Several explanations fit',
    likeliest: (name: string) => `Likeliest so far: **${name}**`,
    confirm: (inputs: number) =>
      `Before you change your code, run ${inputs === 1 ? 'this input' : 'these inputs'} too, and paste only the new ${inputs === 1 ? 'output' : 'outputs'}.`,

    found: (count: number) => `Found ${counted(count, 'mistake')}`,
    equivalent: (afterOthers: boolean) =>
      `${afterOthers ? 'And one' : 'One'} of these, which give the same output on every input:`,
    shortest: 'A shortest counterexample:',
    compared: (right: string, theirs: string) => `Correct result: ${right} · Yours: ${theirs}`,
    correct: (right: string) => `Correct result: ${right}`,
    lettersRight: 'The letters themselves are right, but the judge compares the exact string.',
    carriedOver:
      '**The thumbs are kept from one call to the next**\nTheir positions are global or static, so each call starts where the last one ended. Set them to `*` and `#` at the top of `solution`.',
    somethingElse: 'Some presses are wrong for another reason too.',
    unknownTitle: 'No known mistake fits',
    unknown: 'Your outputs break the rule, but no mistake that I know explains them.',
    /** `when` is a list of conditions. */
    clues: {
      shared: (count: number, when: string) => `Your ${count} wrong presses all come **${when}**.`,
      noLetter: (when: string) => `Letters are missing. Their number suggests that none is written **${when}**.`,
      extraLetter: (when: string) =>
        `There are too many letters. Their number suggests that two are written **${when}**.`,
      skipsFirst: 'Each output **lacks the first key’s letter**. Check where your loop starts.',
      skipsLast: 'Each output **lacks the last key’s letter**. Check where your loop ends.',
      backwards:
        'Your letters come **in reverse order**. Read the keys from the first, and add each letter at the end.',
      outOfOrder:
        'Your letters **do not follow the order of the keys**. Check that nothing sorts or moves them, and that you ran exactly these inputs.',
      oneLetter: 'Each output is **one letter**. Look for a `return` inside the loop, or `=` in place of `+=`.',
      lengths: (letters: number, keys: number) =>
        `One output has **${counted(letters, 'letter')} for ${keys} keys**. Look for ${letters < keys ? 'a case that writes no letter, or a loop that ends early' : 'a case that writes two letters, or an answer that does not start empty'}.`,
    },
    counterexample: 'A counterexample:',
    prefix: 'A counterexample, cut off where it first goes wrong:',
    runAgain: 'One mistake can hide another, so fix this and run the probes again.',

    wrongPress: (press: number, key: number, right: string, theirs: string, reason: string) =>
      `First wrong: press ${grouped(press)}, key ${key}. It is ${right}, not ${theirs} (${reason}).`,
    distances: (left: string, leftDistance: number, right: string, rightDistance: number) =>
      `The left thumb is on ${left}, at distance ${leftDistance}. The right is on ${right}, at distance ${rightDistance}.`,
    answerRight: '✅ Your answer is correct',
    answerWrong: '❌ Your answer is wrong',
    noneExplains: 'No mistake that I know stands out as the cause of this answer.',
    oneExplains: 'This would explain the whole answer:',
    severalExplain: 'Any of these would give your answer:',
    more: (count: number) => `and ${count} more`,
    tryDebug: 'For a program, </debug> can narrow it down.',
  },
  {
    title: '내 풀이의 버그 찾기',
    steps:
      '아래 테스트 케이스 4개를 채점 사이트에 추가해 실행하고, 결과를 붙여 넣어 주세요. 코드는 보내지 않아도 돼요.',
    expected: '기댓값:',
    snippet: '로컬에서 실행하려면 풀이 아래에 이 코드를 붙이세요.',
    nextSnippet: '앞에서 붙인 실행용 코드를 이 코드로 바꾸세요.',
    snippetNeeds: {
      java: '클래스와 파일 이름은 `Solution`으로 하고, `package` 줄과 `Main` 클래스는 지우세요. 실행은 `java Main`이에요.',
      cpp: '파일에 이미 `main`이 있으면 그 이름을 `my_main`으로 바꾸세요.',
      kotlin: '파일에 이미 `main`이 있으면 그 이름을 `myMain`으로 바꾸세요.',
    },
    snippetTip: 'language 옵션을 고르면 한 번에 실행하는 코드도 드려요.',
    paste: '결과 붙여 넣기',
    pasteAgain: '새 결과 붙여 넣기',
    showProbes: '테스트 케이스 보기',
    formLabel: '내 풀이의 반환값',
    formHint: '테스트 케이스 순서대로 한 줄에 하나씩(예: LRLL…) 적거나, 실행 결과 창 전체를 붙여 넣어 주세요.',

    matchesTitle: '테스트 케이스 8개에서 풀이가 규칙과 일치해요',
    matches:
      '그래도 채점에서 틀린다면 길이가 1,000인 입력에서 시간 초과가 나지 않는지, 문자열을 출력하지 않고 반환하는지, 제출한 코드로 얻은 결과가 맞는지 확인해 보세요.',
    rightSoFar: '여기까지는 모두 맞아요',
    extra: '처음 몇 키에서만 드러나는 실수도 있어요. 아래 4개도 실행하고 새 결과를 붙여 넣어 주세요.',

    oneFits: '한 번만 더 실행하면 확실해져요',
    several: '가능한 원인이 여러 가지예요',
    likeliest: (name) => `가장 유력한 원인: **${name}**`,
    confirm: () => '코드를 고치기 전에 아래 테스트 케이스도 실행하고, 새 결과만 붙여 넣어 주세요.',

    found: (count) => `실수 ${count}개를 찾았어요`,
    equivalent: (afterOthers) => `${afterOthers ? '그리고 ' : ''}다음 중 하나예요. 어떤 입력에서도 결과가 같아요.`,
    shortest: '가장 짧은 반례:',
    compared: (right, theirs) => `정답: ${right} · 내 풀이: ${theirs}`,
    correct: (right) => `정답: ${right}`,
    lettersRight: '어느 손으로 누르는지는 모두 맞지만, 채점에서는 문자열이 정확히 같아야 해요.',
    carriedOver:
      '**엄지 위치가 다음 호출까지 남아 있음**\n위치가 전역(static) 변수라서 앞의 호출이 끝난 자리에서 시작해요. `solution` 첫머리에서 `*`와 `#` 위치로 초기화하세요.',
    somethingElse: '이것만으로는 설명되지 않는 오답도 있어요.',
    unknownTitle: '원인을 찾지 못했어요',
    unknown: '결과가 규칙과 다르지만, 알려진 실수로는 같은 결과가 나오지 않아요.',
    clues: {
      shared: (count, when) => `틀린 ${count}번의 공통점: **${when}**`,
      noLetter: (when) => `글자가 모자라요. 개수로 보아 이 경우에 글자를 추가하지 않는 것 같아요: **${when}**`,
      extraLetter: (when) => `글자가 남아요. 개수로 보아 이 경우에 두 글자를 추가하는 것 같아요: **${when}**`,
      skipsFirst: '결과마다 **첫 키의 글자가 빠져 있어요**. 반복문이 어디서 시작하는지 확인하세요.',
      skipsLast: '결과마다 **마지막 키의 글자가 빠져 있어요**. 반복문이 어디서 끝나는지 확인하세요.',
      backwards: '글자 **순서가 거꾸로**예요. 키를 앞에서부터 읽고, 글자는 맨 뒤에 붙이세요.',
      outOfOrder:
        '**글자 순서가 키 순서와 맞지 않아요**. 정렬하거나 순서를 바꾸는 코드가 없는지, 입력을 그대로 넣었는지 확인하세요.',
      oneLetter: '결과가 모두 **한 글자**예요. 반복문 안에 `return`이 있거나 `+=` 대신 `=`를 쓰지 않았는지 보세요.',
      lengths: (letters, keys) =>
        `**키는 ${keys}개인데 글자는 ${letters}개**인 결과가 있어요. ${letters < keys ? '글자를 추가하지 않는 분기가 있거나 반복문이 일찍 끝나는지' : '두 글자를 추가하는 분기가 있거나 답의 초깃값에 글자가 들어 있는지'} 확인하세요.`,
    },
    counterexample: '반례:',
    prefix: '처음 틀린 곳까지 자른 반례:',
    runAgain: '다른 실수가 가려져 있을 수 있으니, 고친 뒤 테스트 케이스를 다시 실행해 보세요.',

    wrongPress: (press, key, right, theirs, reason) =>
      `${nth(press)} 키(${key})에서 처음 틀렸어요. ${theirs}이 아니라 ${right}이에요(${reason}).`,
    distances: (left, leftDistance, right, rightDistance) =>
      `${left}에 있는 왼손은 ${leftDistance}칸, ${right}에 있는 오른손은 ${rightDistance}칸을 움직여야 해요.`,
    answerRight: '✅ 정답이에요',
    answerWrong: '❌ 오답이에요',
    noneExplains: '이 답만으로는 알려진 실수 중에서 원인을 짚을 수 없어요.',
    oneExplains: '다음 실수가 있으면 이 답이 그대로 나와요.',
    severalExplain: '다음 중 하나가 원인일 수 있어요.',
    more: (count) => `외 ${count}가지`,
    tryDebug: '코드가 낸 답이면 </debug>로 좁혀 보세요.',
  },
);
