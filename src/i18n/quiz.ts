import { counted, grouped, translated } from './language.js';

type FileLimits = Record<
  'bytes' | 'questions' | 'questionLength' | 'questionLines' | 'answerLength' | 'explanationLength',
  number
>;

export const quizText = translated(
  {
    starting: (rounds: number, seconds: number | undefined) =>
      `Starting a quiz of ${counted(rounds, 'round')}, ${seconds ? `${seconds} seconds each` : 'at your pace: close each round, then start the next'}. End it early with </quiz stop>.`,
    startingFile: (rounds: number, least: number, most: number) =>
      `Starting a quiz of ${counted(rounds, 'round')}, ${least} to ${most} seconds each. End it early with </quiz stop>.`,
    firstOf: (rounds: number, all: number) => `It plays the first ${rounds} of the file’s ${grouped(all)} questions.`,
    tooManyRounds: (most: number) =>
      `A quiz on the course has at most ${most} rounds. Only one with a \`file\` can have more.`,
    notWithFile: (options: string) => `A \`file\` brings its own questions, so leave out ${options}.`,
    notDownloaded: 'The bot could not get the file from Discord, so no quiz has started. Attach it again.',
    badFile: '**No quiz has started.**',
    fileLimits: ({ bytes, questions, questionLength, questionLines, answerLength, explanationLength }: FileLimits) =>
      `A file may have ${bytes / 2 ** 20} MB and ${questions} questions; a question ${grouped(questionLength)} characters in ${questionLines} lines, an answer ${answerLength} characters, and an explanation ${explanationLength}.`,
    templateFollows: 'Here is a template to fill in.',
    template: 'Quiz template',
    ownQuestions: 'For a quiz on your own questions',
    howToFill:
      'Write a question in each row, with two to four answers and the right one’s number, letter or text. Seconds and an explanation are optional. Then attach it, as .xlsx or CSV, to the `file` of </quiz start>. Kahoot’s template works too.',
    writtenBy: (name: string) => `Questions by ${name}`,
    erasedQuestions: 'The author has erased this quiz’s questions.',
    unranked: 'A quiz on a member’s own questions gives no points on the quiz board.',
    cannotPost: (permissions: string) => `The bot cannot run a quiz here. It is missing: ${permissions}.`,
    noChannel: 'Discord did not say which channel this is, so a quiz cannot start here. Try in a text channel.',
    postForbidden: (permissions: string) =>
      `The quiz has stopped, because Discord did not let the bot post here. In a private thread, @mention the bot to add it, then start again. A thread must also be unlocked, and the bot needs **Send Messages in Threads** there. In a channel it needs: ${permissions}.`,
    postRejected:
      'The quiz has stopped, because Discord rejected its post. Check that this is not a closed thread, and the server’s AutoMod rules. If neither is the cause, tell the bot’s host.',
    channelGone: 'The quiz has stopped, because the bot cannot find this channel. It may have been deleted.',
    lockedThread: 'This thread is locked, so the bot cannot post here.',
    tooShort: (seconds: number) => `⚠️ These questions take about ${seconds} seconds each, so time will be tight.`,
    leftOut: (kinds: string, seconds: number) =>
      `Left out, as they take longer: ${kinds}. For every kind, use \`seconds:${seconds}\` or \`pace:host\`.`,
    alreadyRunning: (link: string) =>
      `A quiz is already running here: ${link}\nJoin it, use another channel or thread, or end it with </quiz stop>.`,
    noneRunning: 'No quiz is running here.',
    hostOnly: 'Only the quiz’s host, or a member with Manage Messages, can do that.',
    roundTitle: (round: number, rounds: number) => `Quiz · round ${round} of ${rounds}`,
    timeLimit: (seconds: number, relative: string) => `**${seconds} seconds** to answer · closes ${relative}`,
    answered: (count: number) => `**${grouped(count)} answered** · the host closes this round`,
    isClosed: 'This round is closed.',
    rules: 'Anyone can join. Answers are private, and can be changed.',
    close: 'Close round',
    next: 'Next round',
    receipt: (round: number, answer: string) =>
      `Round ${round}, your answer: ${answer}\nYou can change it until the round closes.`,
    closing: 'Closing the round. The answers given so far count.',
    advancing: 'The next round is on its way.',
    movedOn: 'The quiz has already moved on.',
    stopping: 'The quiz is stopped. The scores so far stand.',
    resultTitle: (round: number, rounds: number) => `Result · round ${round} of ${rounds}`,
    nextIn: (seconds: number) => `The next round follows after ${seconds} seconds.`,
    standingsIn: (seconds: number) => `The final standings follow after ${seconds} seconds.`,
    voteCount: (count: number) => counted(count, 'vote'),
    allStandings: 'All standings',
    noneRight: '0 correct',
    nobodyPlayed: 'Nobody answered.',
    score: (correct: number, seconds: string) => `${correct} correct, ${seconds} s`,
    more: (count: number) => `and ${grouped(count)} more`,
    nobodyScored: 'Nobody has scored.',
    podiumTitle: 'Quiz over',
    endings: {
      finished: '',
      stopped: 'It was stopped early. The scores so far stand.',
      silent: 'It stopped after two rounds with no answer.',
      idle: 'It stopped after 30 minutes without the host.',
      outage: 'The bot was away for too long. The scores so far stand.',
      blocked: 'A post was deleted or refused. The scores so far stand.',
      erased: 'Its author erased the questions. The scores so far stand.',
    },
    mostMissed: 'Missed most',
    missedRound: (round: number, wrong: number) => `Round ${round}, ${grouped(wrong)} wrong`,
    missedQuestion: (round: number, kind: string, wrong: number) => `Round ${round} (${kind}), ${grouped(wrong)} wrong`,
    missedRule: (topic: string, wrong: number) => `Rule: ${topic}, ${grouped(wrong)} wrong`,
    players: (count: number) =>
      count < 2
        ? 'With fewer than two players, a quiz is not ranked.'
        : `${grouped(count)} players. A right answer is a point on the quiz board, up to 30 a day.`,
    review: 'Review my misses',
    again: 'Play again',
    didNotPlay: 'You gave no answer in this quiz.',
    ownScore: (correct: number, rounds: number, rank: number) =>
      `You got ${correct} of ${rounds} correct, for rank ${grouped(rank)}.`,
    noMisses: 'Nothing to review!',
    missTitle: (round: number, miss: number, misses: number) => `Round ${round} · miss ${miss} of ${misses}`,
  },
  {
    starting: (rounds, seconds) =>
      `${rounds}문제짜리 퀴즈를 시작해요. ${seconds ? `제한 시간은 문제당 ${seconds}초예요.` : '문제마다 직접 마감하고 다음으로 넘겨 주세요.'} 일찍 끝내려면 </quiz stop>을 쓰세요.`,
    startingFile: (rounds, least, most) =>
      `${rounds}문제짜리 퀴즈를 시작해요. 제한 시간은 문제에 따라 ${least}–${most}초예요. 일찍 끝내려면 </quiz stop>을 쓰세요.`,
    firstOf: (rounds, all) => `파일의 ${grouped(all)}문제 중 앞의 ${rounds}문제를 내요.`,
    tooManyRounds: (most) => `코스 퀴즈는 최대 ${most}문제예요. 더 많이 내려면 \`file\`로 문제를 올려 주세요.`,
    notWithFile: (options) => `\`file\`을 올리면 그 파일의 문제만 내요. 이 옵션은 빼 주세요: ${options}`,
    notDownloaded: 'Discord에서 파일을 받지 못해서 퀴즈를 시작하지 않았어요. 다시 첨부해 주세요.',
    badFile: '**퀴즈를 시작하지 않았어요.**',
    fileLimits: ({ bytes, questions, questionLength, questionLines, answerLength, explanationLength }) =>
      `파일은 ${bytes / 2 ** 20}MB, ${questions}문제까지예요. 문제는 ${grouped(questionLength)}자(${questionLines}줄), 보기는 ${answerLength}자, 해설은 ${explanationLength}자까지 쓸 수 있어요.`,
    templateFollows: '아래 양식을 채워서 써도 돼요.',
    template: '퀴즈 양식',
    ownQuestions: '직접 만든 문제로 퀴즈를 열려면',
    howToFill:
      '한 행에 문제 하나, 보기 2–4개, 정답(번호, 알파벳 또는 보기 내용)을 적어요. 제한 시간과 해설은 비워도 돼요. .xlsx나 CSV로 저장해서 </quiz start>의 `file`에 첨부하세요. Kahoot 양식도 그대로 쓸 수 있어요.',
    writtenBy: (name) => `출제: ${name}`,
    erasedQuestions: '출제자가 이 퀴즈의 문제를 삭제했어요.',
    unranked: '직접 만든 문제로 푼 퀴즈는 순위표에 반영되지 않아요.',
    cannotPost: (permissions) => `여기서는 퀴즈를 진행할 수 없어요. 봇에게 없는 권한: ${permissions}`,
    noChannel: '채널 정보를 받지 못해서 여기서는 퀴즈를 시작할 수 없어요. 채팅 채널에서 해 보세요.',
    postForbidden: (permissions) =>
      `봇이 여기에 글을 올릴 수 없어서 퀴즈가 중단됐어요. 비공개 스레드라면 봇을 @멘션해서 초대한 뒤 다시 시작해 주세요. 스레드는 잠겨 있지 않아야 하고, 봇에게 **스레드에서 메시지 보내기** 권한이 있어야 해요. 채널에서 필요한 권한: ${permissions}`,
    postRejected:
      'Discord가 게시물을 거부해서 퀴즈가 중단됐어요. 닫힌 스레드가 아닌지, 서버의 AutoMod 규칙에 걸리지 않았는지 확인해 주세요. 둘 다 아니면 봇 운영자에게 알려 주세요.',
    channelGone: '봇이 이 채널을 찾을 수 없어서 퀴즈가 중단됐어요. 채널이 삭제됐을 수 있어요.',
    lockedThread: '잠긴 스레드라서 봇이 글을 올릴 수 없어요.',
    tooShort: (seconds) => `⚠️ 한 문제에 ${seconds}초쯤 걸리는 유형이라 시간이 빠듯해요.`,
    leftOut: (kinds, seconds) =>
      `오래 걸리는 유형(${kinds})은 뺐어요. 모두 내려면 \`seconds:${seconds}\` 또는 \`pace:host\`로 시작하세요.`,
    alreadyRunning: (link) =>
      `이미 진행 중인 퀴즈가 있어요: ${link}\n바로 참여하거나, 다른 채널이나 스레드에서 시작해 주세요. 종료하려면 </quiz stop>을 쓰세요.`,
    noneRunning: '여기서 진행 중인 퀴즈가 없어요.',
    hostOnly: '퀴즈 진행자나 메시지 관리 권한이 있는 멤버만 할 수 있어요.',
    roundTitle: (round, rounds) => `퀴즈 · 문제 ${round}/${rounds}`,
    timeLimit: (seconds, relative) => `**제한 시간 ${seconds}초** · ${relative} 마감`,
    answered: (count) => `**${grouped(count)}명 제출** · 진행자가 마감해요`,
    isClosed: '이 문제는 마감됐어요.',
    rules: '누구나 참여할 수 있어요. 답은 비공개이고, 바꿀 수 있어요.',
    close: '지금 마감',
    next: '다음 문제',
    receipt: (round, answer) => `${round}번 문제에 제출한 답: ${answer}\n마감 전까지 바꿀 수 있어요.`,
    closing: '문제를 마감할게요. 지금까지 제출된 답으로 채점해요.',
    advancing: '다음 문제를 올릴게요.',
    movedOn: '퀴즈가 이미 다음으로 넘어갔어요.',
    stopping: '퀴즈를 종료했어요. 지금까지 얻은 점수는 인정돼요.',
    resultTitle: (round, rounds) => `결과 · 문제 ${round}/${rounds}`,
    nextIn: (seconds) => `${seconds}초 뒤에 다음 문제가 나와요.`,
    standingsIn: (seconds) => `${seconds}초 뒤에 최종 순위가 나와요.`,
    voteCount: (count) => `${grouped(count)}명`,
    allStandings: '전체 순위',
    noneRight: '정답 0개',
    nobodyPlayed: '참여한 사람이 없어요.',
    score: (correct, seconds) => `정답 ${correct}개, ${seconds}초`,
    more: (count) => `외 ${grouped(count)}명`,
    nobodyScored: '아직 정답자가 없어요.',
    podiumTitle: '퀴즈 종료',
    endings: {
      finished: '',
      stopped: '중간에 종료했어요. 지금까지 얻은 점수는 인정돼요.',
      silent: '두 문제 연속으로 답이 없어서 종료했어요.',
      idle: '진행자가 30분 동안 응답이 없어서 종료했어요.',
      outage: '봇이 오래 중단돼서 종료했어요. 지금까지 얻은 점수는 인정돼요.',
      blocked: '메시지가 삭제됐거나 게시가 막혔어요. 지금까지 얻은 점수는 인정돼요.',
      erased: '출제자가 문제를 삭제해서 종료했어요. 지금까지 얻은 점수는 인정돼요.',
    },
    mostMissed: '가장 많이 틀린 문제',
    missedRound: (round, wrong) => `${round}번 문제, 오답 ${grouped(wrong)}개`,
    missedQuestion: (round, kind, wrong) => `${round}번 문제(${kind}), 오답 ${grouped(wrong)}개`,
    missedRule: (topic, wrong) => `규칙: ${topic}, 오답 ${grouped(wrong)}개`,
    players: (count) =>
      count < 2
        ? '두 명 이상 참여해야 순위표에 반영돼요.'
        : `${grouped(count)}명이 참여했어요. 퀴즈 순위표에는 정답당 1점씩, 하루 최대 30점이 반영돼요.`,
    review: '내 오답 보기',
    again: '한 판 더',
    didNotPlay: '이 퀴즈에는 참여하지 않았어요.',
    ownScore: (correct, rounds, rank) => `${rounds}문제 중 정답 ${correct}개로 ${grouped(rank)}위예요.`,
    noMisses: '틀린 문제가 없어요!',
    missTitle: (round, miss, misses) => `${round}번 문제 · 오답 ${miss}/${misses}`,
  },
);
