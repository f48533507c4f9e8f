import { scheduleOrRefuse, withSchedule } from '../src/features/daily/required-schedule.js';
import { addToRoster, clearRoster, removeFromRoster, turnRoster } from '../src/features/group/actions.js';
import { join, remove, rosterSize } from '../src/features/group/roster.js';
import { clearQuestion, memberMessage, rosterMessage } from '../src/features/group/roster-messages.js';
import { rosterText } from '../src/i18n/roster.js';
import type { Db } from '../src/platform/db/schema.js';
import { type Handlers, on, type Route, subcommand } from '../src/platform/interactions/command.js';
import { choice } from '../src/platform/interactions/definition.js';
import { choiceOption, userOption } from '../src/platform/interactions/options.js';
import { ownReply, privateReply } from '../src/platform/interactions/reply.js';
import type { Member, Request } from '../src/platform/interactions/request.js';
import { quoted, small } from '../src/platform/messages/markdown.js';
import { type Message, plain } from '../src/platform/messages/message.js';
import { listedName } from '../src/records/names.js';
import { personOrRefuse } from './setup-group.js';
import { forOrganisers } from './setup-guards.js';

export const rosterSubcommands = {
  roster: subcommand('List the roster, or add or remove members', '명단을 보거나 멤버를 넣고 빼요', {
    member: userOption('Who. Default: list everyone', '대상 멤버. 비우면 명단 전체를 보여 줘요'),
    action: choiceOption('Add or remove', '추가 또는 제외', [
      choice('add', 'add', '추가'),
      choice('remove', 'remove', '제외'),
    ]),
  }),
};

function change(db: Db, request: Request, member: Member, action: 'add' | 'remove'): Promise<Message> {
  return withSchedule(db, request, async (tx, schedule) => {
    const text = rosterText[request.language];
    const name = quoted(member.userName);
    let outcome: string;
    if (action === 'add') {
      const { since, wasOn } = await join(tx, schedule, member, request.now);
      outcome = (wasOn ? text.alreadyOn : text.added)(name, since);
    } else {
      const { removed, changes } = await remove(tx, schedule, request, member.userId);
      outcome = [removed.length > 0 ? text.removed(name) : text.notOn(name), ...changes].join('\n');
    }
    return plain([outcome, small(text.size(await rosterSize(tx, schedule.guild_id)))]);
  });
}

export const rosterHandlers: Handlers<typeof rosterSubcommands> = {
  async roster(request, { db }, { member: id, action }) {
    const { language } = request;
    const schedule = await scheduleOrRefuse(db, request);
    if (!id) {
      const hint = action === 'add' ? rosterText[language].addWhom : undefined;
      return privateReply(await rosterMessage(db, schedule.guild_id, language, 0, hint));
    }
    const member = personOrRefuse(request, id);
    return privateReply(
      await (action ? change(db, request, member, action) : memberMessage(db, schedule, request, member)),
    );
  },
};

export const rosterRoutes: Route[] = [
  on(turnRoster, async (request, { db }, [page]) => {
    const { guild_id } = await scheduleOrRefuse(db, request);
    return ownReply(request, await rosterMessage(db, guild_id, request.language, page));
  }),

  on(addToRoster, async (request, { db }, [userId, ...name]) =>
    ownReply(request, await change(db, request, { userId, userName: name.join(':') }, 'add')),
  ),

  on(removeFromRoster, (request, { db }, [userId, page]) =>
    withSchedule(db, request, async (tx, schedule) => {
      const text = rosterText[request.language];
      const { removed, changes } = await remove(tx, schedule, request, userId);
      const outcome = [removed[0] ? text.removed(listedName(removed[0].name)) : text.alreadyOff, ...changes].join('\n');
      return ownReply(request, await rosterMessage(tx, schedule.guild_id, request.language, page, outcome));
    }),
  ),

  on(clearRoster, (request, { db }, [agreed]) =>
    withSchedule(db, request, async (tx, schedule) => {
      const { language } = request;
      const { guild_id } = schedule;
      const size = await rosterSize(tx, guild_id);
      if (size === 0) return ownReply(request, await rosterMessage(tx, guild_id, language, 0));
      if (size !== agreed) return ownReply(request, clearQuestion(size, language));
      const { changes } = await remove(tx, schedule, request);
      const outcome = [rosterText[language].cleared(size), ...changes].join('\n');
      return ownReply(request, await rosterMessage(tx, guild_id, language, 0, outcome));
    }),
  ),
].map(forOrganisers);
