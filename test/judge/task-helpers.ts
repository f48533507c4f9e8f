import { judged, textOf } from '../support/member.js';
import { dailyPosts, SEOUL_AT_NINE, setUpDaily } from '../support/play.js';
import { until } from '../support/until.js';
import { emptyWorld } from '../support/world.js';

/** Today's challenge is the program of one unit, and a member has opened it. */
export async function withTask({ unit = 'greedy', days = 'daily', env = {} } = {}) {
  const world = await emptyWorld({ at: '2027-01-04T00:30Z' });
  await world.start(env);
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:program days:${days}`);
  await world.organiser().run('/setup post');
  const post = await until(() => dailyPosts(world.channel)[0]);
  const [{ question }] = await world.rows('challenges');
  const stored = { ...JSON.parse(question), unit };
  await (await world.db())
    .updateTable('challenges')
    .set({ question: JSON.stringify(stored) })
    .execute();
  const member = world.member('ana');
  const send = async (message, code: string) => textOf(await judged(await member.fill(message, 0, code)));
  return { world, post, stored, member, send, task: await member.press(post, 0) };
}
