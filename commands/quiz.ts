import {
  answerRound,
  closeRoundEarly,
  playAgain,
  reviewMiss,
  startNextRound,
  traceRound,
  turnStandings,
} from '../src/features/quiz/actions.js';
import type { AnswerQueue } from '../src/features/quiz/answers.js';
import { closeRound, end, isBetween, isOpen, nextRound } from '../src/features/quiz/phases.js';
import { reviewMessage } from '../src/features/quiz/review.js';
import { roundView } from '../src/features/quiz/round-view.js';
import { settingsFor } from '../src/features/quiz/settings.js';
import { createSheetReader, SHEET_LIMITS } from '../src/features/quiz/sheet/index.js';
import { standingsMessage } from '../src/features/quiz/standings-message.js';
import { startingText, startQuiz } from '../src/features/quiz/start.js';
import { replayFile, requireAuthor, startFromFile } from '../src/features/quiz/start-from-file.js';
import { lockQuiz, type Quiz, type QuizSettings, readQuiz, roundOf, runningIn } from '../src/features/quiz/state.js';
import { quizText } from '../src/i18n/quiz.js';
import type { Db } from '../src/platform/db/schema.js';
import { type Command, commandGroup, on, type Services, subcommand } from '../src/platform/interactions/command.js';
import { choice, IN_SERVERS, named } from '../src/platform/interactions/definition.js';
import { attachmentOption, choiceOption, integerOption, withDefault } from '../src/platform/interactions/options.js';
import { Refusal, stale } from '../src/platform/interactions/refusal.js';
import { ownReply, privateReply, type Reply } from '../src/platform/interactions/reply.js';
import { chosenFile, type Request } from '../src/platform/interactions/request.js';
import { memberMay, serverOf } from '../src/platform/interactions/server.js';
import { choiceKindOption, difficultyOption, UNIT_CHOICES } from '../src/views/questions/options.js';

async function start(request: Request, { db, limits, random }: Services, settings: QuizSettings): Promise<Reply> {
  limits.spend(request, 'quizStart');
  await startQuiz(db, request, settings, random);
  return privateReply(startingText(settings, request.language));
}

/** A quiz can be reached only from its own channel, which others in the server may not be able to see. */
function inChannel(quiz: Quiz | undefined, request: Request): Quiz {
  if (quiz?.channel_id !== request.channelId) throw stale(request);
  return quiz;
}

async function endedQuiz(db: Db, request: Request, id: string): Promise<Quiz> {
  const quiz = inChannel(await readQuiz(db, serverOf(request), id), request);
  if (quiz.phase !== 'ended') throw stale(request);
  return quiz;
}

type Notice = 'closing' | 'advancing' | 'stopping' | 'movedOn';

/** Runs a change that only the host or a moderator may make, and tells them what came of it. */
async function asHost(
  db: Db,
  answers: AnswerQueue,
  request: Request,
  id: string,
  change: (tx: Db, quiz: Quiz) => Promise<Notice>,
): Promise<Reply> {
  const text = quizText[request.language];
  await answers.saved(id);
  return db.transaction().execute(async (tx) => {
    const quiz = inChannel(await lockQuiz(tx, serverOf(request), id), request);
    if (quiz.host_id !== request.userId && !memberMay(request, 'ManageMessages')) throw new Refusal(text.hostOnly);
    return privateReply(text[await change(tx, quiz)]);
  });
}

export function quiz(answers: AnswerQueue): Command {
  const readSheet = createSheetReader();
  return commandGroup({
    definition: {
      ...named('quiz', 'A live quiz for everyone in this channel', '이 채널에서 다 함께 푸는 실시간 퀴즈예요'),
      ...IN_SERVERS,
    },

    subcommands: {
      start: subcommand('Start a quiz here', '여기서 퀴즈를 시작해요', {
        rounds: integerOption(
          'How many questions. Default: 5, or all of a file’s',
          '문제 수. 기본값: 5 또는 파일의 문제 전체',
          1,
          SHEET_LIMITS.questions,
        ),
        seconds: integerOption(
          'Time for each. Default: 30, or what the units need or a file says',
          '문제당 시간(초). 기본값: 30, 단원에 필요한 시간 또는 파일에 적힌 시간',
          5,
          300,
        ),
        kind: choiceKindOption,
        difficulty: difficultyOption,
        pace: withDefault(
          choiceOption('On a timer, or moved on by you. Default: timer', '진행 방식. 기본값: 타이머', [
            choice('timer', 'timer', '타이머'),
            choice('host', 'host', '진행자가 직접 진행'),
          ]),
          'timer',
        ),
        unit: choiceOption(
          'One unit. Default: those that this server’s course has covered',
          '출제할 단원. 기본값: 이 서버의 코스에서 배운 단원',
          UNIT_CHOICES,
        ),
        file: attachmentOption(
          'Your own questions, as .xlsx or CSV. /help has a template',
          '직접 만든 문제 파일(.xlsx, CSV). 양식은 /help에 있어요',
        ),
      }),
      stop: subcommand('End the quiz here. The scores so far stand', '퀴즈를 종료해요. 지금까지 얻은 점수는 인정돼요'),
    },

    run: {
      async start(request, services, { file, ...chosen }) {
        if (file !== undefined) return startFromFile(request, services, readSheet, chosenFile(request, file), chosen);
        return start(request, services, await settingsFor(services.db, request, chosen));
      },

      async stop(request, { db }) {
        const running = await runningIn(db, request.channelId);
        if (!running) throw new Refusal(quizText[request.language].noneRunning);
        return asHost(db, answers, request, running.id, (tx, quiz) =>
          end(tx, quiz, 'stopped', request.now).then(() => 'stopping'),
        );
      },
    },

    routes: [
      on(answerRound, async (request, _services, [quizId, round, pick]) => {
        const text = quizText[request.language];
        const receipt = await answers.record({ guildId: serverOf(request), quizId, round }, request, pick);
        if (receipt === 'unknown') throw stale(request);
        if (receipt === 'closed') throw new Refusal(text.isClosed);
        return privateReply(text.receipt(round, roundView(receipt, request.language).answer(pick)));
      }),

      on(closeRoundEarly, (request, { db }, [id, round]) =>
        asHost(db, answers, request, id, async (tx, quiz) => {
          if (!isOpen(quiz, round)) return 'movedOn';
          await closeRound(tx, quiz, request.now, quiz.pace === 'timer');
          return 'closing';
        }),
      ),

      on(startNextRound, (request, { db, random }, [id, round]) =>
        asHost(db, answers, request, id, async (tx, quiz) => {
          if (!isBetween(quiz, round)) return 'movedOn';
          await nextRound(tx, quiz, request.now, random);
          return 'advancing';
        }),
      ),

      on(traceRound, async (request, { db }, [id, round]) => {
        const quiz = inChannel(await readQuiz(db, serverOf(request), id), request);
        if (round < 1 || round > quiz.round || isOpen(quiz, round)) throw stale(request);
        const { question } = await roundOf(db, quiz, round);
        return privateReply(roundView(question, request.language).solution());
      }),

      on(reviewMiss, async (request, { db }, [id, index]) => {
        const quiz = await endedQuiz(db, request, id);
        if (quiz.from_file) await requireAuthor(db, quiz, request);
        return ownReply(request, await reviewMessage(db, quiz, request, index));
      }),

      on(turnStandings, async (request, { db }, [id, page]) =>
        ownReply(request, await standingsMessage(db, await endedQuiz(db, request, id), request.language, page)),
      ),

      on(playAgain, async (request, services, [id]) => {
        const quiz = await endedQuiz(services.db, request, id);
        if (quiz.from_file) return replayFile(request, services, quiz);
        const { rounds, seconds, kind, units, difficulty, pace } = quiz;
        return start(request, services, { rounds, seconds, kind, units, difficulty, pace });
      }),
    ],
  });
}
