import { ChannelType } from 'discord-api-types/v10';
import type { DateRule } from '../../calendar-options/date-input.js';
import { daysOrRefuse, suggestDays } from '../../calendar-options/days-input.js';
import { LONGEST } from '../../calendar-options/reading.js';
import { suggestTimes, timeOrRefuse } from '../../calendar-options/time-input.js';
import { suggestZones, zoneOrRefuse } from '../../calendar-options/zone-input.js';
import { placeAtStart } from '../../course/items.js';
import { courseText } from '../../i18n/course.js';
import { setupText } from '../../i18n/setup.js';
import { addDays } from '../../platform/calendar/dates.js';
import { EVERY_DAY } from '../../platform/calendar/parse-days.js';
import { MINUTES_A_DAY } from '../../platform/calendar/parse-time.js';
import { flag } from '../../platform/db/schema.js';
import { choice } from '../../platform/interactions/definition.js';
import {
  booleanOption,
  channelOption,
  choiceOption,
  roleOption,
  textOption,
  type Values,
} from '../../platform/interactions/options.js';
import { Refusal } from '../../platform/interactions/refusal.js';
import { type Request, resolvedIn } from '../../platform/interactions/request.js';
import { isThread, serverOf, THREADS } from '../../platform/interactions/server.js';
import { code, quoted } from '../../platform/messages/markdown.js';
import type { Schedule, Settings } from '../../records/schedules.js';
import { difficultyOption, KIND_CHOICES, UNIT_CHOICES } from '../../views/questions/options.js';
import type { Timetable } from './timetable.js';

const SHORT = { max_length: LONGEST };

export const DAILY_OPTIONS = {
  channel: channelOption(
    'Where to post: a channel, a thread or a forum post',
    '문제를 올릴 채널, 스레드 또는 포럼 게시글',
    [ChannelType.GuildText, ChannelType.GuildAnnouncement, ...THREADS],
  ),
  time: textOption('Such as 9:00, 21:30 or 9pm', '올릴 시각 (예: 9:00, 21:30, 오후 9시)', {
    ...SHORT,
    suggest: suggestTimes,
  }),
  timezone: textOption('Type a city, such as Seoul', '시간대: 도시 이름을 입력하세요 (예: 서울)', {
    ...SHORT,
    suggest: suggestZones,
  }),
  days: textOption(
    'Such as weekdays, mon,wed,fri or daily. At first: daily',
    '요일 (예: 평일, 월수금, 매일). 처음에는 매일',
    {
      ...SHORT,
      suggest: suggestDays,
    },
  ),
  role: roleOption('A role to ping with each post', '문제를 올릴 때 알림을 보낼 역할'),
  kind: choiceOption('What to post. At first: the course', '올릴 문제. 처음에는 코스', [
    choice('course', courseText.en.name, courseText.ko.name),
    choice('own', setupText.en.ownOnly, setupText.ko.ownOnly),
    ...KIND_CHOICES,
  ]),
  unit: choiceOption(
    'Start the course at this unit, or jump to it',
    '코스를 이 단원부터 시작하거나 이 단원으로 옮겨요',
    UNIT_CHOICES,
  ),
  difficulty: difficultyOption,
  thread: booleanOption('Open a discussion thread on each post', '문제마다 토론 스레드를 만들어요'),
  clear: choiceOption('Remove a setting', '설정을 지워요', [choice('role', 'role', '알림 역할')]),
};

export const PAUSE_START: DateRule = {
  side: 'future',
  refuse: (date, { today }, language) => (date < today ? setupText[language].pastStart(date) : undefined),
};

export const PAUSE_END: DateRule = {
  side: 'future',
  isDayAfter: true,
  refuse(date, { today, latest }, language) {
    if (date <= today) return setupText[language].notFuture(date);
    return date > latest ? setupText[language].tooFar(date, addDays(today, 1), latest) : undefined;
  },
};

type Given = Values<typeof DAILY_OPTIONS>;

const NEEDED_AT_FIRST = ['channel', 'time', 'timezone'] as const;

/** What a first set-up starts from. Its channel, time and zone are always given. */
const AT_FIRST: Omit<Settings, 'guild_id'> = {
  channel_id: '',
  in_thread: 0,
  minute: 0,
  timezone: 'UTC',
  days: EVERY_DAY,
  role_id: null,
  kind: 'course',
  place: JSON.stringify(placeAtStart()),
  difficulty: 'normal',
  thread: 0,
};

async function readTimetable(request: Request, given: Given, before: Timetable): Promise<Timetable> {
  const timezone = given.timezone === undefined ? before.timezone : await zoneOrRefuse(given.timezone, request);
  const minute = given.time === undefined ? before.minute : await timeOrRefuse(given.time, timezone, request);
  const days = given.days === undefined ? before.days : daysOrRefuse(given.days, request);
  if (minute >= MINUTES_A_DAY && days !== EVERY_DAY) {
    throw new Refusal(setupText[request.language].whichNight(quoted(given.time ?? '')));
  }
  return { minute: minute % MINUTES_A_DAY, timezone, days };
}

function readRole(request: Request, { role, clear }: Given, before: string | null): string | null {
  const text = setupText[request.language];
  if (role && clear) throw new Refusal(text.roleAndClear);
  // The @everyone role has its server's id.
  if (role === request.guildId) throw new Refusal(text.everyoneRole);
  return clear ? null : (role ?? before);
}

/** The settings after `/setup daily`. Whatever is not given stays as it was. */
export async function readSettings(request: Request, given: Given, stored: Schedule | undefined): Promise<Settings> {
  const text = setupText[request.language];
  const missing = stored ? [] : NEEDED_AT_FIRST.filter((name) => given[name] === undefined);
  if (missing.length > 0) throw new Refusal(text.neededAtFirst(missing.map(code).join(', ')));
  if (stored?.error === 'channelGone' && !given.channel) throw new Refusal(text.stopped);

  const before = stored ?? AT_FIRST;
  const { unit, thread } = given;
  const kind = given.kind ?? (unit ? 'course' : before.kind);
  if (unit && kind !== 'course') throw new Refusal(courseText[request.language].onlyInCourse(kind));
  const channel = resolvedIn(request).channels?.[given.channel ?? ''];
  return {
    guild_id: serverOf(request),
    channel_id: given.channel ?? before.channel_id,
    in_thread: channel ? flag(isThread(channel)) : before.in_thread,
    ...(await readTimetable(request, given, before)),
    role_id: readRole(request, given, before.role_id),
    kind,
    place: unit ? JSON.stringify(placeAtStart(unit)) : before.place,
    difficulty: given.difficulty ?? before.difficulty,
    thread: thread === undefined ? before.thread : flag(thread),
  };
}
