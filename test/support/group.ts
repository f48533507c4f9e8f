import { parse } from 'csv-parse/sync';
import { buttonsOf, textOf } from './member.js';

const postsWith = (name) => (channel) =>
  channel.messages.filter(
    (message) => !message.interaction_metadata && buttonsOf(message)[0]?.custom_id.startsWith(`${name}:`),
  );

export const reminders = postsWith('remind');
export const summaries = postsWith('summary');

/** The members whom Discord would notify: those who are both mentioned and allowed. */
export const pingedBy = (message) =>
  (message.allowed_mentions.users ?? []).filter((id) => textOf(message).includes(`<@${id}>`));

/** What a status or a summary says of each listed member, such as "2 days short · fine 2,000". */
export const standingsOn = (message) =>
  Object.fromEntries(
    [...textOf(message).matchAll(/^[`*]([^`*\n]+)[`*] ((?:attended|\d+ days? short|fine|\d+일|벌금).*)$/gm)].map(
      ([, name, figures]) => [name, figures.replaceAll('**', '')],
    ),
  );

/** The attendance sheet, as each member's cells under their headings. */
export async function sheetOf(world, range = '') {
  const { data } = (await world.organiser().run(`/setup export ${range}`.trim())).files[0];
  return Object.fromEntries(parse(data, { bom: true, columns: true }).map((row) => [row.Member, row]));
}
