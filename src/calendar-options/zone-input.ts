import { calendarText } from '../i18n/calendar.js';
import { labelled, parseZone, zonesLike } from '../platform/calendar/parse-zone.js';
import { MOST_SUGGESTIONS, type Suggestion } from '../platform/interactions/options.js';
import { Refusal } from '../platform/interactions/refusal.js';
import type { Request } from '../platform/interactions/request.js';
import { code, quoted } from '../platform/messages/markdown.js';

export async function zoneOrRefuse(typed: string, { language, now }: Request): Promise<string> {
  const text = calendarText[language];
  const parsed = await parseZone(typed, now);
  if (!parsed.problem) return parsed.value;
  if (parsed.problem.cause === 'notAZone') throw new Refusal(text.notAZone(quoted(typed)));
  throw new Refusal(text.whichZone(quoted(typed), parsed.problem.zones.map(code).join(', ')));
}

export async function suggestZones(typed: string, { language }: Request): Promise<Suggestion[]> {
  const zones = (await zonesLike(typed)).slice(0, MOST_SUGGESTIONS);
  return await Promise.all(zones.map(async (value) => ({ name: await labelled(value, language), value })));
}
