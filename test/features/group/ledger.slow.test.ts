import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { between, pick, pickWeighted, seededRandom } from '../../../src/puzzle/random.js';
import { standingsOn, summaries } from '../../support/group.js';
import { buttonsOf, textOf } from '../../support/member.js';
import { answer, dailyPosts, dateOf, deadlineOf, setUpDaily } from '../../support/play.js';
import { startWorld } from '../../support/world.js';
import { Ledger, range, sum, weekOf } from './ledger.js';

// Random weeks in the life of a group, played on the bot and written in a ledger. The two must always agree.
// LEDGER_SEEDS=1-30 plays other seeds, and LEDGER_SEEDS=7 plays one again.
const [FIRST_SEED, LAST_SEED = FIRST_SEED] = (process.env.LEDGER_SEEDS ?? '1-6').split('-').map(Number);

const HOUR = 3_600_000;
/** A Monday. The weeks run into February, because passes are counted by the month. */
const START = Date.parse('2027-01-18T00:00+09:00');
const DAYS = 24;
const PASSES = 2;
const NAMES = ['ann', 'bob', 'cy', 'dee'];
const ERASED = 'Erased member';
const SCHEDULES = { weekdays: range(0, 4), daily: range(0, 6), 'tue,thu,sun': [1, 3, 6] };

const dateOn = (day: number) => new Date(START + (day * 24 + 9) * HOUR).toISOString().slice(0, 10);
const dayOf = (date: string) => (Date.parse(`${date}T00:00+09:00`) - START) / (24 * HOUR);
const weekOn = (summary) => weekOf(dayOf(buttonsOf(summary)[0].custom_id.split(':')[1]));
const numberIn = (text: string, pattern: RegExp) => Number(pattern.exec(text)?.[1].replaceAll(',', '') ?? 0);
const hasUndo = (reply) => buttonsOf(reply).some(({ label }) => label === 'Undo');

/** The bot and the ledger of one group, and the steps that both have been through. */
class Group {
  ledger: Ledger;
  members;
  organiser;
  private summarised: number[] = [];
  /** Each settled week's total, as it was settled or as an organiser last corrected it. */
  private settled = new Map<number, number>();

  constructor(
    public world,
    public random,
    private steps: string[],
  ) {
    this.members = Object.fromEntries(NAMES.map((name) => [name, world.member(name)]));
    this.organiser = world.organiser();
    // Discord sends the name of a member who is picked in an option.
    this.organiser.alter = (interaction) => {
      const users = interaction.data.resolved?.users ?? {};
      for (const { user } of Object.values<{ user }>(this.members)) if (users[user.id]) users[user.id] = user;
      return interaction;
    };
  }

  async start(days: string, hour: number) {
    const rules = { goal: pick([0, 2, 4], this.random), fine: 1000, catchup: this.random() < 0.4 };
    const monthOf = (day) => dateOn(day).slice(0, 7);
    this.ledger = new Ledger({ weekdays: SCHEDULES[days], passes: PASSES, monthOf }, rules);
    this.note(`posts on ${days} at ${hour}:00`);
    await setUpDaily(this.world, `time:${hour}:00 timezone:Asia/Seoul kind:next days:${days}`);
    await this.setup(`group goal:${rules.goal} fine:${rules.fine} catchup:${rules.catchup} passes:${PASSES}`);
    for (const name of NAMES.slice(0, 3)) await STEPS.join.take(this, name);
  }

  note(step: string) {
    const { now, today } = this.ledger;
    const weekday = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'][today % 7];
    this.steps.push(`${weekday} ${dateOn(today)} ${Math.floor(now % 24)}h  ${step}`);
  }

  run(name: string, line: string) {
    this.note(`${name}: ${line}`);
    return this.members[name].run(line);
  }

  setup(line: string, name?: string) {
    this.note(`/setup ${line}${name ? ` member:${name}` : ''}`);
    return this.organiser.run(`/setup ${line}${name ? ` member:${this.members[name].id}` : ''}`);
  }

  /** A day from `from` to `to` days after today. */
  near(from: number, to: number) {
    return Math.max(0, this.ledger.today + between(from, to, this.random));
  }

  postOn(day: number) {
    return dailyPosts(this.world.channel).find((post) => dateOf(post) === dateOn(day));
  }

  /** The ledger takes a deadline from the post, as members do. */
  async notePost(isExpected: boolean) {
    await this.world.bot.settle();
    const post = this.postOn(this.ledger.today);
    expect(Boolean(post), "today's post").toBe(isExpected);
    if (!post) return;
    this.ledger.post((deadlineOf(post) - START) / HOUR);
    this.note(`posted, open for ${Math.round(this.ledger.posts.at(-1).closes - this.ledger.now)} hours`);
  }

  async moveTo(day: number, hour: number) {
    this.ledger.now = day * 24 + hour + 0.05;
    await this.world.pass(new Date(START + this.ledger.now * HOUR).toISOString());
  }

  async step() {
    const step = pickWeighted(Object.values(STEPS), ({ weight }) => weight, this.random);
    await step.take(this, pick(NAMES, this.random));
    if ('corrects' in step) this.settled.clear();
    this.checkSettled();
  }

  /** The bot is held to the ledger, so a settled week that stays the same here stays the same there. */
  checkSettled() {
    const { ledger, settled } = this;
    for (const week of ledger.weeks.filter((week) => ledger.isSettled(week))) {
      if (settled.has(week)) expect(ledger.total(week), `settled week ${dateOn(week * 7)}`).toBe(settled.get(week));
      settled.set(week, ledger.total(week));
    }
  }

  checkWeek(message, week: number, where: string) {
    const { ledger } = this;
    const text = textOf(message);
    const label = `${where} of ${dateOn(week * 7)}:\n${text}\n`;
    const lines = standingsOn(message);
    for (const name of NAMES) {
      const { attended, short, fine } = ledger.figures(name, week);
      const line = lines[name] ?? '';
      const shown = { short: numberIn(line, /(\d+) days? short/), fine: numberIn(line, /fine ([\d,]+)/) };
      expect(shown, `${name} in the ${label}`).toEqual({ short, fine });
      if (short === 0 && (line || ledger.page(name).isOnRoster)) {
        expect(numberIn(line, /attended (\d+)/), `${name}'s days in the ${label}`).toBe(attended);
      }
    }
    expect(numberIn(text, /Fines: ([\d,]+)/), `total in the ${label}`).toBe(ledger.total(week));
  }

  checkSummaries() {
    const { ledger, summarised } = this;
    for (const summary of summaries(this.world.channel).slice(summarised.length)) {
      const week = weekOn(summary);
      expect(summarised, 'a second summary').not.toContain(week);
      expect(ledger.isSettled(week), `a summary of ${dateOn(week * 7)} before it is settled`).toBe(true);
      this.checkWeek(summary, week, 'summary');
      summarised.push(week);
    }
    for (const week of ledger.weeks.filter((week) => ledger.isSettled(week) && !this.settled.has(week))) {
      const isOwed = NAMES.some((name) => ledger.dueDays(name, week).length > 0);
      if (isOwed) expect(summarised, `the summary of ${dateOn(week * 7)}`).toContain(week);
    }
    this.checkSettled();
  }

  async checkStatus() {
    const week = weekOf(this.ledger.today);
    this.checkWeek(await this.organiser.run('/group status'), week, 'status');
    if (week > 0) this.checkWeek(await this.organiser.run('/group status week:last'), week - 1, 'status');
  }

  async checkButtons() {
    for (const summary of summaries(this.world.channel)) {
      this.checkWeek(await this.organiser.press(summary, 0), weekOn(summary), "summary's button");
    }
  }

  /** Gives the sum of a column over the rows with a name, since all erased members have the same one. */
  async sheet(options = '') {
    const [file] = (await this.setup(`export ${options}`.trim())).files ?? [];
    const rows = file ? parse<Record<string, string>>(file.data, { bom: true, columns: true }) : [];
    return (name: string, column: string) =>
      sum(rows.filter((row) => row.Member === name).map((row) => Number(row[column])));
  }

  async checkSheet() {
    const { ledger } = this;
    const whole = await this.sheet();
    const cut = between(1, ledger.today, this.random);
    const before = await this.sheet(`from:${dateOn(0)} to:${dateOn(cut - 1)}`);
    const after = await this.sheet(`from:${dateOn(cut)} to:${dateOn(ledger.today)}`);
    const fine = sum(ledger.weeks.map((week) => ledger.erasedFines(week)));
    const paid = sum(ledger.erased.map(({ paid }) => paid));
    for (const name of [...NAMES, ERASED]) {
      const account = name === ERASED ? { fine, paid, owed: fine - paid } : ledger.account(name);
      for (const column of ['Attended', 'Short', 'Fine', 'Paid', 'Owed']) {
        const label = `${name}'s ${column} on the sheet`;
        expect(before(name, column) + after(name, column), `${label}, in two ranges`).toBe(whole(name, column));
        // Someone who never joined has every answer counted, which is no business of the ledger's.
        if (column === 'Attended' && ledger.page(name).joinedOn === undefined) continue;
        if (column.toLowerCase() in account) expect(whole(name, column), label).toBe(account[column.toLowerCase()]);
      }
    }
  }
}

/** What can happen, and how often. Only the steps marked `corrects` may change a settled week. */
const STEPS = {
  answer: {
    weight: 22,
    async take(group: Group, name: string) {
      const days = group.ledger.open.filter(({ isCancelled }) => !isCancelled).map(({ day }) => day);
      if (days.length === 0) return;
      const day = pick(days, group.random);
      if (group.ledger.page(name).answered.has(day)) return;
      group.note(`${name} answers ${dateOn(day)}`);
      await answer(group.world, group.members[name], group.postOn(day), group.random() < 0.7);
      group.ledger.answer(name, day);
    },
  },
  answerLate: {
    weight: 8,
    async take(group: Group, name: string) {
      const { posts, now } = group.ledger;
      const closed = posts.filter(({ closes }) => closes <= now).slice(-5);
      if (closed.length === 0) return;
      const { day } = pick(closed, group.random);
      const question = await group.run(name, `/daily date:${dateOn(day)}`);
      await answer(group.world, group.members[name], question, group.random() < 0.7);
      group.ledger.answer(name, day);
    },
  },
  join: {
    weight: 9,
    async take(group: Group, name: string) {
      await (group.random() < 0.7 ? group.run(name, '/group join') : group.setup('roster action:add', name));
      group.ledger.join(name);
    },
  },
  leave: {
    weight: 2,
    async take(group: Group, name: string) {
      await group.run(name, '/group leave');
      group.ledger.leave(name);
    },
  },
  remove: {
    weight: 2,
    async take(group: Group, name: string) {
      await group.setup('roster action:remove', name);
      group.ledger.remove(name);
    },
  },
  excuse: {
    weight: 3,
    corrects: true,
    async take(group: Group, name: string) {
      const from = group.random() < 0.4 ? group.ledger.today : group.near(-10, 3);
      const to = from + pick([0, 0, 1, 2], group.random);
      await group.setup(`excuse from:${dateOn(from)} to:${dateOn(to)}`, name);
      group.ledger.excuse(name, from, to);
    },
  },
  pass: {
    weight: 7,
    async take(group: Group, name: string) {
      if (!group.ledger.page(name).isOnRoster) return;
      const day = group.random() < 0.3 ? group.near(-8, -7) : group.near(-4, 3);
      const reply = await group.run(name, `/group pass date:${dateOn(day)}`);
      const hadOne = group.ledger.page(name).passes.has(day);
      const isGiven = group.ledger.pass(name, day);
      if (hadOne) return;
      expect(hasUndo(reply), textOf(reply)).toBe(isGiven);
      if (!isGiven) return;
      expect(numberIn(textOf(reply), /Passes left.*: (\d+)/), textOf(reply)).toBe(group.ledger.passesLeft(name, day));
    },
  },
  pause: {
    weight: 1,
    async take(group: Group) {
      const { ledger } = group;
      if (ledger.isOff(ledger.today)) return;
      const until = group.random() < 0.5 ? group.near(2, 6) : undefined;
      await group.setup(until ? `pause until:${dateOn(until)}` : 'pause');
      ledger.pause(until);
    },
  },
  holiday: {
    weight: 1,
    async take(group: Group) {
      const from = group.near(1, 5);
      const until = from + between(1, 3, group.random);
      await group.setup(`pause from:${dateOn(from)} until:${dateOn(until)}`);
      group.ledger.book(from, until);
    },
  },
  resume: {
    weight: 6,
    async take(group: Group) {
      if (!group.ledger.isOff(group.ledger.today)) return;
      await group.setup('resume');
      group.ledger.resume();
    },
  },
  postByHand: {
    weight: 3,
    async take(group: Group) {
      const { ledger } = group;
      if (ledger.postOn(ledger.today)) return;
      await group.setup('post');
      await group.notePost(true);
    },
  },
  cancel: {
    weight: 2,
    corrects: true,
    async take(group: Group) {
      if (group.ledger.posts.length === 0) return;
      const post = pick(group.ledger.posts.slice(-7), group.random);
      const reply = await group.setup(`cancel date:${dateOn(post.day)}`);
      post.isCancelled = !post.isCancelled && group.random() < 0.8;
      if (post.isCancelled) return;
      group.note('Undo');
      await group.organiser.press(reply, 'Undo');
    },
  },
  rules: {
    weight: 4,
    async take(group: Group) {
      const choices = { goal: [0, 1, 2, 3, 4, 5], fine: [0, 500, 2000, 3000], catchup: [true, false] };
      const rule = pick(Object.keys(choices), group.random);
      const value = pick(choices[rule], group.random);
      await group.setup(`group ${rule}:${value}`);
      group.ledger.changeRules({ [rule]: value });
    },
  },
  fine: {
    weight: 2,
    async take(group: Group, name: string) {
      const amount = between(1, 9, group.random) * 110;
      await group.setup(`fine amount:${amount}`, name);
      group.ledger.fine(name, amount);
    },
  },
  pay: {
    weight: 2,
    async take(group: Group, name: string) {
      const amount = pick([undefined, 700, 5000], group.random);
      await group.setup(amount ? `paid amount:${amount}` : 'paid', name);
      group.ledger.pay(name, amount);
    },
  },
  erase: {
    weight: 1,
    async take(group: Group, name: string) {
      await group.members[name].press(await group.run(name, '/mydata erase'), 'Erase for good');
      group.ledger.erase(name);
    },
  },
};

async function play(seed: number, steps: string[]) {
  const random = seededRandom(seed);
  const group = new Group(await startWorld({ at: new Date(START + HOUR).toISOString() }), random, steps);
  // Any six seeds in a row have every schedule at both hours.
  const postHour = seed % 2 ? 21 : 9;
  await group.start(Object.keys(SCHEDULES)[seed % 3], postHour);
  const { ledger } = group;
  for (const day of range(0, DAYS - 1)) {
    for (const hour of [7, postHour, 23]) {
      await group.moveTo(day, hour);
      if (hour === postHour && !ledger.postOn(day)) await group.notePost(ledger.isPostingDay(day));
      group.checkSummaries();
      for (let left = between(1, 4, random); left > 0; left--) await group.step();
      if (random() < 0.4) await group.checkStatus();
    }
  }
  await group.checkStatus();
  await group.checkButtons();
  await group.checkSheet();
}

it.each(range(FIRST_SEED, LAST_SEED))('agrees with a ledger over random weeks, with seed %i', async (seed) => {
  const steps: string[] = [];
  try {
    await play(seed, steps);
  } catch (error) {
    error.message += `\n\nLEDGER_SEEDS=${seed} took these steps:\n${steps.join('\n')}`;
    throw error;
  }
});
