import { calendarText } from '../i18n/calendar.js';
import type { Language } from '../i18n/language.js';
import { MINUTES_A_DAY, parseTime, type TimeOfDay } from '../platform/calendar/parse-time.js';
import { parseZone } from '../platform/calendar/parse-zone.js';
import type { Db } from '../platform/db/schema.js';
import type { Suggestion } from '../platform/interactions/options.js';
import type { Request } from '../platform/interactions/request.js';
import { code, quoted } from '../platform/messages/markdown.js';
import { LONGEST, type Reading, shownReading, valueOrRefuse, zoneInTime } from './reading.js';

const NOON = MINUTES_A_DAY / 2;
const FIRST_SUGGESTIONS = [9, 12, 18, 21].map((hour) => hour * 60);
/** Times such as "9" or "9:30". They are read as morning times, but whoever types one may mean the evening. */
const EITHER_HALF = /^(?:(?:[1-9]|1[01])(?::\d\d| o.?clock)?|(?!오[전후]|새벽|아침)[\d가-힣]{1,2} ?시[\d 분반]*)$/;

/** As "09:30". */
export function showTime(minute: number): string {
  return [Math.floor(minute / 60) % 24, minute % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

async function readTime(typed: string, zone: string | undefined, request: Request): Promise<Reading<TimeOfDay>> {
  const text = calendarText[request.language];
  const parsed = await parseTime(typed, zone, request.now);
  if (!parsed.problem) return parsed;
  if (parsed.problem.cause === 'notATime') return { refusal: text.notATime(quoted(typed)), isUnread: true };
  return { refusal: text.otherZone(quoted(parsed.problem.named, 20), code(parsed.problem.zone)) };
}

/** Minutes into the day in `zone`. A time of the night after runs past the day's end. */
export async function timeOrRefuse(typed: string, zone: string, request: Request): Promise<number> {
  return valueOrRefuse(await readTime(typed, zone, request)).minute;
}

function suggestionOf(minute: number, language: Language): Suggestion {
  const part = minute >= MINUTES_A_DAY ? 'night' : minute >= NOON ? 'pm' : 'am';
  const spoken = calendarText[language].spoken[part](
    `${Math.floor(minute / 60) % 12 || 12}${showTime(minute).slice(2)}`,
  );
  // A time after midnight is sent in words, since "01:00" would be read as the start of the same day.
  return { name: `${showTime(minute)} (${spoken})`, value: part === 'night' ? spoken : showTime(minute) };
}

/** The zone in the same command's `timezone` option, or else the server's. */
async function zoneSoFar(request: Request, db: Db): Promise<string | undefined> {
  const { timezone } = request.options;
  if (timezone === undefined) return (await zoneInTime(db, request))?.zone;
  const parsed = await parseZone(String(timezone), request.now);
  return parsed.problem ? undefined : parsed.value;
}

export async function suggestTimes(typed: string, request: Request, db: Db): Promise<Suggestion[]> {
  const show = (minute: number): Suggestion => suggestionOf(minute, request.language);
  if (!typed.trim()) return FIRST_SUGGESTIONS.map(show);
  const anywhere = await readTime(typed, undefined, request);
  const namesZone = anywhere.refusal === undefined && anywhere.value.named;
  const reading = namesZone ? await readTime(typed, await zoneSoFar(request, db), request) : anywhere;
  return shownReading(typed, reading, ({ minute, named }) => {
    // The zone is sent along, to be checked against the one that the command ends up with.
    if (named) return [{ name: `${show(minute).value} ${named}`.slice(0, LONGEST), value: typed }];
    return (minute >= 60 && minute < NOON && EITHER_HALF.test(typed.trim()) ? [minute, minute + NOON] : [minute]).map(
      show,
    );
  });
}
