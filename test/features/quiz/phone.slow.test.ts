import { expect, test } from 'vitest';
import { USUAL_KINDS } from '../../../src/course/kinds.js';
import { DAY, SECOND } from '../../../src/platform/time.js';
import { buttonsOf } from '../../support/member.js';
import { heightOf, SCREEN } from '../../support/phone.js';
import { answer, dailyPosts, podiums, quizResults, quizRounds, setUpDaily } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

const pressAction = (member, message, prefix: string) =>
  member.forge(message, buttonsOf(message).find(({ custom_id }) => custom_id.startsWith(prefix)).custom_id);

test.each(['en-US', 'ko'])(
  'in %s, every message of a quiz, its board and the stats fits a phone, with many players and the longest names',
  async (locale) => {
    const world = await startWorld({ at: '2027-01-04T10:00Z' });
    const players = Array.from({ length: 12 }, (_, index) =>
      world.member((index % 4 === 1 ? '긴' : 'w').repeat(32), { locale }),
    );
    const [host] = players;
    const seen = [];
    const see = (name: string, message) => seen.push([name, structuredClone({ components: message.components })]);
    const latest = (messagesIn) => world.bot.settle().then(() => messagesIn(world.channel).at(-1));

    await host.run('/quiz start rounds:30 seconds:300');
    for (const number of USUAL_KINDS.keys()) {
      if (number > 0) await world.pass(15 * SECOND);
      const round = await latest(quizRounds);
      see(`round ${number}`, round);
      await world.pass(200 * SECOND);
      for (const player of players) await answer(world, player, round, player !== host);
      await pressAction(host, round, 'quiz-close');
      see(`result ${number}`, await latest(quizResults));
    }
    await host.run('/quiz stop');
    const podium = await latest(podiums);
    see('final standings', podium);
    see('all standings', await pressAction(host, podium, 'quiz-standings'));
    const review = await pressAction(host, podium, 'quiz-review');
    for (const number of USUAL_KINDS.keys())
      see(`review ${number}`, number > 0 ? await host.press(review, '▶') : review);
    see('board', await players[1].run('/leaderboard'));
    await setUpDaily(world);
    for (let day = 0; day < 30; day++) {
      await world.pass(DAY);
      if (day % 3 < 2) await answer(world, players[1], dailyPosts(world.channel).at(-1), day % 3 === 0);
    }
    see('stats', await players[1].run('/stats'));

    expect(seen.map(([name, message]) => [name, heightOf(message)]).filter(([, height]) => height > SCREEN)).toEqual(
      [],
    );
  },
);
