import { counted, grouped, translated } from './language.js';

export const dailyText = translated(
  {
    title: (date: string) => `Daily challenge · ${date}`,
    isOut: (date: string) => `The daily challenge of ${date} is out.`,
    open: 'Open the challenge',
    threadName: (date: string) => `Daily challenge ${date}`,
    closes: (when: string) => `Closes ${when}`,
    typedRules: 'Three private tries, worth 3, 2 and 1 points',
    choiceRules: 'One private try, worth 3 points',
    solution: 'Solution',
    solutions: 'Solutions of earlier days',
    yesterday: 'Yesterday',
    solutionTitle: (date: string) => `Solution · ${date}`,
    solvedBy: (solved: number, answered: number) =>
      answered > 0 ? `${grouped(solved)} of ${grouped(answered)} solved it.` : 'Nobody answered.',
    commonestWrong: (answer: string, count: number) =>
      `Commonest wrong answer (${counted(count, 'member')}): ${answer}`,
    triesLeft: (tries: number) => `${counted(tries, 'try', 'tries')} left. The same answer again costs none.`,
    leftOfTries: (tries: number) => `**${counted(tries, 'try', 'tries')} left**`,
    wholeTask: 'Task',
    score: (points: number, streak: number, best: number) =>
      `${counted(points, 'point')} · streak ${streak} (best ${best})`,
    firstStands: 'You have already finished this one, so that result stands.',
    share: 'Share my result',
    shared: (name: string, date: string, marks: string, points: number, streak: number) =>
      `${name} · Daily challenge ${date}\n${marks} ${counted(points, 'point')} · streak ${streak}`,
    closed: (date: string) =>
      `The challenge of ${date} is closed. You can still try it, unranked, or see its solution.`,
    tryUnranked: 'Try it unranked',
    unranked: 'Unranked: no points, and no change to your streak.',
    mayCatchUp: 'Any answer still counts as attendance, but earns no points.',
    caughtUp: 'You have caught up: this day counts as attended, without points.',
    replaces: {
      found:
        'This replaces today’s earlier post, which the bot has lost track of. Please answer here, even if you answered there.',
      unknown: 'If today’s challenge was already posted, this one replaces it.',
    },
    replacedBy: (link: string) => `This post is no longer in use. Please answer the one that replaces it: ${link}`,
    postUnknown:
      'This post is no longer in use: the bot has no record of its challenge. For the current one, use </daily>.',
    notSetUp: 'This server has no daily challenge yet. Someone with Manage Server can start one with </setup daily>.',
    noneOpen: 'No challenge is open right now. For a past one, give </daily> a date.',
    nextPost: (when: string) => `Next post: ${when}.`,
    noneOn: (date: string) => `No challenge was posted on ${date}.`,
  },
  {
    title: (date) => `오늘의 문제 · ${date}`,
    isOut: (date) => `${date} 오늘의 문제가 올라왔어요.`,
    open: '문제 열기',
    threadName: (date) => `오늘의 문제 ${date}`,
    closes: (when) => `마감: ${when}`,
    typedRules: '기회 3번(3점, 2점, 1점) · 답은 비공개',
    choiceRules: '기회 1번(3점) · 답은 비공개',
    solution: '풀이',
    solutions: '지난 문제 풀이',
    yesterday: '어제',
    solutionTitle: (date) => `풀이 · ${date}`,
    solvedBy: (solved, answered) =>
      answered > 0 ? `${grouped(answered)}명 중 ${grouped(solved)}명이 맞혔어요.` : '답을 낸 사람이 없었어요.',
    commonestWrong: (answer, count) => `가장 많았던 오답(${count}명): ${answer}`,
    triesLeft: (tries) => `기회가 ${tries}번 남았어요. 같은 답은 다시 내도 기회가 줄지 않아요.`,
    leftOfTries: (tries) => `**남은 기회 ${tries}번**`,
    wholeTask: '문제 보기',
    score: (points, streak, best) => `${points}점 · 연속 ${streak}회 (최고 ${best}회)`,
    firstStands: '이미 제출을 마친 문제예요. 아래는 그때의 결과예요.',
    share: '결과 공유',
    shared: (name, date, marks, points, streak) =>
      `${name} · 오늘의 문제 ${date}\n${marks} ${points}점 · 연속 ${streak}회`,
    closed: (date) => `${date} 문제는 마감됐어요. 연습으로 풀어 보거나 풀이를 볼 수 있어요.`,
    tryUnranked: '연습으로 풀기',
    unranked: '연습이라서 점수와 연속 기록에 반영되지 않아요.',
    mayCatchUp: '지금 답을 내도 출석으로 인정돼요. 점수는 없어요.',
    caughtUp: '보충 완료! 점수는 없지만 이날은 출석으로 인정돼요.',
    replaces: {
      found:
        '오늘 먼저 올라온 문제는 봇에 기록이 남아 있지 않아서 이 문제로 바꿔요. 이미 답을 냈더라도 여기에 다시 내 주세요.',
      unknown: '오늘의 문제가 이미 올라와 있다면, 그 문제 대신 이 문제를 풀어 주세요.',
    },
    replacedBy: (link) => `이 게시물은 더 이상 쓰지 않아요. 새로 올라온 문제에 답해 주세요: ${link}`,
    postUnknown: '이 게시물은 봇에 기록이 없어서 더 이상 쓸 수 없어요. 지금 열려 있는 문제는 </daily>로 볼 수 있어요.',
    notSetUp:
      '이 서버에는 아직 오늘의 문제가 없어요. 서버 관리하기 권한이 있는 멤버가 </setup daily>로 시작할 수 있어요.',
    noneOpen: '지금은 열려 있는 문제가 없어요. 지난 문제는 </daily>에 날짜를 넣으면 볼 수 있어요.',
    nextPost: (when) => `다음 문제: ${when}`,
    noneOn: (date) => `${date}에는 올라온 문제가 없어요.`,
  },
);
