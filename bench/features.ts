import { KINDS } from '../src/course/kinds.js';
import { turnMissed } from '../src/features/daily/missed-message.js';
import { DAY, SECOND } from '../src/platform/time.js';
import { afterPastes, inputsAskedBy } from '../src/puzzle/diagnosis/diagnose.js';
import { type Explanation, runWith } from '../src/puzzle/diagnosis/explain.js';
import { PROBES } from '../src/puzzle/diagnosis/probes.js';
import { pick } from '../src/puzzle/random.js';
import { solve } from '../src/puzzle/solver.js';
import { buttonsOf } from '../test/support/member.js';
import { answer, dailyPosts, podiums, quizResults, quizRounds, setUpDaily, wrongString } from '../test/support/play.js';
import { until } from '../test/support/until.js';
import { inParallel, meanwhile, percentile, report, reportEach, spread, timed } from './measure.js';
import { seedHistory } from './seed.js';
import { keypadLine, keysOf, newcomer, random, startProgram, withServers } from './world.js';

const TIMES = 100;
const HARD_DAILY = 'time:9:00 timezone:UTC kind:string difficulty:hard';

/** A whole quiz in a channel of its own, with `players` answering every round. */
async function playedQuiz(stage, rounds: number, players: number) {
  const channel = stage.discord.addChannel(stage.guild);
  const members = Array.from({ length: players }, () => newcomer(stage, channel));
  await members[0].run(`/quiz start rounds:${rounds} difficulty:hard pace:host`);
  for (let round = 0; round < rounds; round++) {
    const message = await until(() => quizRounds(channel)[round]);
    await inParallel(players, 50, (index) => members[index].press(message, index % 2));
    await members[0].press(message, 'Close round');
    const result = await until(() => quizResults(channel)[round]);
    if (round + 1 < rounds) await members[0].press(result, 'Next round');
  }
  await until(() => stage.pass(SECOND).then(() => podiums(channel)[0]));
  return { members, result: quizResults(channel)[0], podium: podiums(channel)[0] };
}

/** Each file is downloaded, and then read by a new process, which the other replies must not wait for. */
async function fileQuizzes(stage) {
  const words = '문제 '.repeat(35);
  const rows = Array.from({ length: 100 }, (_, index) => `${index}. ${words},큐,스택,힙,트리,큐,${words}`);
  const file = stage.discord.upload(['문제,보기1,보기2,보기3,보기4,정답,해설', ...rows].join('\n'));
  const start = () => newcomer(stage, stage.discord.addChannel(stage.guild)).run(`/quiz start pace:host file:${file}`);
  const times = [];
  const starting = inParallel(TIMES, 1, async () => times.push(await timed(start)));
  const others = await meanwhile(starting, () => newcomer(stage).run(keypadLine()));
  report('/quiz start file:, 100 questions', spread(times));
  report('  /keypad meanwhile', spread(others), percentile(others, 0.99) < 50);
}

/** A newcomer to a server with a year of challenges has missed them all. */
async function missedYear(stage) {
  const guild = stage.discord.addGuild();
  const db = await stage.db();
  for (const table of ['servers', 'schedules']) {
    const [row] = await stage.rows(table);
    const channel = table === 'schedules' && { channel_id: guild.general.id };
    await db
      .insertInto(table)
      .values({ ...row, guild_id: guild.id, ...channel })
      .execute();
  }
  await seedHistory(stage, guild, 30, 365);
  const someone = () => newcomer(stage, guild.general);
  await reportEach(TIMES, {
    '/daily, with a year missed': () => someone().run('/daily'),
    'the missed list, any page': async (member = someone()) =>
      member.forge(await member.run('/daily'), turnMissed.id(Math.floor(random() * 70), 'next')),
  });
}

function checkedKeypad(count: number) {
  const keys = keysOf(count);
  return `/keypad numbers:${keys} hand:left answer:${wrongString(solve({ keys, hand: 'left' }), count - 1)}`;
}

/** Every command and button that the other benchmarks leave out, on its smallest and largest input. */
export function features(scale: number) {
  return withServers(1, { at: '2027-01-07T09:30Z' }, async (stage) => {
    await startProgram(stage);
    const someone = (channel?) => newcomer(stage, channel, { permissions: 8n, locale: pick(['ko', 'en-US'], random) });
    const run = (line: string | (() => string)) => () => someone().run(typeof line === 'string' ? line : line());
    const press = (message, button, channel?) => () => someone(channel).press(message, button);
    /** Times only the last step. */
    const after =
      (line: string, then, makeChannel = () => stage.channel) =>
      async () => {
        const member = someone(makeChannel());
        return then(member, await member.run(line));
      };
    const newChannel = () => stage.discord.addChannel(stage.guild);
    const outputs = (mistakes: Explanation, inputs = PROBES) =>
      inputs.map((input) => runWith(mistakes, input).output).join('\n');
    const verdict = (...mistakes) => after('/debug', (member, probes) => member.fill(probes, 0, outputs(mistakes)));
    // It first shows late in the probes, so that many candidates get that far.
    const wrongEntry = { family: 'entry', from: 1, to: 0, distance: 3, when: {} } as const;
    const asked = inputsAskedBy(afterPastes((input) => runWith([wrongEntry], input), 1).diagnosis);

    await setUpDaily(stage, HARD_DAILY);
    await someone().run('/setup post');
    await until(() => dailyPosts(stage.channel)[0]);
    await stage.pass(DAY);
    const today = await until(() => dailyPosts(stage.channel)[1]);
    const [short, long] = [await someone().run(keypadLine(2)), await someone().run(keypadLine(1000))];
    const quiz = await playedQuiz(stage, 30, 500 * scale);
    const quizChannel = quiz.members[0].channel;

    const acts = {
      '/keypad, 1 key': run(() => keypadLine(1)),
      '/keypad, 1,000 keys': run(() => keypadLine(1000)),
      '/keypad, 1,000 keys pasted as code': run(
        () => `/keypad numbers:solution(new int[]{${keysOf(1000).join(' ， ')}}, "left"); hand:left`,
      ),
      '/keypad, 6,000 characters refused': run(`/keypad numbers:${'a ['.repeat(2000)} hand:left`),
      '/keypad answer:, 1 key': run(() => checkedKeypad(1)),
      '/keypad answer:, 1,000 keys': run(() => checkedKeypad(1000)),
      'step, 2 keys': press(short, '◀'),
      'step, 1,000 keys': press(long, '⏭'),
      'text file, 1,000 keys': press(long, 7),
      '/help': run('/help'),
      '/debug language:java': run('/debug language:java'),
      'verdict, one table entry': verdict(wrongEntry),
      'verdict, its second paste': after('/debug', async (member, probes) =>
        member.fill(await member.fill(probes, 0, outputs([wrongEntry])), 0, outputs([wrongEntry], asked)),
      ),
      'verdict, a right solution': verdict(),
      'verdict, three mistakes': verdict('euclidean', 'zeroOnTop', 'stillAfterSide'),
      'verdict, nothing fits': verdict('rowsOnly', 'zeroOnTop', 'stillAfterTie', 'startOn46', 'zeroGoesRight'),
      '/practice, easy': run('/practice'),
      '/practice, hard': run(() => `/practice kind:${pick(KINDS, random)} difficulty:hard`),
      'practice answer, 300 keys': after('/practice kind:string difficulty:hard', (member, shown) =>
        answer(stage, member, shown, false),
      ),
      'practice Skip': after('/practice', (member, shown) =>
        member.press(
          shown,
          buttonsOf(shown).findIndex(({ label }) => /^(Skip|건너뛰기)$/.test(label)),
        ),
      ),
      '/daily': run('/daily'),
      'daily form': press(today, 0),
      'daily answer, 300 keys': () => answer(stage, someone(), today),
      'daily share': after('/daily', async (member, shown) => member.press(await answer(stage, member, shown), 0)),
      'past daily, answered': after('/daily date:yesterday', (member, shown) => answer(stage, member, shown)),
      '/leaderboard board:quiz': run('/leaderboard board:quiz'),
      '/stats, a newcomer': run('/stats'),
      '/mydata export, a newcomer': run('/mydata export'),
      '/setup daily': () => setUpDaily(stage, HARD_DAILY),
      '/setup status, post, pause, resume, language': run(
        () => `/setup ${pick(['status', 'post', 'pause', 'resume', 'language language:en'], random)}`,
      ),
      '/setup export, 2 days': run('/setup export'),
      [`quiz review, 30 rounds of ${quiz.members.length}`]: () => pick(quiz.members, random).press(quiz.podium, 0),
      'quiz trace': press(quiz.result, 'Show the trace', quizChannel),
      '/quiz start': () => someone(newChannel()).run('/quiz start rounds:30 difficulty:hard pace:host'),
      '/quiz stop': after('/quiz start', (member) => member.run('/quiz stop'), newChannel),
    };
    for (const [name, act] of Object.entries(acts)) {
      const times = [];
      while (times.length < TIMES) times.push(await timed(act));
      // Every verdict must be in time, the first after a start too.
      report(name, spread(times), percentile(times, name.startsWith('verdict') ? 1 : 0.99) < 50);
    }

    await until(async () => (await stage.rows('outbox')).length === 0, 60_000);
    const pictures = [];
    const drawing = inParallel(TIMES, 1, async (index) =>
      pictures.push(await timed(press(index % 2 ? long : short, 4))),
    );
    const others = await meanwhile(drawing, run(keypadLine));
    report('Picture, the first included', spread(pictures));
    report('  /keypad meanwhile', spread(others), percentile(others, 0.99) < 50);

    await fileQuizzes(stage);
    await missedYear(stage);
  });
}
