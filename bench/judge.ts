// Submits programs through /debug, and checks each verdict against what python3 and node do.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { shuffled } from '../src/puzzle/random.js';
import { judged, textOf } from '../test/support/member.js';
import { mutantsOf, programsIn, runNatively, settled } from './judge-programs.js';
import { meanwhile, median, memoryOf, percentile, report, spread } from './measure.js';
import { keypadLine, newcomer, random, startProgram, withServers } from './world.js';

const MUTANTS_OF_EACH = 2;
const CROWD = 60;
const STARTS = 7;
/** Discord lets a reply be edited for this long. */
const PATIENCE = 15 * 60_000;

const note = (text: string) => console.log(`         ${text}`);
const withTruth = (programs, truth: string) => programs.filter((program) => program.truth === truth);

function gather(published: string | undefined, folder: string) {
  const settle = (programs) => programs.map((program) => settled(program, folder));
  const own = settle(programsIn('bench/programs', 'model-written'));
  const others = settle(published ? programsIn(published, 'published') : []);
  const mutants = settle(withTruth(others, 'right').flatMap((program) => mutantsOf(program, MUTANTS_OF_EACH)));
  for (const [source, programs] of Object.entries({ 'Model-written': own, Published: others, Mutants: mutants })) {
    const counts = ['right', 'wrong', 'hung'].map((truth) => `${withTruth(programs, truth).length} ${truth}`);
    report(`${source}, run natively`, counts.join(', '));
  }
  // A mutant that is still right would only count its original twice.
  const programs = [...own, ...others, ...withTruth(mutants, 'wrong')].filter(({ truth }) => truth !== 'hung');
  for (const { label, passed } of programs.filter(({ isCutShort }) => isCutShort)) {
    note(`${label} had time for only ${passed} inputs`);
  }
  return programs;
}

/** Each program comes from a new member, so that no rate limit applies. */
async function submit(stage, program) {
  const member = newcomer(stage);
  const form = await member.press(await member.run(`/debug puzzle:${program.puzzle.name}`), 0);
  const verdict = await judged(await member.submit(form, program.code), PATIENCE);
  const { sentAt, answeredAt } = verdict.exchange;
  return { ...program, text: textOf(verdict), files: verdict.files, time: answeredAt - sentAt };
}

/** The verdict's first call, or a script's input, as it is shown and as the lines of an input. */
function failingInputOf({ text, files, style, signature, puzzle }) {
  const attached = files.find(({ name }) => name.endsWith('.txt'))?.data.toString();
  if (style === 'script') {
    const shown = attached ?? /^Input: (.*)/m.exec(text)?.[1];
    return shown && { shown, lines: attached?.trim().split('\n') ?? shown.replaceAll('`', '').split(' / ') };
  }
  const call = new RegExp(`${signature.name}\\(([\\d"[].*?)\\)`).exec(attached ?? text);
  if (!call) return undefined;
  const values = JSON.parse(`[${call[1]}]`);
  const lines = puzzle.fields.map(() => '-');
  for (const [at, { line, type }] of signature.parameters.entries()) {
    lines[line] = [values[at]].flat().join(type === 'texts' ? ' ' : '') || '-';
  }
  return { shown: call[0], lines };
}

/** A call that really fails proves a program wrong, even if it passed all of the benchmark's inputs. */
function checked(result, folder: string) {
  const input = failingInputOf(result);
  const isLegal = input && result.puzzle.accepts(input.lines);
  const reallyFails = isLegal && runNatively(result, [input.lines], folder).failure !== undefined;
  if (reallyFails && result.truth === 'right') note(`${result.label} is wrong: only the judge found it`);
  return { ...result, call: input?.shown, reallyFails, truth: reallyFails ? 'wrong' : result.truth };
}

function list(results) {
  for (const { label, text, failure, time } of results) {
    const verdict = text.replaceAll('\n', ' ').slice(0, 200);
    note(`${label}, ${time.toFixed(0)} ms: ${verdict}${failure ? ` (natively: ${failure})` : ''}`);
  }
}

function reportAccuracy(wrong, right) {
  const caught = wrong.filter(({ reallyFails }) => reallyFails);
  const share = caught.length / wrong.length;
  const figure = `${caught.length} of ${wrong.length} = ${(100 * share).toFixed(1)}%`;
  report('Wrong programs given a call that really fails', figure, share >= 0.95);
  for (const source of new Set(wrong.map(({ source }) => source))) {
    const count = (results) => results.filter((result) => result.source === source).length;
    report(`  ${source}`, `${count(caught)} of ${count(wrong)}`);
  }
  list(wrong.filter(({ reallyFails }) => !reallyFails));
  const lengths = caught.map(({ call }) => call.length);
  report('Characters in the failing call', `median ${median(lengths)}, longest ${Math.max(...lengths)}`);

  const [blamed, cleared] = ['❌', '✅'].map((mark) => right.filter(({ text }) => text.includes(mark)));
  const neither = right.filter(({ text }) => !/❌|✅/.test(text));
  const counts = `${blamed.length} blamed, ${cleared.length} cleared, ${neither.length} neither`;
  report('Right programs', counts, blamed.length === 0);
  list([...blamed, ...neither]);
}

function reportTimes(name: string, results, goalForMedian: number, goalForP99: number) {
  const times = results.map(({ time }) => time);
  const isMet = median(times) <= goalForMedian && percentile(times, 0.99) <= goalForP99;
  report(`From form to verdict, ${name}`, spread(times), isMet);
  const inPython = results.filter(({ isPython }) => isPython);
  report('  those in JavaScript', spread(results.filter(({ isPython }) => !isPython).map(({ time }) => time)));
  report('  those in Python', spread(inPython.map(({ time }) => time)));
  report('  the same in python3, on like cases, unshrunk', spread(inPython.map(({ nativeTime }) => nativeTime)));
  for (const { label, time } of results.toSorted((a, b) => b.time - a.time).slice(0, 3)) {
    note(`${time.toFixed(0)} ms: ${label}`);
  }
}

/** The most megabytes that any living descendant of a process has had resident. */
function peakBelow(pid: number | string): number {
  try {
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    );
    const peakOf = (child) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child}/status`, 'utf8'))?.[1] ?? 0);
    return Math.max(0, ...children.flatMap((child) => [peakOf(child) / 1024, peakBelow(child)]));
  } catch {
    // The process ended while it was being read.
    return 0;
  }
}

async function oneAtATime(stage, bot, programs) {
  const results = [];
  for (const program of programs) {
    let peak = 0;
    const watch = setInterval(() => {
      peak = Math.max(peak, peakBelow(bot.child.pid));
    }, 20);
    const result = await submit(stage, program);
    clearInterval(watch);
    results.push({ ...result, peak });
  }
  return results;
}

function reportPeaks(results) {
  const { peak, label } = results.toSorted((a, b) => b.peak - a.peak)[0];
  const usual = median(results.map(({ peak }) => peak));
  const figure = `median ${usual.toFixed(0)} MB, most ${peak.toFixed(0)} MB (${label})`;
  report('Peak memory of a run’s process', figure, peak > 0 && peak < 400);
}

async function crowd(stage, programs) {
  const submissions = shuffled(programs, random)
    .slice(0, CROWD)
    .map((program, index) => sleep((index * 60_000) / CROWD).then(() => submit(stage, program)));
  const all = Promise.all(submissions);
  const times = await meanwhile(all, () => newcomer(stage).run(keypadLine()));
  const results = await all;
  const without = results.filter(({ text }) => !/^\W*(✅|❌|⚠️)/.test(text) || /could not finish/.test(text));
  const figure = `${results.length - without.length} verdicts; ${spread(results.map(({ time }) => time))}`;
  report(`${results.length} members submit within a minute`, figure, without.length === 0);
  list(without);
  report('  /keypad meanwhile', spread(times), percentile(times, 0.99) < 50);
}

/** The two settings take turns, so that a change in the machine's load touches both. */
async function atRest(stage) {
  const runs = { on: [], off: [] };
  await (await startProgram(stage)).kill('SIGTERM');
  for (let round = 0; round < STARTS; round++) {
    for (const [RUN_CODE, figures] of Object.entries(runs)) {
      const startedAt = performance.now();
      const bot = await startProgram(stage, { RUN_CODE });
      const start = performance.now() - startedAt;
      await sleep(1000);
      figures.push({ start, memory: memoryOf(bot) });
      await bot.kill('SIGTERM');
    }
  }
  const both = (name: string) => Object.values(runs).map((figures) => median(figures.map((run) => run[name])));
  const [[large, small], [slow, quick]] = [both('memory'), both('start')];
  report('Memory at rest, RUN_CODE on and off', `${large.toFixed(1)} and ${small.toFixed(1)} MB`, large - small <= 3);
  const figure = `${slow.toFixed(0)} and ${quick.toFixed(0)} ms (10% is noise)`;
  report('Start, RUN_CODE on and off', figure, slow <= 1.1 * quick);
}

/** `published` is a folder of other people's programs, laid out as bench/programs is. They are run natively, so read them first. */
export async function judge(published?: string) {
  const folder = mkdtempSync(join(tmpdir(), 'keypad-bench-'));
  try {
    const programs = gather(published, folder);
    await withServers(1, {}, async (stage) => {
      await atRest(stage);
      const bot = await startProgram(stage);
      const results = (await oneAtATime(stage, bot, programs)).map((result) => checked(result, folder));
      const [wrong, right] = [withTruth(results, 'wrong'), withTruth(results, 'right')];
      reportAccuracy(wrong, right);
      reportTimes('wrong programs', wrong, 1000, 3000);
      reportTimes('right programs', right, 5000, 5000);
      reportPeaks(results);
      report('Load over the last five minutes', loadavg()[1].toFixed(1));
      await crowd(stage, programs);
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
