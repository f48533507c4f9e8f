import { DAY, HOUR, SECOND } from '../../src/platform/time.js';
import { answer, dailyPosts, quizRounds, SEOUL_AT_NINE, setUpDaily } from './play.js';

export const BUSY_FROM = '2027-01-04T08:00+09:00';

/** Uses every feature, so that every table has rows. It leaves a challenge and a quiz open, a thread waiting and a problem queued. */
export async function useEverything(world) {
  const members = ['민수', 'ann'].map((name) => world.member(name));
  await setUpDaily(world, `${SEOUL_AT_NINE} unit:bfs thread:true role:${world.discord.newId()}`);
  world.discord.rest.inject({ on: /threads$/, status: 403, code: 50013, times: Infinity });
  await world.organiser().run('/setup group goal:3 passes:2 fine:1000 reminder:2');
  await world.organiser().run('/setup problem title:A+B link:https://example.org/1000 answer:3 date:2027-12-01');
  await world.organiser().run('/setup pause from:2028-12-20 until:2028-12-27');
  for (const member of members) {
    await member.run('/group join');
    await member.run('/group pass date:2027-01-08');
    await world.organiser().run(`/setup excuse member:${member.id} from:2027-01-11`);
    await world.organiser().run(`/setup fine member:${member.id} amount:2000 note:지각`);
    await world.organiser().run(`/setup paid member:${member.id} amount:500`);
  }
  await world.pass(HOUR);
  await answer(world, members[0], dailyPosts(world.channel).at(-1));
  await world.pass(DAY);
  for (const member of members) await answer(world, member, dailyPosts(world.channel).at(-1), member === members[0]);
  await answer(world, members[1], await members[1].run('/daily date:2027-01-04'));
  for (const member of members) await answer(world, member, await member.run('/practice'));
  const elsewhere = world.discord.addChannel(world.guild);
  const author = world.discord.member('민수', elsewhere, { user: members[0].user });
  await author.run(`/quiz start file:${world.discord.upload('문제,보기1,보기2,정답\nBFS가 쓰는 것은?,큐,스택,큐')}`);
  await world.bot.settle();
  await author.press(quizRounds(elsewhere)[0], 'A');
  await author.run('/quiz stop');
  for (const isLeftOpen of [false, true]) {
    await members[0].run('/quiz start rounds:1 seconds:30 unit:rule kind:next');
    await world.bot.settle();
    for (const member of members) await answer(world, member, quizRounds(world.channel).at(-1));
    for (const wait of isLeftOpen ? [] : [33, 15]) await world.pass(wait * SECOND);
  }
  return members;
}
