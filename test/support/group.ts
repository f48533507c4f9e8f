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

const DAYS = 'attended \\d+ days?|\\d+ days? short';
/** A name, and then a summary's days, the fine, and a status's second line with its marks and days. */
const STANDING = new RegExp(
  `^[\`*]([^\`*\\n]+)[\`*](?: (${DAYS}))?(?: ·)?(?: (fine \\*\\*[\\d,]+)\\*\\*)?$(?:\\n[^\\s\`*]+ (${DAYS})$)?`,
  'gm',
);

/** What a status or a summary says of each listed member, such as "2 days short · fine 2,000". */
export const standingsOn = (message) =>
  Object.fromEntries(
    [...textOf(message).matchAll(STANDING)]
      .map(([, name, days, fine, daysBelow]) => [
        name,
        [days ?? daysBelow, fine?.replace('**', '')].filter(Boolean).join(' · '),
      ])
      .filter(([, figures]) => figures),
  );

/** The attendance sheet, as each member's cells under their headings. */
export async function sheetOf(world, range = '') {
  const { data } = (await world.organiser().run(`/setup export ${range}`.trim())).files[0];
  return Object.fromEntries(parse(data, { bom: true, columns: true }).map((row) => [row.Member, row]));
}
