import { KINDS } from '../src/course/kinds.js';
import type { Preference } from '../src/features/practice/choose.js';
import {
  answerId,
  answerQuestion,
  exerciseMessage,
  GIVE_UP,
  judgedMessage,
  nextQuestion,
  offeredProgram,
} from '../src/features/practice/messages.js';
import { answer, ask, askedOf } from '../src/features/practice/store.js';
import type { Judging } from '../src/judge/queue.js';
import { type Command, command, on, type Services } from '../src/platform/interactions/command.js';
import { ANYWHERE, named } from '../src/platform/interactions/definition.js';
import { choiceOption, withDefault } from '../src/platform/interactions/options.js';
import { stale } from '../src/platform/interactions/refusal.js';
import { ownReply, type Reply } from '../src/platform/interactions/reply.js';
import { isForm, type Request } from '../src/platform/interactions/request.js';
import { answerForm, asOffered, givenAnswer, replyToProgram, TYPED } from '../src/views/questions/answering.js';
import { difficultyOption, kindOption, requireKindIn, UNIT_CHOICES } from '../src/views/questions/options.js';
import { helpRoutes } from './practice-help.js';

async function askNext(
  request: Request,
  { db, random }: Services,
  judging: Judging,
  wanted: Preference,
  after = wanted,
): Promise<Reply> {
  const { language, interaction } = request;
  requireKindIn(wanted.unit, wanted.kind, KINDS, language);
  const exercise = asOffered(await ask(db, request, wanted, random), judging);
  return ownReply(request, exerciseMessage(interaction.id, exercise, after, language));
}

export const practice = (judging: Judging): Command =>
  command({
    definition: {
      ...named('practice', 'Take the course privately, at your own pace', '내 속도에 맞춰 혼자 코스를 연습해요'),
      ...ANYWHERE,
    },

    options: {
      unit: choiceOption('Default: the one that you have reached', '연습할 단원. 기본값: 내 진도', UNIT_CHOICES),
      kind: kindOption,
      difficulty: withDefault(difficultyOption, 'auto'),
    },

    run: (request, services, preference) => askNext(request, services, judging, preference),

    routes: [
      ...helpRoutes(judging),

      on(nextQuestion, (request, services, [kind, difficulty, unit]) =>
        askNext(request, services, judging, { kind, difficulty, unit }),
      ),

      on(offeredProgram, (request, services, [mastered, difficulty, unit]) =>
        askNext(
          request,
          services,
          judging,
          { kind: 'program', difficulty, unit: mastered },
          { kind: 'mixed', difficulty, unit },
        ),
      ),

      on(answerQuestion, async (request, { db, limits }, [id, kind, difficulty, pick, unit]) => {
        const after = { kind, difficulty, unit };
        if (pick === TYPED && !isForm(request)) return answerForm(request, answerId(id, after, pick));
        const asked = isForm(request) ? await askedOf(db, request, id) : undefined;
        if (asked?.question.kind === 'program') limits.spend(request, 'diagnosis');
        const reply = await replyToProgram(request, judging, asked?.question, async (task, given) => {
          const judged = given
            ? await answer(db, request, id, () => given)
            : asked && { ...asked, given: '', isOver: false };
          if (!judged) throw stale(request);
          return judgedMessage(id, asOffered({ ...judged, question: task }, judging), after, request.language);
        });
        if (reply) return reply;
        const judged = await answer(
          db,
          request,
          id,
          pick === GIVE_UP ? 'giveUp' : (question) => givenAnswer(request, question, pick),
        );
        if (!judged) throw stale(request);
        return ownReply(request, judgedMessage(id, asOffered(judged, judging), after, request.language));
      }),
    ],
  });
