import { abbreviations, type RawTimeZone, rawTimeZones, timeZonesNames } from '@vvo/tzdb';
import type { Language } from '../../i18n/language.js';
import { normalised } from '../../puzzle/typed-text.js';

// Every zone with its names. This module is imported on first use, since most runs never need it.

export interface Zone {
  id: string;
  facts: RawTimeZone;
  isCommon: boolean;
  /** What a suggestion calls it. */
  label: Record<Language, string>;
  /** Three lists, the best match first: the zone's own city, its other names, and names that other zones may share. */
  names: string[][];
}

/** The zones that members most likely mean, in the order of the first suggestions, with names that tzdb lacks. */
const COMMON: Record<string, string> = {
  'Asia/Seoul':
    '서울 부산 인천 대구 대전 광주 울산 세종 수원 성남 판교 경기 경기도 강원 강원도 제주 제주도 고양 용인 부천 안산 안양 화성 김해 창원 청주 전주 천안 포항 춘천 강릉 강남 충북 충남 전북 전남 경북 경남 한국 대한민국 남한 korea republicofkorea kr daejeon gwangju ulsan suwon jeju',
  UTC: 'gmt zulu utc+0:00 greenwich greenwichmean 그리니치',
  'America/New_York':
    '뉴욕 보스턴 워싱턴 애틀랜타 동부 미동부 nyc ny boston washington dc atlanta miami eastcoast newjersey massachusetts pennsylvania virginia georgia florida ohio',
  'America/Los_Angeles':
    '로스앤젤레스 엘에이 샌프란시스코 시애틀 캘리포니아 서부 미서부 태평양 la sf seattle portland lasvegas california washington westcoast',
  'America/Chicago': '시카고 댈러스 휴스턴 텍사스 중부 austin texas illinois',
  'America/Denver': '덴버 산악 산지 colorado utah',
  'America/Phoenix': '피닉스',
  'America/Toronto': '토론토 캐나다동부 ontario',
  'America/Vancouver': '밴쿠버 캐나다서부',
  'Europe/London': '런던 england scotland britain british',
  'Europe/Berlin': '베를린 뮌헨 프랑크푸르트',
  'Europe/Paris': '파리',
  'Europe/Madrid': '마드리드 바르셀로나',
  'Asia/Tokyo': '도쿄 동경 오사카 교토 후쿠오카',
  'Asia/Shanghai': '상하이 상해 베이징 북경',
  'Asia/Hong_Kong': '홍콩',
  'Asia/Singapore': '싱가폴',
  'Asia/Taipei': '타이베이',
  'Asia/Ho_Chi_Minh': '호찌민 호치민 하노이 다낭',
  'Asia/Bangkok': '방콕',
  'Asia/Kolkata': '델리 뉴델리 뭄바이 newdelhi bangalore',
  'Australia/Sydney': '시드니 호주 호주동부',
  'Australia/Perth': '퍼스 호주',
  'Pacific/Auckland': '오클랜드',
};

const OTHER_NAMES: Record<string, string> = {
  'America/Sao_Paulo': '상파울루',
  'Asia/Dubai': '두바이 uae',
  'Asia/Jakarta': '자카르타',
  'Asia/Kathmandu': '카트만두',
  'Asia/Kuala_Lumpur': '쿠알라룸푸르',
  'Asia/Manila': '마닐라 세부',
  'Asia/Tbilisi': 'georgia',
  'Australia/Brisbane': '브리즈번 호주',
  'Australia/Melbourne': '멜버른 멜번 호주',
  'Europe/Amsterdam': '암스테르담',
  'Europe/Kyiv': '키이우',
  'Europe/Moscow': '모스크바',
  'Europe/Rome': '로마',
  'Pacific/Honolulu': '하와이 호놀룰루',
};

const UTC: RawTimeZone = {
  name: 'UTC',
  alternativeName: 'Coordinated Universal Time',
  group: ['UTC', 'Etc/UTC'],
  continentCode: '',
  continentName: '',
  countryName: '',
  countryCode: '',
  mainCities: [],
  rawOffsetInMinutes: 0,
  abbreviation: 'UTC',
  rawFormat: '',
};

const FILLER =
  /\b(?:standard|daylight|summer|time ?zone|time|city|in)\b|표준시간?|시간대?|기준(?:으로)?|(?:특별|광역)시|(?<=[가-힣]{2})시$|으로$|(?<=[가-힣]{2})로$/g;

/** The form in which names are compared. Hangul is taken apart, so that a half-typed syllable still matches. */
export function squeezed(name: string): string {
  return normalised(name)
    .toLowerCase()
    .replaceAll('_', ' ')
    .replace(FILLER, '')
    .normalize('NFD')
    .replace(/[\s".\p{Diacritic}]|-(?!\d)/gu, '');
}

/** As "UTC+9:00". */
function offsetName(minutes: number): string {
  const size = Math.abs(minutes);
  return `UTC${minutes < 0 ? '-' : '+'}${Math.floor(size / 60)}:${String(size % 60).padStart(2, '0')}`;
}

/** As "대한민국 표준시". Each formatter holds much memory, so only the common zones get one, and only once. */
function koreanClockName(timeZone: string): string | undefined {
  const parts = new Intl.DateTimeFormat('ko', { timeZone, timeZoneName: 'longGeneric' }).formatToParts();
  return parts.find(({ type }) => type === 'timeZoneName')?.value;
}

const COUNTRIES = (['en', 'ko'] as const).map(
  (language) => new Intl.DisplayNames(language, { type: 'region', style: 'short' }),
);
const LONG_NAMES = Object.entries(abbreviations);
const LISTED = new Set(Intl.supportedValuesOf('timeZone'));

/** tzdb can be newer than the zones that Node knows, and Node lists some that it knows by an older name. */
function isKnown(id: string): boolean {
  try {
    return LISTED.has(id) || Boolean(new Intl.DateTimeFormat('en', { timeZone: id }));
  } catch {
    return false;
  }
}

function zoneOf(id: string, facts: RawTimeZone): Zone {
  const { name, alternativeName, abbreviation, dstAbbreviation, countryName, countryCode, rawOffsetInMinutes } = facts;
  const cityOf = (zone: string): string => zone.slice(zone.lastIndexOf('/') + 1);
  const own = [cityOf(id), ...(COMMON[id] ?? OTHER_NAMES[id] ?? '').split(' ')];
  const countries = countryCode ? COUNTRIES.map((names) => names.of(countryCode)) : [];
  const korean = id === 'UTC' ? '협정 세계시' : id in COMMON ? koreanClockName(id) : undefined;
  const shared = [
    ...(id === name ? [...facts.mainCities, ...facts.group.map(cityOf)] : []),
    ...[alternativeName, abbreviations[alternativeName], abbreviation, dstAbbreviation],
    ...[countryName, ...countries, facts.continentName, korean],
    countryCode === 'US' ? 'usa' : '',
    offsetName(rawOffsetInMinutes),
    dstAbbreviation && offsetName(rawOffsetInMinutes + 60),
  ];
  const spelledOut = LONG_NAMES.filter(([, short]) => short === abbreviation || short === dstAbbreviation);
  const names = [own, shared, [id, ...spelledOut.map(([long]) => long)]];
  return {
    id,
    facts,
    isCommon: id in COMMON,
    label: { en: alternativeName, ko: korean ?? countries[1] ?? alternativeName },
    names: names.map((some) => some.flatMap((one) => (one ? [squeezed(one)] : []))),
  };
}

const FACTS = new Map([UTC, ...rawTimeZones].flatMap((facts) => facts.group.map((id) => [id, facts])));
const IDS = new Set([
  ...Object.keys({ ...COMMON, ...OTHER_NAMES }),
  ...rawTimeZones.map(({ name }) => name),
  ...timeZonesNames,
]);

/** The common zones first, then the main zone of each country's clock, then the rest. */
export const ZONES: readonly Zone[] = [...IDS].flatMap((id) => {
  const facts = FACTS.get(id);
  return facts && isKnown(id) ? [zoneOf(id, facts)] : [];
});

export const ALL_NAMES: ReadonlySet<string> = new Set(ZONES.flatMap(({ names }) => names.flat()));
