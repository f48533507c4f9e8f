import { SECOND } from '../../src/platform/time.js';
import { quizRounds } from './play.js';
import { startWorld } from './world.js';

export async function startedQuiz(options = '') {
  const world = await startWorld({ at: '2027-01-04T10:00Z' });
  const host = world.member('host');
  const reply = await host.run(`/quiz start ${options}`);
  await world.bot.settle();
  return { world, host, reply, round: () => quizRounds(world.channel).at(-1) };
}

/** Lets a 30-second round close, and the break after it pass. */
export async function finishRound(world) {
  await world.pass(33 * SECOND);
  await world.pass(15 * SECOND);
}

/** A sheet of questions under its header, as CSV. */
export function csvOf(rows: string[][]) {
  const header = ['Question', 'A', 'B', 'C', 'D', 'Answer', 'Seconds', 'Explanation'];
  return [header, ...rows].map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(',')).join('\r\n');
}

export async function fileWorld() {
  const world = await startWorld({ at: '2027-01-04T10:00Z' });
  const host = world.member('host');
  const start = (content, options = '') => host.run(`/quiz start file:${world.discord.upload(content)} ${options}`);
  return { world, host, start };
}

export async function startedFileQuiz(content, options = '') {
  const { world, host, start } = await fileWorld();
  const reply = await start(content, options);
  await world.bot.settle();
  return { world, host, reply, round: () => quizRounds(world.channel).at(-1) };
}
