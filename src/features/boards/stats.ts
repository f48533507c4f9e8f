import { KINDS } from '../../course/kinds.js';
import { boardsText } from '../../i18n/boards.js';
import { kindName } from '../../i18n/kinds.js';
import { problemsText } from '../../i18n/problems.js';
import { dateAt } from '../../platform/calendar/dates.js';
import type { Board, Db } from '../../platform/db/schema.js';
import type { Member, Request } from '../../platform/interactions/request.js';
import { serverOf } from '../../platform/interactions/server.js';
import { heading, quoted } from '../../platform/messages/markdown.js';
import { COLOUR, card, type Message, type Part } from '../../platform/messages/message.js';
import { totalsOf } from '../../records/points.js';
import { zoneOfServer } from '../../records/servers.js';
import { historyOf, streakOf } from '../../records/streaks.js';
import { calendarLines } from './calendar.js';

export async function statsMessage(db: Db, request: Request, member: Member, progress: Part): Promise<Message> {
  const { language, now } = request;
  const text = boardsText[language];
  const key = { guild_id: serverOf(request), user_id: member.userId };
  const [history, totals, quizzes, zone] = await Promise.all([
    historyOf(db, key.guild_id, member.userId, now),
    totalsOf(db, key.guild_id, member.userId).execute(),
    db
      .selectFrom('quiz_tallies')
      .selectAll()
      .where((eb) => eb.and(key))
      .execute(),
    zoneOfServer(db, key.guild_id),
  ]);

  const pointsOn = (board: Board): number =>
    totals.find((total) => total.board === board && total.period === 'all')?.points ?? 0;
  const accuracy = [...KINDS, 'own' as const].flatMap((kind) => {
    const days = history.filter((day) => day.kind === kind && day.answered && day.outcome !== 'cancelled');
    const quiz = quizzes.find((tally) => tally.kind === kind);
    const answered = days.length + (quiz?.answered ?? 0);
    const right = days.filter(({ outcome }) => outcome === 'solved').length + (quiz?.correct ?? 0);
    const share = Math.round((100 * right) / answered);
    const name = kind === 'own' ? problemsText[language].kindName : kindName(kind, language);
    return answered > 0 ? [`${name}: ${right}/${answered} (${share}%)`] : [];
  });
  const { current, best } = streakOf(history);
  return card(
    COLOUR.plain,
    heading(text.statsTitle),
    [quoted(member.userName), text.streak(current, best), text.allPoints(pointsOn('daily'), pointsOn('quiz'))],
    [`**${text.accuracy}**`, accuracy.join('\n') || text.noAnswers],
    calendarLines(history, dateAt(now, zone), language),
    progress,
  );
}
