// The arithmetic of attendance and fines. The status, the summary, the sheet and the balances all get their numbers
// from `standingOf`, which is why they agree.

import type { Tables } from '../../platform/db/schema.js';
import { isWithin, type PostedDay, type Range } from './days.js';
import type { Week } from './weeks.js';

/** A stay on the roster. */
export type Spell = Pick<Tables['roster'], 'seat' | 'first_date' | 'last_date' | 'open_date'>;

export type Entry = Pick<Tables['entries'], 'date' | 'kind' | 'amount'>;

/** What is stored about one member of a group. */
export interface MemberRecord {
  userId: string;
  name: string;
  spells: readonly Spell[];
  entries: readonly Entry[];
  answeredOn(date: string): boolean;
  answeredLate(date: string): boolean;
  isExcusedOn(date: string): boolean;
}

/** `missed` is an absence that catching up can still mend. `notDue` is a day that was optional or is cancelled. */
export type Mark = 'attended' | 'absent' | 'missed' | 'open' | 'excused' | 'outage' | 'notJoined' | 'notDue';

/** A member's figures over some dates. */
export interface Standing {
  /** One for each posted day. */
  marks: Mark[];
  attended: number;
  short: number;
  /** The sum of the fines for days short of the goal and the fines given by hand. */
  fine: number;
  paid: number;
}

/** The spell that has not ended, if the member is on the roster. */
export function presentSpell({ spells }: MemberRecord): Spell | undefined {
  return spells.find(({ last_date }) => last_date === null);
}

export function hasAttended(member: MemberRecord, date: string, { rules }: Week): boolean {
  return member.answeredOn(date) || (rules.catchup === 1 && member.answeredLate(date));
}

function wasOnRoster({ spells }: MemberRecord, date: string, hasAnswered: boolean): boolean {
  return spells.some(({ first_date, last_date, open_date }) => {
    const from = hasAnswered ? (open_date ?? first_date) : first_date;
    return from <= date && (last_date === null || date <= last_date);
  });
}

export function markOf(member: MemberRecord, { date, isDue, isOpen, hadOutage }: PostedDay, week: Week): Mark {
  if (!isDue) return 'notDue';
  const attended = hasAttended(member, date, week);
  if (!wasOnRoster(member, date, attended)) return 'notJoined';
  if (attended) return 'attended';
  if (member.isExcusedOn(date)) return 'excused';
  if (isOpen) return 'open';
  if (hadOutage) return 'outage';
  return week.rules.catchup === 1 && !week.isSettled ? 'missed' : 'absent';
}

function countOf(marks: readonly Mark[], ...wanted: Mark[]): number {
  return marks.reduce((count, mark) => count + Number(wanted.includes(mark)), 0);
}

/**
 * By how many days a member misses the week's goal, if they attend every day that they still can. A goal of 0 makes
 * every day due, and no goal asks for more days than the member has had.
 */
function shortfall(member: MemberRecord, week: Week, marks: readonly Mark[]): number {
  const posted = marks.length - countOf(marks, 'notDue', 'notJoined');
  const days = posted + week.toCome.filter((date) => wasOnRoster(member, date, false)).length;
  const mayMiss = week.rules.goal > 0 ? Math.max(0, days - week.rules.goal) : 0;
  return Math.max(0, countOf(marks, 'absent') - mayMiss);
}

/** The missed days that a member can still answer, unless they have met the week's goal already. */
export function daysToCatchUp(member: MemberRecord, week: Week): PostedDay[] {
  const marks = week.days.map((day) => markOf(member, day, week));
  const { goal } = week.rules;
  const hasMetGoal = goal > 0 && countOf(marks, 'attended', 'excused', 'outage') >= goal;
  return hasMetGoal ? [] : week.days.filter((_, at) => marks[at] === 'missed');
}

/**
 * A member's figures over `range`. Pass whole `weeks`, since the goal is weekly. A day counts as short only once it can
 * no longer be made up. The week's last absences are the ones counted, so that two ranges that split a week add up to
 * the week's total.
 */
export function standingOf(member: MemberRecord, weeks: readonly Week[], range: Range): Standing {
  const standing: Standing = { marks: [], attended: 0, short: 0, fine: 0, paid: 0 };
  for (const week of weeks) {
    const marks = week.days.map((day) => markOf(member, day, week));
    for (const [at, mark] of marks.entries()) if (isWithin(range, week.days[at]?.date ?? '')) standing.marks.push(mark);
    const absences = week.days.filter((_, at) => marks[at] === 'absent');
    if (absences.length === 0) continue;
    const daysShort = absences.slice(absences.length - shortfall(member, week, marks));
    const short = daysShort.filter(({ date }) => isWithin(range, date)).length;
    standing.short += short;
    standing.fine += short * week.rules.fine;
  }
  standing.attended = countOf(standing.marks, 'attended');
  for (const { date, kind, amount } of member.entries) if (isWithin(range, date)) standing[kind] += amount;
  return standing;
}
