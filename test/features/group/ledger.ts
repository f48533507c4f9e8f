// A group's record as its treasurer would keep it on paper. It is written from the rules alone and shares no code with
// the bot, so that the two can check each other. Days are numbered from a Monday, and times are hours since it began.

export interface Rules {
  goal: number;
  fine: number;
  catchup: boolean;
}

interface Post {
  day: number;
  closes: number;
  isTrial: boolean;
  isCancelled: boolean;
}

export interface Figures {
  attended: number;
  short: number;
  fine: number;
}

interface Entry {
  day: number;
  amount: number;
}

export const weekOf = (day: number) => Math.floor(day / 7);
export const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
export const range = (from: number, through: number) => Array.from({ length: through - from + 1 }, (_, n) => from + n);
const daysOf = (week: number) => range(week * 7, week * 7 + 6);

/** One member's page. */
class Page {
  isOnRoster = false;
  joinedOn: number | undefined;
  /** The posted days for which they were on the roster. */
  counted = new Set<number>();
  /** Earlier challenges that were open when they joined. */
  offered = new Set<number>();
  answered = new Set<number>();
  answeredLate = new Set<number>();
  excused = new Set<number>();
  passes = new Set<number>();
  fines: Entry[] = [];
  payments: Entry[] = [];
}

export class Ledger {
  now = 0;
  posts: Post[] = [];
  /** What is kept of each erased member: their fine in each week, and what they had paid. */
  erased: { fines: number[]; paid: number }[] = [];
  private pages = new Map<string, Page>();
  private changes: { week: number; rules: Rules }[];
  private pausedUntil = 0;
  private holidays = new Set<number>();

  constructor(
    private schedule: { weekdays: number[]; passes: number; monthOf: (day: number) => string },
    rules: Rules,
  ) {
    this.changes = [{ week: -Infinity, rules }];
  }

  get today() {
    return Math.floor(this.now / 24);
  }

  get open() {
    return this.posts.filter(({ closes }) => closes > this.now);
  }

  get weeks() {
    return range(0, weekOf(this.today));
  }

  page(name: string) {
    if (!this.pages.has(name)) this.pages.set(name, new Page());
    return this.pages.get(name);
  }

  postOn(day: number) {
    return this.posts.find((post) => post.day === day);
  }

  isScheduled(day: number) {
    return this.schedule.weekdays.includes(day % 7);
  }

  isOff(day: number) {
    return day < this.pausedUntil || this.holidays.has(day);
  }

  isPostingDay(day: number) {
    return this.isScheduled(day) && !this.isOff(day);
  }

  isSettled(week: number) {
    return weekOf(this.today) > week && !this.open.some(({ day }) => weekOf(day) === week);
  }

  rulesOf(week: number) {
    return this.changes.findLast((change) => change.week <= week).rules;
  }

  changeRules(change: Partial<Rules>) {
    const week = weekOf(this.today);
    this.changes.push({ week, rules: { ...this.rulesOf(week), ...change } });
  }

  pause(until = Infinity) {
    this.pausedUntil = until;
  }

  book(from: number, until: number) {
    for (const day of range(from, until - 1)) this.holidays.add(day);
  }

  /** Ends the pause and the run of holidays that today is in. Later holidays stay booked. */
  resume() {
    let back = this.today;
    while (this.holidays.has(back)) this.holidays.delete(back++);
    this.pausedUntil = 0;
  }

  post(closes: number) {
    const day = this.today;
    this.posts.push({ day, closes, isTrial: !this.isPostingDay(day), isCancelled: false });
    for (const page of this.pages.values()) if (page.isOnRoster) page.counted.add(day);
  }

  join(name: string) {
    const page = this.page(name);
    if (page.isOnRoster) return;
    page.isOnRoster = true;
    const later = this.posts.filter(({ day }) => day >= page.joinedOn && day > Math.max(...page.counted));
    const undoesLeaving = page.joinedOn !== undefined && later.every(({ closes }) => closes > this.now);
    if (!undoesLeaving) page.joinedOn = this.today;
    for (const { day } of this.open) (day >= page.joinedOn ? page.counted : page.offered).add(day);
  }

  leave(name: string) {
    this.page(name).isOnRoster = false;
  }

  remove(name: string) {
    const page = this.page(name);
    if (!page.isOnRoster) return;
    page.isOnRoster = false;
    const unanswered = this.open.find(
      ({ day }) => this.isDue(page, day) && !page.answered.has(day) && !this.isExcused(page, day),
    );
    for (const { day } of this.open) if (day >= unanswered?.day) page.counted.delete(day);
  }

  answer(name: string, day: number) {
    const page = this.page(name);
    if (this.postOn(day).closes > this.now) page.answered.add(day);
    else if (!this.isSettled(weekOf(day)) && page.counted.has(day)) page.answeredLate.add(day);
  }

  excuse(name: string, from: number, to: number) {
    const days = range(from, to);
    if (days.includes(this.today)) days.push(...this.open.map(({ day }) => day));
    for (const day of days) this.page(name).excused.add(day);
  }

  /** Returns whether the member has a pass for that day afterwards. */
  pass(name: string, day: number) {
    const page = this.page(name);
    if (day < this.today - 7 || this.isSettled(weekOf(day))) return false;
    if (!this.needsPass(page, day)) return false;
    if (page.passes.has(day)) return true;
    if (page.excused.has(day) || this.passesLeft(name, day) <= 0) return false;
    page.passes.add(day);
    return true;
  }

  passesLeft(name: string, day: number) {
    const page = this.page(name);
    const { passes, monthOf } = this.schedule;
    return passes - [...page.passes].filter((on) => monthOf(on) === monthOf(day) && this.needsPass(page, on)).length;
  }

  fine(name: string, amount: number) {
    this.page(name).fines.push({ day: this.today, amount });
  }

  /** With no amount, they pay all that they owe. */
  pay(name: string, amount = Math.max(0, this.account(name).owed)) {
    this.page(name).payments.push({ day: this.today, amount });
  }

  erase(name: string) {
    const fines = this.weeks.map((week) => this.figures(name, week).fine);
    this.erased.push({ fines, paid: this.account(name).paid });
    this.pages.delete(name);
  }

  dueDays(name: string, week: number) {
    return daysOf(week).filter((day) => this.isDue(this.page(name), day));
  }

  figures(name: string, week: number): Figures {
    const page = this.page(name);
    const { goal, fine, catchup } = this.rulesOf(week);
    const due = this.dueDays(name, week);
    const attended = due.filter((day) => this.hasAttended(page, day));
    const canMakeUp = (day) => this.postOn(day).closes > this.now || (catchup && !this.isSettled(week));
    const lost = due.filter((day) => !attended.includes(day) && !this.isExcused(page, day) && !canMakeUp(day));
    const toCome = daysOf(week).filter((day) => page.isOnRoster && this.isToCome(day));
    const days = due.length + toCome.length;
    const short = Math.max(0, Math.min(goal || days, days) - (days - lost.length));
    const byHand = page.fines.filter(({ day }) => weekOf(day) === week).map(({ amount }) => amount);
    return { attended: attended.length, short, fine: short * fine + sum(byHand) };
  }

  erasedFines(week: number) {
    return sum(this.erased.map(({ fines }) => fines[week] ?? 0));
  }

  total(week: number) {
    return sum([...this.pages.keys()].map((name) => this.figures(name, week).fine)) + this.erasedFines(week);
  }

  account(name: string, weeks = this.weeks) {
    const totalOf = (key: keyof Figures) => sum(weeks.map((week) => this.figures(name, week)[key]));
    const payments = this.page(name).payments.filter(({ day }) => weeks.includes(weekOf(day)));
    const paid = sum(payments.map(({ amount }) => amount));
    const fine = totalOf('fine');
    return { attended: totalOf('attended'), short: totalOf('short'), fine, paid, owed: fine - paid };
  }

  /** A day can get its post until it ends, by `/setup post` if its time has gone by. */
  private isToCome(day: number) {
    return this.isScheduled(day) && !this.postOn(day) && day >= this.today;
  }

  private isDue(page: Page, day: number) {
    const post = this.postOn(day);
    if (!post || post.isTrial || post.isCancelled) return false;
    return page.counted.has(day) || (page.offered.has(day) && page.answered.has(day));
  }

  private hasAttended(page: Page, day: number) {
    return page.answered.has(day) || (page.answeredLate.has(day) && this.rulesOf(weekOf(day)).catchup);
  }

  private isExcused(page: Page, day: number) {
    return page.excused.has(day) || page.passes.has(day);
  }

  private needsPass(page: Page, day: number) {
    if (this.isToCome(day)) return this.isPostingDay(day);
    // A pass also saves a streak, so it can be spent on a day off the roster.
    const post = this.postOn(day);
    return Boolean(post) && !post.isTrial && !post.isCancelled && !this.hasAttended(page, day);
  }
}
