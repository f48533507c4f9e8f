import { groupText } from '../../i18n/group.js';
import type { Language } from '../../i18n/language.js';
import { listedName } from '../../records/names.js';
import type { MemberRecord } from './tally.js';

/** An erased member's amounts pass to a stand-in, whose id is this and a random part, and who has no name. */
export const ERASED = 'erased-';

export function isErased(userId: string): boolean {
  return userId.startsWith(ERASED);
}

type Named = Pick<MemberRecord, 'userId' | 'name'>;

export function shownName({ userId, name }: Named, language: Language, width?: number): string {
  return isErased(userId) ? `*${groupText[language].erasedMember}*` : listedName(name, width);
}

/** Short enough for three to stand on a phone's line. */
const SHORT_NAME = 10;

/** Names side by side. Those past `most` are only counted. */
export function nameList(members: readonly Named[], language: Language, most = members.length): string {
  const names = members.slice(0, most).map((member) => shownName(member, language, SHORT_NAME));
  const rest = members.length > most ? [groupText[language].andMore(members.length - most)] : [];
  return [...names, ...rest].join(' ');
}
