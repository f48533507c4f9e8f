import { translated } from './language.js';

export const problemsText = translated(
  {
    queued: 'The problem is queued',
    inQueue: (length: number, most: number) => `</setup queue> holds ${length} of at most ${most}.`,
    queueTitle: (length: number, most: number) => `Queued problems: ${length} of ${most}`,
    emptyQueue: 'Nothing is queued. Add a problem with </setup problem>.',
    nextFree: 'Next free post',
    hasAnswer: 'typed answer',
    onHonour: 'on their honour',
    remove: 'Remove',
    nextProblem: 'Next, your own problem',
    noTitle: 'The title is empty. Give the problem a name.',
    badAnswer: (longest: number) =>
      `An answer has 1 to ${longest} characters. Leave \`answer\` out, and members press “I solved it” instead.`,
    badLink: (typed: string, longest: number) =>
      `${typed} is not a link that I can post. It must start with \`https://\` or \`http://\`, hold no spaces or user name, and be at most ${longest} characters once encoded.`,
    tooLate: (date: string) => `The post of ${date} is out already, or its day is past. Pick a later date, or none.`,
    notAPostDay: (date: string) => `No post is scheduled on ${date}. Pick a day that has one, or leave \`date\` out.`,
    dateTaken: (date: string, title: string) =>
      `${date} already has a problem: ${title}. Remove it in </setup queue>, or pick another date.`,
    full: (most: number) => `The queue is full: it holds ${most} problems. Remove one in </setup queue>.`,
    source: 'Chosen by this group',
    solvedIt: 'I solved it',
    honourRules: 'On your honour, worth 3 points',
    prompt: 'Type your answer. Case does not matter. Put spaces or commas between items.',
    badGuess: (longest: number) => `An answer has 1 to ${longest} characters. That cost no try.`,
    unreadable: {
      noNumber: (typed: string) => `There is no number in ${typed}.`,
      severalNumbers: (typed: string) => `There is more than one number in ${typed}.`,
      notWhole: (typed: string) => `${typed} is not a plain number.`,
    },
    giveANumber: 'Give one number in digits, like `1234` or `-0.5`. That cost no try.',
    solved: '✅ Solved, on your honour',
    noSolution: 'This one was on members’ honour, so the bot has no answer to show.',
    kindName: 'The group’s own',
  },
  {
    queued: '문제를 대기열에 넣었어요',
    inQueue: (length, most) => `대기 중인 문제: ${length}개(최대 ${most}개) · </setup queue>`,
    queueTitle: (length, most) => `문제 대기열: ${length}/${most}`,
    emptyQueue: '대기 중인 문제가 없어요. </setup problem>으로 추가할 수 있어요.',
    nextFree: '다음 빈 날',
    hasAnswer: '답 입력',
    onHonour: '자율 인증',
    remove: '삭제',
    nextProblem: '다음은 직접 고른 문제예요',
    noTitle: '제목이 비어 있어요. 문제 이름을 적어 주세요.',
    badAnswer: (longest) =>
      `정답은 1~${longest}자로 적어 주세요. \`answer\`를 빼면 멤버가 “풀었어요” 버튼으로 인증해요.`,
    badLink: (typed, longest) =>
      `올릴 수 없는 링크예요(${typed}). \`https://\`나 \`http://\`로 시작하고, 공백과 사용자 이름이 없고, 인코딩했을 때 ${longest}자 이하여야 해요.`,
    tooLate: (date) => `이미 문제가 올라갔거나 지난 날짜예요(${date}). 더 뒤의 날짜를 적거나 \`date\`를 비워 주세요.`,
    notAPostDay: (date) => `${date}에는 문제가 올라가지 않아요. 문제가 올라가는 날을 적거나 \`date\`를 비워 주세요.`,
    dateTaken: (date, title) =>
      `${date}에는 이미 문제가 있어요: ${title}. </setup queue>에서 지우거나 다른 날짜를 골라 주세요.`,
    full: (most) => `대기열이 가득 찼어요(최대 ${most}개). </setup queue>에서 하나를 지워 주세요.`,
    source: '우리 스터디가 고른 문제',
    solvedIt: '풀었어요',
    honourRules: '자율 인증(3점)',
    prompt: '답을 입력하세요. 대소문자는 상관없고, 값이 여러 개면 공백이나 쉼표로 구분해요.',
    badGuess: (longest) => `답은 1~${longest}자로 적어 주세요. 기회는 줄지 않았어요.`,
    unreadable: {
      noNumber: (typed) => `입력한 답(${typed})에 숫자가 없어요.`,
      severalNumbers: (typed) => `입력한 답(${typed})에 수가 여러 개 있어요.`,
      notWhole: (typed) => `입력한 답(${typed})을 수 하나로 읽을 수 없어요.`,
    },
    giveANumber: '`1234`나 `-0.5`처럼 수 하나만 숫자로 적어 주세요. 기회는 줄지 않았어요.',
    solved: '✅ 풀이를 인증했어요',
    noSolution: '자율 인증 문제라서 등록된 정답이 없어요.',
    kindName: '스터디가 고른 문제',
  },
);
