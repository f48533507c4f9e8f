import { COURSE_LANGUAGES } from '../src/course/code-languages.js';
import { LESSONS } from '../src/course/lessons.js';
import { puzzleOf, UNITS, unitsWith } from '../src/course/units.js';
import { DAY } from '../src/platform/time.js';
import { pick } from '../src/puzzle/random.js';
import { showHint, showSecondPage, showWorkedSolution } from '../src/views/questions/help-buttons.js';
import { buttonsOf } from '../test/support/member.js';
import { answer, dailyPosts, setUpDaily } from '../test/support/play.js';
import { until } from '../test/support/until.js';
import { reportEach } from './measure.js';
import { newcomer, random, startProgram, withServers } from './world.js';

const TIMES = 100;

/** The course's commands and buttons through the gateway, on any puzzle. */
export function course(scale: number) {
  return withServers(1, { at: '2027-01-07T09:30Z' }, async (stage) => {
    await startProgram(stage);
    const someone = (channel = stage.channel) => newcomer(stage, channel, { locale: pick(['ko', 'en-US'], random) });
    const pressNamed = (member, message, name: RegExp) =>
      member.forge(message, buttonsOf(message).find(({ custom_id }) => name.test(custom_id ?? '')).custom_id);
    const asking = (kind, difficulty = pick(['easy', 'hard'], random), unit = pick(unitsWith(kind), random)) =>
      `/practice kind:${kind} difficulty:${difficulty} unit:${unit}`;
    const missing = async (line: string, member = someone()) => answer(stage, member, await member.run(line), false);

    // The unit's fifth lesson is the largest task, and its fourth has a solution by then.
    await setUpDaily(stage, 'time:9:00 timezone:UTC unit:review');
    await stage.organiser().run('/setup post');
    for (let day = 0; day < 4; day++) {
      await until(() => dailyPosts(stage.channel)[day]);
      await stage.pass(DAY);
    }
    const task = await until(() => dailyPosts(stage.channel)[4]);
    const help = await someone().run('/help');

    const acts = {};
    for (const kind of ['solve', 'break', 'line', 'program']) {
      acts[`/practice kind:${kind}`] = () => someone().run(asking(kind));
      acts[`  a wrong answer to ${kind}`] = () => missing(asking(kind));
    }
    for (const unit of unitsWith('program')) {
      acts[`  a wrong answer to ${unit}’s task`] = () => missing(asking('program', 'hard', unit));
    }
    const anyPuzzle = () => puzzleOf(pick(unitsWith('program'), random)).name;
    const anyLanguage = () => pick([undefined, ...COURSE_LANGUAGES], random);
    const withSecondPage = LESSONS.filter(({ hasSecondPage }) => hasSecondPage);
    const helpWith = async (id: string, member = someone()) => member.forge(await member.run('/practice'), id);
    await reportEach(TIMES * scale, {
      ...acts,
      'a break input past its limit': async (member = someone()) =>
        member.fill(await member.run(asking('break')), 0, '7'.repeat(1000)),
      '/practice unit:': () => someone().run(`/practice unit:${pick(UNITS, random)}`),
      'the next lesson': async (member = someone()) =>
        pressNamed(member, await answer(stage, member, await member.run('/practice')), /^practice-next:/),
      'the daily task, 100,000 digits': () => someone().press(task, 0),
      '  a wrong answer to it': () => answer(stage, someone(), task, false),
      '  /daily after that': async (member = someone()) => {
        await answer(stage, member, task, false);
        return member.run('/daily');
      },
      '  the right one': () => answer(stage, someone(), task),
      Rule: () => pressNamed(someone(), task, /rule:/),
      Solution: () => pressNamed(someone(), task, /^solution:/),
      'More, of any lesson': () => helpWith(showSecondPage.id(pick(withSecondPage, random).name, anyLanguage())),
      'a hint, of any task': () => helpWith(showHint.id(anyPuzzle(), pick([1, 2, 3], random), anyLanguage())),
      'Solution, of any task': () => helpWith(showWorkedSolution.id(anyPuzzle(), anyLanguage())),
      'Whole program': async (member = someone()) =>
        pressNamed(member, await member.run(asking('line')), /^whole-program:/),
      'a page of /help': () => someone().press(help, 1 + Math.floor(random() * 4)),
      '/quiz start unit:, 30 rounds': () =>
        someone(stage.discord.addChannel(stage.guild)).run(
          `/quiz start unit:${pick(UNITS, random)} rounds:30 difficulty:hard pace:host`,
        ),
    });
    const picture = async (unit: string, member = someone()) =>
      pressNamed(member, await missing(asking('solve', 'hard', unit), member), /^puzzle-picture:/);
    await reportEach(
      TIMES,
      { 'Picture of BFS or DP, the first included': () => picture(pick(['bfs', 'dp'], random)) },
      250,
    );
  });
}
