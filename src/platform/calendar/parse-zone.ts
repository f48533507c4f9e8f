import { Temporal } from 'temporal-polyfill';
import type { Language } from '../../i18n/language.js';
import type { Parsed } from '../../puzzle/typed-text.js';
import { MINUTE } from '../time.js';
import { tidy } from './words.js';
import type { Zone } from './zone-list.js';

export type ZoneProblem = { cause: 'notAZone' } | { cause: 'whichZone'; zones: string[] };

/** Not in "Etc/GMT+9": that is a valid name, but for the zone nine hours behind, which nobody who types it means. */
const OFFSET = /(?<![\w/])(?:(?:utc|gmt) ?)?([+-]) ?(\d\d?)(?::?(\d\d)|(\.5))?(?!\d)/g;
const IANA_NAME = /^[a-z]+\/[a-z/_-]+$/;
/** The most words in one name, as in "Democratic Republic of the Congo". */
const LONGEST_NAME = 6;
/** How many zones a refusal names. */
const EXAMPLES = 3;

function withPlainOffsets(text: string): string {
  return text.replace(
    OFFSET,
    (_, sign, hours, minutes, half) => ` utc${sign}${Number(hours)}:${minutes ?? (half ? '30' : '00')} `,
  );
}

interface Found {
  zones: Zone[];
  /** Whether every word was part of a name that fits them. */
  isWhole: boolean;
}

/** The zones that fit all the names in a text, such as "Seoul, Korea" or "(UTC+09:00) Seoul". */
async function zonesNamed(typed: string): Promise<Found> {
  const { ALL_NAMES, ZONES, squeezed } = await import('./zone-list.js');
  const words = withPlainOffsets(tidy(typed))
    .split(/[ ,()/]+/)
    .filter(squeezed);
  let zones = ZONES;
  let [isWhole, isNamed] = [true, false];
  for (let start = 0; start < words.length; ) {
    const phrases = words
      .slice(start, start + LONGEST_NAME)
      .map((_, last) => squeezed(words.slice(start, start + last + 1).join(' ')));
    const last = phrases.findLastIndex((phrase) => ALL_NAMES.has(phrase));
    const narrowed = last < 0 ? [] : closest(zones, (name) => name === phrases[last]);
    if (narrowed.length === 0) isWhole = false;
    else [zones, isNamed] = [narrowed, true];
    start += Math.max(last, 0) + 1;
  }
  return { zones: isNamed ? [...zones] : [], isWhole };
}

/**
 * The zones whose own city fits. Failing that, those with another name that fits, and then those with an abbreviation.
 */
function closest(zones: readonly Zone[], fits: (name: string) => boolean): Zone[] {
  return bySort(zones, fits).find((some) => some.length > 0) ?? [];
}

function bySort(zones: readonly Zone[], fits: (name: string) => boolean): Zone[][] {
  return [0, 1, 2].map((sort) => zones.filter(({ names }) => names[sort]?.some(fits)));
}

/** Two zones show the same time if they have the same offset now, and change it at the same moment. */
function clockOf(zone: string, now: number): string {
  const local = Temporal.Instant.fromEpochMilliseconds(now).toZonedDateTimeISO(zone);
  return `${local.offset} ${local.getTimeZoneTransition('next')?.epochMilliseconds}`;
}

/** The first few zones that each show another time. Asking a zone for its clock is slow, so this stops early. */
function differing(zones: Zone[], now: number): string[] {
  const byClock = new Map<string, string>();
  for (const { id } of zones) {
    const clock = clockOf(id, now);
    if (!byClock.has(clock)) byClock.set(clock, id);
    if (byClock.size === EXAMPLES) break;
  }
  return [...byClock.values()];
}

/**
 * Narrows matching zones to the likely ones. If the first is a common zone, this drops the uncommon zones of its
 * country, and other countries' zones with the same offset or name. So "EST" is New York, not Panama, and "PT" is Los
 * Angeles, not Vancouver.
 */
function likely(zones: Zone[]): Zone[] {
  const [first] = zones;
  if (!first?.isCommon) return zones;
  const { countryCode, rawOffsetInMinutes, alternativeName } = first.facts;
  return zones.filter(({ isCommon, facts }) =>
    facts.countryCode === countryCode
      ? isCommon
      : facts.rawOffsetInMinutes !== rawOffsetInMinutes && facts.alternativeName !== alternativeName,
  );
}

/** An IANA name as it is properly spelled. Older names, such as US/Eastern, are valid too. A note may follow. */
function ianaName(typed: string): string | undefined {
  const name = tidy(typed).replace(/ \(.*/, '').replaceAll(' ', '_');
  try {
    return IANA_NAME.test(name) ? new Temporal.ZonedDateTime(0n, name).timeZoneId : undefined;
  } catch {
    return undefined;
  }
}

/** An IANA name, or a city, country, abbreviation or offset whose zones all show the same time. */
export async function parseZone(typed: string, now: number): Promise<Parsed<string, ZoneProblem>> {
  const exact = ianaName(typed);
  if (exact) return { value: exact };
  const { zones, isWhole } = await zonesNamed(typed);
  const [first] = zones;
  if (!first || !isWhole) return { problem: { cause: 'notAZone' } };
  // An offset alone says nothing of the place, and so nothing of its clock changes.
  const meant = /^ utc\S+ $/.test(withPlainOffsets(tidy(typed))) ? zones : likely(zones);
  const different = differing(meant, now);
  return different.length === 1 ? { value: first.id } : { problem: { cause: 'whichZone', zones: different } };
}

/** Whether the text can mean a zone that shows the same time as `zone`. Undefined if it names none. */
export async function isClockOf(typed: string, zone: string | undefined, now: number): Promise<boolean | undefined> {
  const { zones, isWhole } = await zonesNamed(typed);
  if (zones.length === 0 || !isWhole) return undefined;
  if (!zone) return true;
  const clock = clockOf(zone, now);
  const offset = Temporal.Instant.fromEpochMilliseconds(now).toZonedDateTimeISO(zone).offsetNanoseconds / 1e6 / MINUTE;
  const near = zones.filter(({ facts }) => Math.abs(facts.rawOffsetInMinutes - offset) <= 60);
  return zones.some(({ id }) => id === zone) || near.some(({ id }) => clockOf(id, now) === clock);
}

/** As "America/Denver (Mountain Time)". */
export async function labelled(id: string, language: Language): Promise<string> {
  const { ZONES } = await import('./zone-list.js');
  const label = ZONES.find((zone) => zone.id === id)?.label[language];
  return label ? `${id} (${label})` : id;
}

/** The closest matches first. */
export async function zonesLike(typed: string): Promise<string[]> {
  const { ZONES, squeezed } = await import('./zone-list.js');
  const part = squeezed(withPlainOffsets(tidy(typed)));
  const { zones, isWhole } = await zonesNamed(typed);
  const starting = bySort(ZONES, (name) => name.startsWith(part)).flat();
  const found = [
    // In "Asia/Se", the last word is unfinished, though Sé is a city.
    ...(isWhole && !(part.includes('/') && starting[0]) ? [...likely(zones), ...zones] : []),
    ...starting.filter(({ isCommon }) => isCommon),
    ...starting,
    ...zones,
    ...(part.length > 3 ? bySort(ZONES, (name) => name.includes(part)).flat() : []),
  ];
  return [...new Set([ianaName(typed) ?? [], found.map(({ id }) => id)].flat())];
}
