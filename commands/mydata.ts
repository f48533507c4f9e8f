import { keepAmounts } from '../src/features/group/stand-in.js';
import { askToErase, confirmation, onConfirmed } from '../src/features/privacy/confirmation.js';
import { eraseMember, knowsMember } from '../src/features/privacy/erase.js';
import { dataAbout } from '../src/features/privacy/export.js';
import { privacyNotice } from '../src/features/privacy/notice.js';
import { eraseQuestionsBy, questionsBy } from '../src/features/quiz/author-data.js';
import { quizAnswersOf } from '../src/features/quiz/own-answers.js';
import { dataText } from '../src/i18n/data.js';
import { commandGroup, type Handler, subcommand } from '../src/platform/interactions/command.js';
import { ANYWHERE, named } from '../src/platform/interactions/definition.js';
import { Refusal } from '../src/platform/interactions/refusal.js';
import { fileReply, messageIn } from '../src/platform/interactions/reply.js';
import { plain } from '../src/platform/messages/message.js';

const confirmErase = confirmation('erase-member');

const QUIZ_DATA = { quiz_answers: quizAnswersOf, quiz_questions: questionsBy };

/** Ends a handler's reply, or its refusal, with what is stored and how to reach the host. */
function withNotice<State>(handler: Handler<State>): Handler<State> {
  return async (request, services, state) => {
    const notice = privacyNotice(services.host, request.language);
    try {
      const reply = await handler(request, services, state);
      messageIn(reply)?.components?.push(...plain(notice).components);
      return reply;
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(`${error.message}\n\n${notice}`) : error;
    }
  };
}

const eraseRoute = onConfirmed(confirmErase, {
  async erase({ userId, now }, { db, scrub }) {
    await eraseMember(db, userId, async (tx, guildId) => {
      await keepAmounts(tx, guildId, userId, now);
      await eraseQuestionsBy(tx, guildId, userId, now);
    });
    await scrub();
    return 'erased';
  },
  isStored: ({ userId }, { db }) => knowsMember(db, userId),
});

export const mydata = commandGroup({
  definition: {
    ...named('mydata', 'Get or erase what the bot stores about you', '봇이 저장한 내 데이터를 받거나 지워요'),
    ...ANYWHERE,
  },

  subcommands: {
    export: subcommand('Get all that is stored about you, as a file', '저장된 내 데이터를 파일로 받아요'),
    erase: subcommand('Delete what is stored about you', '저장된 내 데이터를 지워요'),
  },

  run: {
    export: withNotice(async (request, { db, limits }) => {
      limits.spend(request, 'export');
      const data = Buffer.from(JSON.stringify(await dataAbout(db, request.userId, request.now, QUIZ_DATA), null, 1));
      return fileReply(request, dataText[request.language].exported, {
        name: 'my-data.json',
        contentType: 'application/json',
        data,
      });
    }),
    erase: withNotice((request) => askToErase(request, confirmErase, 'member')),
  },

  routes: [{ ...eraseRoute, run: withNotice(eraseRoute.run) }],
});
