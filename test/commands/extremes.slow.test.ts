import { ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createCommands } from '../../commands/index.js';
import { commonText } from '../../src/i18n/common.js';
import { PROBES } from '../../src/puzzle/diagnosis/probes.js';
import { solve } from '../../src/puzzle/solver.js';
import { PAGE_SIZE } from '../../src/records/ranks.js';
import { EXTREME_ID_PARTS, extremesOf, extremeTexts, lengthOf, mixedTexts } from '../support/extremes.js';
import { reminders, summaries } from '../support/group.js';
import { buttonsOf, judged, textOf } from '../support/member.js';
import {
  answer,
  dailyPosts,
  dateOf,
  podiums,
  quizResults,
  quizRounds,
  SEOUL_AT_NINE,
  setUpDaily,
} from '../support/play.js';
import { until } from '../support/until.js';
import { emptyWorld } from '../support/world.js';

// The bot is a process of its own here, so one that stalls fails the test with "No reply" and is then killed.

const SEED = 67256;
const PATIENCE = 10_000;
const TIME_LIMIT = 180_000;
const FAILURES = Object.values(commonText).map(({ failed }) => failed('').slice(0, 12));

/** What the required text options hold while another option is tried, so that the handler gets as far as that one. */
const ORDINARY_TEXTS = { numbers: '2580'.repeat(250), title: 'A+B', from: 'today' };

const ONE_QUESTION = 'Question,A,B,Answer\nWhich?,this,that,this';

const scheduleTwiceAWeek = (world) => setUpDaily(world, `${SEOUL_AT_NINE} days:tue,thu kind:string`);

/** A running bot whose server has a closed challenge, an open one, and two pages of ranks. */
async function busyWorld() {
  const world = await emptyWorld({ at: '2027-01-04T10:00+09:00' });
  await world.spawn().ready();
  await scheduleTwiceAWeek(world);
  await world.organiser().run('/setup group passes:31 reminder:1 fine:1000');
  await world.organiser().run('/setup post');
  await until(() => dailyPosts(world.channel).length === 1);
  await world.pass('2027-01-05T09:01+09:00');
  const post = await until(() => dailyPosts(world.channel)[1]);
  for (let count = 0; count <= PAGE_SIZE; count++) await answer(world, world.member(`member ${count}`), post);
  return world;
}

/** An organiser whom no rate limit has counted yet. */
const newcomer = (world, channel = world.channel, locale = 'en-US') =>
  world.organiser(channel, { locale, patience: PATIENCE });

async function expectReply(what: unknown, sending) {
  const shown = JSON.stringify(what, (_, value) => (typeof value === 'string' ? value.slice(0, 100) : value));
  const reply = await sending.catch((error) => expect.fail(`${shown}: ${error.message}`));
  for (const failure of FAILURES) expect(textOf(reply), shown).not.toContain(failure);
  return reply;
}

/** Each command or subcommand that the bot registered, with its options. */
function usagesIn(definitions) {
  return definitions.flatMap(({ name, options = [] }) =>
    options[0]?.type === Type.Subcommand
      ? usagesIn(options).map((usage) => ({ ...usage, line: `${name} ${usage.line}` }))
      : [{ line: name, options }],
  );
}

test(
  'every option and autocomplete gets a reply to its extreme values, alone and mixed',
  async () => {
    const world = await busyWorld();
    const { discord } = world;
    const ids = {
      [Type.Channel]: [world.channel.id, discord.newId()],
      [Type.Role]: [discord.newId(), world.guild.id],
      [Type.User]: [(await world.rows('members'))[0].user_id, discord.botUser.id],
      [Type.Attachment]: [ONE_QUESTION, '', ...extremeTexts(6000).slice(-8)].map((content) => discord.upload(content)),
    };
    const ordinary = (option) => ORDINARY_TEXTS[option.name] ?? extremesOf(option, ids)[0];

    async function send({ line, options }, chosen, how = 'run', locale = 'en-US') {
      const given = options.filter(({ name, required }) => required || name in chosen);
      const typed = given.map((option) => `${option.name}:${chosen[option.name] ?? ordinary(option)}`);
      // An earlier value may have changed the schedule, or started a quiz that keeps its channel busy.
      await scheduleTwiceAWeek(world);
      if (line === 'setup problem') await (await world.db()).deleteFrom('problems').execute();
      const member = newcomer(world, discord.addChannel(world.guild), locale);
      await expectReply([how, line, chosen], member[how](`/${line} ${typed.join(' ')}`));
    }

    for (const usage of usagesIn(discord.commands)) {
      await send(usage, {});
      for (const option of usage.options) {
        for (const value of extremesOf(option, ids)) {
          await send(usage, { [option.name]: value });
          if (option.autocomplete) await send({ ...usage, options: [option] }, { [option.name]: value }, 'suggest');
        }
      }
      const valuesOf = (option) => {
        const extremes = fc.constantFrom(...extremesOf(option, ids));
        const isText = option.type === Type.String && !option.choices;
        return isText ? fc.oneof(extremes, mixedTexts(lengthOf(option))) : extremes;
      };
      const mixes = fc.record(Object.fromEntries(usage.options.map((option) => [option.name, valuesOf(option)])), {
        requiredKeys: [],
      });
      for (const mix of fc.sample(mixes, { seed: SEED, numRuns: 8 * usage.options.length || 1 })) {
        await send(usage, mix, 'run', 'ko');
      }
    }
    expect(world.processes[0].output).not.toContain('A handler failed');
  },
  TIME_LIMIT,
);

test(
  'every button and form gets a reply to extreme values in each part of its id, and in its text',
  async () => {
    const world = await busyWorld();
    const tried = new Set<string>();

    /** Tries each button on a message that has not been tried yet. Replies edit messages, so each press gets a copy. */
    async function tryButtons(member, shown) {
      const message = structuredClone(shown);
      for (const { custom_id } of buttonsOf(message)) {
        const parts = custom_id.split(':');
        if (tried.has(parts[0])) continue;
        tried.add(parts[0]);
        for (const id of extremeIds(custom_id)) await expectReply(id, member.forge(structuredClone(message), id));
      }
      return shown;
    }

    async function tryForm(member, message) {
      const form = await member.press(structuredClone(message), 0);
      tried.add(form.custom_id.split(':')[0]);
      const { source } = form.exchange;
      const submit = (sender, custom_id, text) =>
        expectReply(
          [custom_id, text],
          sender.submit({ custom_id, exchange: { source: structuredClone(source) } }, text),
        );
      for (const text of [...extremeTexts(4000), ...fc.sample(mixedTexts(4000), { seed: SEED, numRuns: 20 })]) {
        // A practice question is its asker's alone. Elsewhere the asker would soon be out of tries, or over a rate.
        for (const sender of [member, newcomer(world)]) await submit(sender, form.custom_id, text);
      }
      for (const id of extremeIds(form.custom_id)) await submit(member, id, 'L'.repeat(10));
    }

    const member = newcomer(world);
    const run = async (line) => tryButtons(member, await member.run(line));
    for (const line of [
      `/keypad numbers:${ORDINARY_TEXTS.numbers} hand:left`,
      '/leaderboard',
      '/help',
      '/mydata erase',
      '/setup erase',
    ]) {
      await run(line);
    }
    for (const line of [
      '/debug',
      '/debug language:python',
      '/debug puzzle:knight language:java',
      '/daily',
      '/daily date:2027-01-04',
      '/practice kind:string',
      '/practice kind:break',
      '/practice kind:program',
    ]) {
      await tryForm(member, await run(line));
    }
    await tryButtons(member, await answer(world, member, await member.run('/practice kind:next')));
    await run('/practice kind:solve unit:bfs');
    await run('/practice kind:line unit:bfs');
    for (const unit of ['bfs', 'dp']) {
      const asker = newcomer(world);
      await tryButtons(asker, await answer(world, asker, await asker.run(`/practice kind:solve unit:${unit}`)));
    }
    const outputs = PROBES.map((probe) => solve(probe)).join('\n');
    for (const pasted of [outputs, outputs.toLowerCase()]) {
      const debugging = newcomer(world);
      await tryButtons(debugging, await debugging.fill(await debugging.run('/debug'), 0, pasted));
    }
    const coder = newcomer(world);
    const printing = 'function solution(word) { console.log(word); }';
    await tryButtons(coder, await judged(await coder.fill(await coder.run('/debug puzzle:pushes'), 0, printing)));
    const learner = newcomer(world);
    const lesson = await learner.run('/practice');
    for (let passed = 0; passed < 3; passed++) await learner.press(await answer(world, learner, lesson), 0);
    await tryButtons(learner, await answer(world, learner, lesson));
    const solver = newcomer(world);
    await tryButtons(solver, await answer(world, solver, dailyPosts(world.channel)[1]));
    await tryButtons(member, await member.press(dailyPosts(world.channel)[0], 0));

    const file = world.discord.upload(`${ONE_QUESTION}\nAnd now?,this,that,that`);
    for (const questions of ['rounds:30', `file:${file}`]) {
      // The same buttons take other paths in a quiz on a file.
      for (const name of tried) if (name.startsWith('quiz')) tried.delete(name);
      const channel = world.discord.addChannel(world.guild);
      const host = newcomer(world, channel);
      await host.run(`/quiz start ${questions} pace:host`);
      const round = await until(() => quizRounds(channel)[0]);
      await host.press(round, 1);
      await tryButtons(host, round);
      await host.forge(round, `quiz-close:${buttonsOf(round)[0].custom_id.split(':')[1]}:1`);
      await tryButtons(host, await until(() => quizResults(channel)[0]));
      await host.run('/quiz stop');
      const podium = await tryButtons(host, await until(() => podiums(channel)[0]));
      // Only a crowded quiz has this button.
      const custom_id = `quiz-standings:${buttonsOf(podium)[0].custom_id.split(':')[1]}:0:open`;
      await tryButtons(host, { ...podium, components: [{ type: 1, components: [{ type: 2, custom_id }] }] });
    }

    // The roster and the queue get a second page, and the clock brings a reminder, a summary and an own problem.
    for (let count = 0; count < 9; count++) {
      await newcomer(world).run('/group join');
      await member.run(`/setup problem title:p${count} answer:${count}`);
    }
    await run('/group status');
    await run('/group pass date:2027-01-07');
    await run(`/setup excuse member:${solver.id} from:today`);
    await run('/setup queue');
    await run('/setup pause from:2027-03-01 until:2027-03-05');
    await run('/setup cancel date:2027-01-04');
    await tryButtons(member, await member.press(await member.run('/help'), 4));
    await tryButtons(member, await member.press(await member.run('/help'), 3));
    await run(`/setup roster member:${solver.id}`);
    const fined = await run(`/setup fine member:${member.id} amount:500`);
    await run('/group status');
    await tryButtons(member, await member.press(fined, 0));
    await run('/setup roster');
    await member.run('/setup group catchup:true');
    const behind = newcomer(world);
    await behind.run('/group join');
    await world.pass('2027-01-07T08:30+09:00');
    await tryButtons(member, await until(() => reminders(world.channel)[0]));
    await world.pass('2027-01-07T09:01+09:00');
    await tryForm(member, await tryButtons(member, await until(() => dailyPosts(world.channel)[2])));
    await tryButtons(behind, await behind.run('/group status'));
    await world.pass('2027-01-12T09:01+09:00');
    await tryButtons(member, await until(() => summaries(world.channel)[0]));
    await setUpDaily(world, `${SEOUL_AT_NINE} days:daily kind:program`);
    await (await world.db()).deleteFrom('problems').execute();
    await world.pass('2027-01-13T09:01+09:00');
    const task = await until(() => dailyPosts(world.channel).find((post) => dateOf(post) === '2027-01-13'));
    const returning = newcomer(world);
    await answer(world, returning, task, false);
    await tryButtons(returning, await returning.run('/daily'));

    const routes = createCommands().flatMap(({ routes = [] }) => routes.map(({ name }) => name));
    expect([...tried].sort(), 'Bring a message with each new button into this test').toEqual(routes.sort());
    expect(world.processes[0].output).not.toContain('A handler failed');
  },
  TIME_LIMIT,
);

/** The id with each part in turn at each extreme, with a part too many, and with none. */
function extremeIds(id: string): string[] {
  const [name, ...parts] = id.split(':');
  const changed = [...parts, ''].flatMap((_, at) => EXTREME_ID_PARTS.map((part) => parts.toSpliced(at, 1, part)));
  return [[], ...changed].map((rest) => [name, ...rest].join(':').slice(0, 100));
}
