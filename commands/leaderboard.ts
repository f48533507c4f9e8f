import { defaultBoard, leaderboardMessage, turnBoard } from '../src/features/boards/leaderboard.js';
import { command, on } from '../src/platform/interactions/command.js';
import { choice, IN_SERVERS, named } from '../src/platform/interactions/definition.js';
import { choiceOption, withDefault } from '../src/platform/interactions/options.js';
import { ownReply, publicReply } from '../src/platform/interactions/reply.js';
import { serverOf } from '../src/platform/interactions/server.js';

export const leaderboard = command({
  definition: {
    ...named('leaderboard', 'This server’s ranking', '이 서버의 순위를 보여 줘요'),
    ...IN_SERVERS,
  },

  options: {
    board: choiceOption(
      'Default: daily, or quiz if there is no daily challenge',
      '순위표 종류. 기본값: 오늘의 문제(없으면 퀴즈)',
      [choice('daily', 'daily', '오늘의 문제'), choice('quiz', 'quiz', '퀴즈')],
    ),
    period: withDefault(
      choiceOption('Default: this week', '기간. 기본값: 이번 주', [
        choice('week', 'week', '이번 주'),
        choice('month', 'month', '이번 달'),
        choice('all', 'all', '전체'),
        choice('last-week', 'last-week', '지난주'),
        choice('last-month', 'last-month', '지난달'),
      ]),
      'week',
    ),
  },

  async run(request, { db }, { board, period }) {
    const shown = board ?? (await defaultBoard(db, serverOf(request)));
    return publicReply(request, await leaderboardMessage(db, request, shown, period, 0));
  },

  routes: [
    on(turnBoard, async (request, { db }, [board, period, page]) =>
      ownReply(request, await leaderboardMessage(db, request, board, period, page)),
    ),
  ],
});
