import { firstFound, seededRandom } from '../../src/puzzle/random.js';
import { blindTry } from '../../src/questions/break.js';
import { isRight, questionFor } from '../../src/questions/judge.js';
import { parseBreak } from '../../src/questions/parse-break.js';
import { OWN_TASK } from '../../src/views/questions/answering.js';
import { buttonsOf, textOf } from './member.js';

// Playing the daily challenge and quizzes. The right answers are read from the database.

/** A command that needs no set-up. Its answer is LRL. */
export const KEYPAD = '/keypad numbers:1,3,4 hand:right';

export const SEOUL_AT_NINE = 'time:9:00 timezone:Asia/Seoul';

/** With no kind or unit among the options, it sets up `mixed`, whose first question is typed. */
export function setUpDaily(world, options = SEOUL_AT_NINE, channel = world.channel) {
  const kind = /kind:|unit:/.test(options) ? '' : ' kind:mixed';
  return world.organiser(channel).run(`/setup daily channel:${channel.id} ${options}${kind}`);
}

const firstId = (message) => buttonsOf(message)[0]?.custom_id ?? '';
const postedAs = (channel, isWanted) =>
  channel.messages.filter((message) => !message.interaction_metadata && isWanted(message));
const hasButton = (name) => (message) => buttonsOf(message).some(({ custom_id }) => custom_id.startsWith(`${name}:`));

export const dailyPosts = (channel) => postedAs(channel, hasButton('daily'));
export const quizRounds = (channel) => postedAs(channel, hasButton('quiz'));
export const quizResults = (channel) => postedAs(channel, hasButton('quiz-trace'));
export const podiums = (channel) => postedAs(channel, hasButton('quiz-again'));

export const dateOf = (post) => firstId(post).split(':')[1];
/** The dates of the solutions that a post offers. */
export const solutionsOn = (post) =>
  buttonsOf(post).flatMap(({ custom_id }) => /(?<=^solution:)[\d-]+/.exec(custom_id) ?? []);
export const postedDates = (channel) => dailyPosts(channel).map(dateOf);

/** The deadline that a message shows, in milliseconds. */
export const deadlineOf = (message) => Number(/<t:(\d+):/.exec(textOf(message))[1]) * 1000;

export async function questionOn(world, message) {
  const [name, id, round] = firstId(message).split(':');
  const guild_id = world.discord.channels.get(message.channel_id)?.guildId;
  const [table, where] = {
    quiz: ['quiz_rounds', { quiz_id: id, round: Number(round) }],
    practice: ['practice_questions', { id }],
  }[name] ?? ['challenges', { guild_id, date: id }];
  return JSON.parse((await world.rows(table, where))[0].question);
}

/** The right string with one press flipped. */
export function wrongString(answer: string, at = 0) {
  return [...answer].with(at, answer[at] === 'L' ? 'R' : 'L').join('');
}

/** A blind try at a `break` question that the rule allows. */
export function allowedTry(question, random) {
  return firstFound(() => parseBreak(question, blindTry(question, random)).value);
}

/** A wrong answer that can be read. `question` is the member's own. */
export function wrongAnswer(question) {
  if (question.choices.length > 0) return question.choices.find((choice) => choice !== question.answer);
  if (question.kind === 'break') {
    const random = seededRandom(1);
    return Array.from({ length: 40 }, () => allowedTry(question, random)).find((tried) => !isRight(question, tried));
  }
  return /^\d/.test(question.answer) ? String(BigInt(question.answer) + 1n) : wrongString(question.answer);
}

/** Answers the question on a message, whether by a choice or by the form. A task on a post is fetched first. */
export async function answer(world, member, message, rightly = true) {
  const question = questionFor(await questionOn(world, message), member.id);
  if (question.choices.length === 0) {
    const shown = firstId(message).endsWith(`:${OWN_TASK}`) ? await member.press(message, 0) : message;
    return member.fill(shown, 0, rightly ? question.answer : wrongAnswer(question));
  }
  return member.press(
    message,
    question.choices.findIndex((choice) => (choice === question.answer) === rightly),
  );
}

/** Deletes a message as a moderator would. Discord still remembers its nonce. */
export function deleteMessage(channel, message) {
  channel.messages = channel.messages.filter((other) => other !== message);
  channel.deleted = [...(channel.deleted ?? []), message];
}
