import { withSchedule } from '../src/features/daily/required-schedule.js';
import { join, remove, rosterSize } from '../src/features/group/roster.js';
import { rosterText } from '../src/i18n/roster.js';
import { type Handlers, subcommand } from '../src/platform/interactions/command.js';
import { choice } from '../src/platform/interactions/definition.js';
import { choiceOption, required, userOption } from '../src/platform/interactions/options.js';
import { privateReply } from '../src/platform/interactions/reply.js';
import { quoted, small } from '../src/platform/messages/markdown.js';
import { plain } from '../src/platform/messages/message.js';
import { personOrRefuse } from './setup-group.js';

export const rosterSubcommands = {
  roster: subcommand('Add or remove a member', '명단에 멤버를 넣거나 빼요', {
    member: required(userOption('Who', '대상 멤버')),
    action: required(
      choiceOption('Add or remove', '추가 또는 제외', [
        choice('add', 'add', '추가'),
        choice('remove', 'remove', '제외'),
      ]),
    ),
  }),
};

export const rosterHandlers: Handlers<typeof rosterSubcommands> = {
  roster: (request, { db }, { member: id, action }) =>
    withSchedule(db, request, async (tx, schedule) => {
      const text = rosterText[request.language];
      const member = personOrRefuse(request, id);
      const name = quoted(member.userName);
      let outcome: string;
      if (action === 'add') {
        const { since, wasOn } = await join(tx, schedule, member, request.now);
        outcome = (wasOn ? text.alreadyOn : text.added)(name, since);
      } else {
        const removed = await remove(tx, schedule.guild_id, [id], request.now);
        outcome = removed.length > 0 ? text.removed(name) : text.notOn(name);
      }
      return privateReply(plain([outcome, small(text.size(await rosterSize(tx, schedule.guild_id)))]));
    }),
};
