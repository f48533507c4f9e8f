import { counted, translated } from './language.js';

export const setupText = translated(
  {
    organisersOnly: 'Only members with the Manage Server permission can do this.',
    whichNight: (typed: string) =>
      `With chosen days, ${typed} could be the start of each day or the night after it. Use \`23:59\`, or a time such as \`0:00\` with the days on which it falls.`,
    everyoneRole: 'The daily post does not ping everyone. Pick a role that members can join, or leave `role` out.',
    roleAndClear: '`role` sets a role to ping, and `clear` removes it. Give only one of the two.',
    neededAtFirst: (missing: string) =>
      `The first set-up needs a channel, a time and a time zone. Run it again with: ${missing}.`,
    lockedThread: '⚠️ That thread is locked, so the bot cannot post in it until it is unlocked.',
    privateThread: '⚠️ That thread is private. If the bot is not in it yet, @mention the bot there, which adds it.',
    noThreadInThread: '⚠️ A thread cannot hold threads, so posts get none while they go there.',
    notFuture: (date: string) => `${date} is not after today. \`until\` is the day on which posts start again.`,
    tooFar: (date: string, first: string, last: string) =>
      `${date} is out of range. Give a date from ${first} to ${last}, or leave \`until\` out to pause until further notice.`,
    saved: 'The daily challenge is set up',
    missing: (permissions: string, channel: string) =>
      `⚠️ In ${channel} the bot is missing: ${permissions}. Allow that under Edit Channel > Permissions. The settings are saved, so there is no need to run this again.`,
    botMissing: (link: string) =>
      `⚠️ This server seems to have the commands but not the bot itself, so nothing can be posted. Someone with Manage Server can [add the bot](<${link}>). If it is already in the member list, allow it View Channel here.`,
    postWithoutBot: 'The bot could not post. Add it with the link above, then use </setup post>.',
    roleSilent: (role: string) =>
      `⚠️ ${role} will not be pinged until you turn on “Allow anyone to @mention this role” in its settings.`,
    firstPost: (when: string) => `First post: ${when}. For one now, use </setup post>.`,
    statusTitle: 'Daily challenge status',
    settings: 'Settings',
    where: (channel: string, time: string, zone: string) => `${channel} at ${time}, ${zone}`,
    extras: (role: string | undefined, thread: boolean) =>
      `Ping: ${role ?? 'nobody'} · Thread: ${thread ? 'yes' : 'no'}`,
    language: { en: 'Language: English', ko: 'Language: Korean' },
    lastPost: 'Last post',
    lastError: 'Last error',
    nextRun: 'Next run',
    none: 'None',
    postedSince: 'A post has gone out since.',
    retrying: (date: string, relative: string) => `The post of ${date} is not out yet. Next try: ${relative}.`,
    pausedOpenEnded: 'Paused. Use </setup resume> to go on.',
    pausedUntil: (when: string) => `Paused. Posts start again: ${when}`,
    stopped: 'Stopped, because the channel is gone. Choose another with </setup daily>.',
    errors: {
      channelGone: 'The channel was deleted. Choose another with </setup daily>.',
      messageGone: 'The post was deleted. Nothing needs doing.',
      forbidden:
        'The bot was not allowed to post. In that channel, allow it View Channel, Send Messages and Read Message History. A thread must be unlocked, and needs Send Messages in Threads. It keeps trying that day; </setup post> tries at once.',
      thread:
        'The post went out, but its thread could not be made yet. Check that the bot has Create Public Threads in that channel.',
      rejected:
        'Discord rejected the post. Check the server’s AutoMod rules; if they are not the cause, tell the bot’s host.',
      groupPost:
        'Discord rejected a reminder or a weekly summary. Check the server’s AutoMod rules, such as its limit on mentions.',
      rateLimited: 'Discord asked the bot to slow down. It tries again by itself.',
      unreachable: 'Discord did not answer properly. The bot tries again by itself.',
    },
    posting: (channel: string) =>
      `Today’s challenge is on its way to ${channel}. If it does not show up, see </setup status>.`,
    alreadyOut:
      'Today’s challenge is already out. If its post was deleted, it comes back in a moment, with the answers so far.',
    pauseNote: 'An open challenge keeps its deadline, and no streak is broken.',
    resumed: (when: string) => `Posts are on. The next comes ${when}.`,
    pastStart: (date: string) => `${date} is past. A pause starts today or later.`,
    endsTooSoon: (from: string, until: string) =>
      `Posts would start again on ${until}, which is not after the first day off, ${from}. Give a later \`until\`.`,
    tooManyHolidays: (most: number) => `At most ${most} holidays can be booked. Remove one in </setup status>.`,
    booked: 'The holiday is booked. Nothing is posted on its days, and no streak is broken.',
    holidays: 'Booked days off',
    daysOff: (first: string, last: string) => `${first} through ${last}`,
    offFrom: (first: string) => `From ${first}, with no end`,
    removeHoliday: 'Remove',
    holidayRemoved: 'That holiday is removed.',
    holidayChanged: 'That holiday is over, removed or changed, so nothing was removed.',
    stillBooked: 'Later holidays stay booked, unless you remove them here.',
    noneBeforeHoliday: 'No post is left before the holiday, which has no end.',
    optional: 'Today is outside the schedule, so nobody is held to this one: missing it costs no fine and no streak.',
    ownOnly: 'Only the group’s own problems',
    noProblem:
      'Nothing is posted: this server posts only its own problems, and none is queued for today. Add one with </setup problem>, then run this again.',
    waitsForProblem: 'No post is coming until a problem is queued for it.',
    pausedWithoutProblem: 'Paused. After the pause, no post is coming until a problem is queued for it.',
    queueEmpty: '⚠️ The queue is empty, and only your own problems are posted. Add one with </setup problem>.',
    queueLow: (left: number) =>
      `⚠️ Only ${counted(left, 'problem')} in the queue. Posts stop when it is empty, so add more with </setup problem>.`,
    queueNote: (left: number) => `Problems left in the queue: ${left}. Organisers can add more with </setup problem>.`,
    languageSet: { en: 'This server’s posts are now in English.', ko: 'This server’s posts are now in Korean.' },
  },
  {
    organisersOnly: '서버 관리하기 권한이 있는 멤버만 할 수 있어요.',
    whichNight: (typed) =>
      `이 시간(${typed})이 고른 요일의 새벽인지 다음 날 새벽인지 알 수 없어요. \`23:59\`를 쓰거나, \`0:00\`처럼 적고 실제로 올라갈 요일을 골라 주세요.`,
    everyoneRole: '오늘의 문제 알림은 서버 전체에 보낼 수 없어요. 다른 역할을 고르거나 `role`을 비워 주세요.',
    roleAndClear: '`role`은 알림 역할을 정하고, `clear`는 지워요. 둘 중 하나만 적어 주세요.',
    neededAtFirst: (missing) => `처음 설정할 때는 채널, 시각, 시간대가 필요해요. 빠진 옵션: ${missing}`,
    lockedThread: '⚠️ 잠긴 스레드라서 잠금을 풀기 전에는 문제를 올릴 수 없어요.',
    privateThread: '⚠️ 비공개 스레드예요. 봇이 아직 없다면 그 스레드에서 봇을 멘션해 추가해 주세요.',
    noThreadInThread: '⚠️ 스레드 안에는 스레드를 만들 수 없어서, 여기에 올리는 동안은 토론 스레드가 생기지 않아요.',
    notFuture: (date) => `내일 이후의 날짜여야 해요(입력: ${date}). \`until\`은 문제를 다시 올리기 시작하는 날이에요.`,
    tooFar: (date, first, last) =>
      `날짜(${date})가 범위를 벗어났어요. ${first}부터 ${last}까지만 쓸 수 있어요. 기한 없이 중지하려면 \`until\`을 비워 주세요.`,
    saved: '오늘의 문제를 설정했어요',
    missing: (permissions, channel) =>
      `⚠️ ${channel}에서 봇에게 없는 권한: ${permissions}. 채널 편집 > 권한에서 허용해 주세요. 설정은 저장했으니 다시 실행하지 않아도 돼요.`,
    botMissing: (link) =>
      `⚠️ 이 서버에는 명령어만 추가되고 봇은 없는 것 같아서 문제를 올릴 수 없어요. 서버 관리하기 권한이 있는 멤버가 [봇을 추가](<${link}>)해 주세요. 멤버 목록에 이미 봇이 있다면 이 채널에서 채널 보기를 허용해 주세요.`,
    postWithoutBot: '봇이 문제를 올리지 못했어요. 위 링크로 봇을 추가한 뒤 </setup post>를 쓰세요.',
    roleSilent: (role) => `⚠️ ${role} 역할의 설정에서 누구나 멘션할 수 있게 허용해야 알림이 가요.`,
    firstPost: (when) => `첫 문제: ${when}. 지금 올리려면 </setup post>를 쓰세요.`,
    statusTitle: '오늘의 문제 상태',
    settings: '설정',
    where: (channel, time, zone) => `${channel}, ${time} (${zone})`,
    extras: (role, thread) => `알림: ${role ?? '없음'} · 스레드: ${thread ? '사용' : '사용 안 함'}`,
    language: { en: '언어: 영어', ko: '언어: 한국어' },
    lastPost: '마지막 게시',
    lastError: '마지막 오류',
    nextRun: '다음 게시',
    none: '없음',
    postedSince: '그 뒤로는 정상적으로 올라갔어요.',
    retrying: (date, relative) => `${date} 문제가 아직 올라가지 않았어요. 다음 시도: ${relative}`,
    pausedOpenEnded: '일시 중지 상태예요. 다시 시작하려면 </setup resume>을 쓰세요.',
    pausedUntil: (when) => `일시 중지 상태예요. 다시 시작: ${when}`,
    stopped: '채널이 없어져서 멈췄어요. </setup daily>로 다른 채널을 골라 주세요.',
    errors: {
      channelGone: '채널이 삭제됐어요. </setup daily>로 다른 채널을 골라 주세요.',
      messageGone: '게시물이 삭제됐어요. 따로 할 일은 없어요.',
      forbidden:
        '봇에게 게시 권한이 없었어요. 그 채널에서 채널 보기, 메시지 보내기, 메시지 기록 보기를 허용해 주세요. 스레드라면 잠금을 풀고 스레드에서 메시지 보내기도 허용해 주세요. 당일에는 계속 재시도하고, </setup post>를 쓰면 바로 시도해요.',
      thread:
        '문제는 올렸지만 스레드는 아직 만들지 못했어요. 그 채널에서 봇에게 공개 스레드 만들기 권한이 있는지 확인해 주세요.',
      rejected:
        'Discord가 게시물을 거부했어요. 서버의 AutoMod 규칙을 확인하고, 그 때문이 아니면 봇 운영자에게 알려 주세요.',
      groupPost: 'Discord가 미제출 알림이나 주간 결산을 거부했어요. 멘션 수 제한 같은 AutoMod 규칙을 확인해 주세요.',
      rateLimited: 'Discord의 요청 제한에 걸렸어요. 자동으로 다시 시도해요.',
      unreachable: 'Discord가 제대로 응답하지 않았어요. 자동으로 다시 시도해요.',
    },
    posting: (channel) => `${channel}에 오늘의 문제를 올리고 있어요. 보이지 않으면 </setup status>를 확인해 주세요.`,
    alreadyOut: '오늘의 문제는 이미 올라갔어요. 게시물이 삭제됐다면 곧 다시 올릴게요. 지금까지 낸 답은 그대로예요.',
    pauseNote: '진행 중인 문제의 마감은 그대로이고, 연속 기록도 끊기지 않아요.',
    resumed: (when) => `다시 문제를 올릴게요. 다음 문제: ${when}`,
    pastStart: (date) => `이미 지난 날짜예요(${date}). 오늘이나 그 뒤의 날짜부터 쉴 수 있어요.`,
    endsTooSoon: (from, until) =>
      `다시 시작하는 날(${until})은 쉬기 시작하는 날(${from})보다 뒤여야 해요. \`until\`을 확인해 주세요.`,
    tooManyHolidays: (most) => `쉬는 기간은 ${most}개까지 예약할 수 있어요. </setup status>에서 하나를 지워 주세요.`,
    booked: '쉬는 기간을 예약했어요. 그동안은 문제가 올라가지 않고, 연속 기록도 끊기지 않아요.',
    holidays: '예약한 쉬는 기간',
    daysOff: (first, last) => `${first}부터 ${last}까지`,
    offFrom: (first) => `${first}부터 기한 없이`,
    removeHoliday: '삭제',
    holidayRemoved: '쉬는 기간을 지웠어요.',
    holidayChanged: '이미 끝났거나 지워졌거나 바뀐 예약이라서 아무것도 지우지 않았어요.',
    stillBooked: '예약해 둔 쉬는 기간은 그대로예요. 필요 없으면 여기서 지워 주세요.',
    noneBeforeHoliday: '곧 기한 없이 쉬기 시작해서, 예정된 문제가 없어요.',
    optional: '오늘은 일정에 없는 날이라서 자유 참여예요. 풀지 않아도 벌금이 없고 연속 기록도 끊기지 않아요.',
    ownOnly: '직접 고른 문제만',
    noProblem:
      '직접 고른 문제만 올리는 서버인데, 오늘 올릴 문제가 대기열에 없어요. </setup problem>으로 추가한 뒤 다시 실행해 주세요.',
    waitsForProblem: '올릴 문제를 대기열에 넣기 전에는 게시하지 않아요.',
    pausedWithoutProblem: '일시 중지 상태예요. 중지가 끝나도 올릴 문제를 대기열에 넣기 전에는 게시하지 않아요.',
    queueEmpty: '⚠️ 직접 고른 문제만 올리는데 대기열이 비어 있어요. </setup problem>으로 추가해 주세요.',
    queueLow: (left) =>
      `⚠️ 대기열에 문제가 ${left}개뿐이에요. 다 떨어지면 게시가 멈추니 </setup problem>으로 추가해 주세요.`,
    queueNote: (left) => `대기열에 남은 문제: ${left}개. 운영진은 </setup problem>으로 추가할 수 있어요.`,
    languageSet: { en: '이제 이 서버에는 영어로 게시해요.', ko: '이제 이 서버에는 한국어로 게시해요.' },
  },
);
