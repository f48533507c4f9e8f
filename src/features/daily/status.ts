import { showDays } from '../../calendar-options/days-input.js';
import { showTime } from '../../calendar-options/time-input.js';
import { itemAt } from '../../course/items.js';
import { courseText } from '../../i18n/course.js';
import { kindName } from '../../i18n/kinds.js';
import type { Language } from '../../i18n/language.js';
import { problemsText } from '../../i18n/problems.js';
import { questionsText } from '../../i18n/questions.js';
import { setupText } from '../../i18n/setup.js';
import { dateAt } from '../../platform/calendar/dates.js';
import type { Db } from '../../platform/db/schema.js';
import type { Request } from '../../platform/interactions/request.js';
import { botMissing } from '../../platform/interactions/server.js';
import { code, heading, timestamp } from '../../platform/messages/markdown.js';
import { COLOUR, card, type Message } from '../../platform/messages/message.js';
import { waitingJobs } from '../../platform/outbox/jobs.js';
import { lastPosted, linkTo } from '../../records/challenges.js';
import { problemFor, problemTitle } from '../../records/problems.js';
import { opensThreads, placeOf, type Schedule } from '../../records/schedules.js';
import { languageOfServer } from '../../records/servers.js';
import { placeText } from '../../views/lessons.js';
import { holidayParts } from './holiday-list.js';
import { lowQueueWarning } from './low-queue.js';
import { nextPostAt, nextPostText } from './next-post.js';
import { challengePost } from './senders.js';

export function postedKindName({ kind }: Schedule, language: Language): string {
  if (kind === 'own') return setupText[language].ownOnly;
  return kind === 'course' ? courseText[language].name : kindName(kind, language);
}

export async function settingsText(db: Db, schedule: Schedule, language: Language): Promise<string> {
  const text = setupText[language];
  const { difficulties } = questionsText[language];
  const lines = [
    text.where(`<#${schedule.channel_id}>`, showTime(schedule.minute), code(schedule.timezone)),
    [
      showDays(schedule.days, language),
      postedKindName(schedule, language),
      schedule.kind !== 'own' && difficulties[schedule.difficulty],
    ]
      .filter(Boolean)
      .join(' · '),
    text.extras(schedule.role_id ? `<@&${schedule.role_id}>` : undefined, opensThreads(schedule)),
    text.language[await languageOfServer(db, schedule.guild_id)],
  ];
  return [`**${text.settings}**`, ...lines].join('\n');
}

/** What the next post brings, if that is one of the group's own problems or a lesson, and whether the queue is low. */
export async function comingText(db: Db, schedule: Schedule, { language, now }: Request): Promise<string | undefined> {
  const next = await nextPostAt(db, schedule);
  const problem = await problemFor(db, schedule.guild_id, dateAt(next ?? now, schedule.timezone));
  const own = problem && `**${problemsText[language].nextProblem}**\n${problemTitle(problem)}`;
  return [own, nextLessonText(schedule, language), await lowQueueWarning(db, schedule, language)]
    .filter(Boolean)
    .join('\n');
}

function nextLessonText(schedule: Schedule, language: Language): string | undefined {
  if (schedule.kind !== 'course') return undefined;
  const item = itemAt(placeOf(schedule));
  const lines = [
    `**${courseText[language].nextLesson}**`,
    placeText(item, language),
    'title' in item && item.title[language],
  ];
  return lines.filter(Boolean).join('\n');
}

export async function statusMessage(db: Db, schedule: Schedule, request: Request): Promise<Message> {
  const { now, language } = request;
  const text = setupText[language];
  const { guild_id, error, error_at } = schedule;
  const last = await lastPosted(db, guild_id);
  const postedAt = last?.opened_at ?? 0;
  const isOver =
    error !== 'thread' && error !== 'groupPost' && error_at && last && last.date >= dateAt(error_at, schedule.timezone);
  const since = isOver ? `\n${text.postedSince}` : '';
  const notAdded = botMissing(request);
  const fix = error && (error === 'forbidden' && notAdded ? text.postWithoutBot : text.errors[error]);
  const waiting = await waitingJobs(db, challengePost, guild_id, now);
  const retries = waiting.map((job) => text.retrying(job.subject, timestamp(Math.max(job.due_at, now), 'R')));
  return card(
    COLOUR.plain,
    heading(text.statusTitle),
    notAdded,
    await settingsText(db, schedule, language),
    [`**${text.lastPost}**`, last ? `[${last.date}](${linkTo(last)}) · ${timestamp(postedAt, 'f')}` : text.none],
    [`**${text.lastError}**`, error ? `${timestamp(error_at ?? 0, 'f')}\n${fix}${since}` : text.none],
    [`**${text.nextRun}**`, ...retries, await nextPostText(db, schedule, request, (when) => when)],
    ...(await holidayParts(db, schedule, request)),
    await comingText(db, schedule, request),
  );
}
