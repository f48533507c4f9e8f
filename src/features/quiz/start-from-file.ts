import type { APIAttachment } from 'discord-api-types/v10';
import type { Language } from '../../i18n/language.js';
import { quizText } from '../../i18n/quiz.js';
import type { Db } from '../../platform/db/schema.js';
import type { Services } from '../../platform/interactions/command.js';
import { Refusal } from '../../platform/interactions/refusal.js';
import { privateReply, type Reply } from '../../platform/interactions/reply.js';
import type { Member, Request } from '../../platform/interactions/request.js';
import { serverOf } from '../../platform/interactions/server.js';
import { code, small } from '../../platform/messages/markdown.js';
import { plain } from '../../platform/messages/message.js';
import { saveMembers } from '../../records/servers.js';
import { USUAL_SECONDS } from './asks.js';
import { authorOf } from './file-questions.js';
import type { Chosen } from './settings.js';
import { problemLines, SHEET_LIMITS, type SheetProblem, type SheetReader, templateFile } from './sheet/index.js';
import { requireFreeChannel, requirePosting, startQuiz } from './start.js';
import { type FileQuestion, type Quiz, type QuizSettings, roundsOf } from './state.js';

const FOR_THE_COURSE = ['unit', 'kind', 'difficulty'] as const;

/** Only the rounds and the pace matter. The rest fills the columns that a quiz on the course goes by. */
function settingsOf(questions: readonly FileQuestion[], pace: Quiz['pace']): QuizSettings {
  return { rounds: questions.length, pace, seconds: USUAL_SECONDS, kind: 'mixed', units: null, difficulty: 'normal' };
}

function startingLine(questions: readonly FileQuestion[], pace: Quiz['pace'], language: Language): string {
  const text = quizText[language];
  if (pace === 'host') return text.starting(questions.length, undefined);
  const times = questions.map(({ seconds }) => seconds);
  const [least, most] = [Math.min(...times), Math.max(...times)];
  return least === most ? text.starting(questions.length, most) : text.startingFile(questions.length, least, most);
}

function started(questions: readonly FileQuestion[], all: number, pace: Quiz['pace'], language: Language): Reply {
  const part = questions.length < all && quizText[language].firstOf(questions.length, all);
  return privateReply(plain([startingLine(questions, pace, language), part]));
}

function badFile(problems: SheetProblem[], language: Language): Reply {
  const text = quizText[language];
  return privateReply(
    plain(
      [text.badFile, ...problemLines(problems, language)],
      [text.templateFollows, small(text.fileLimits(SHEET_LIMITS))],
      templateFile(language),
    ),
  );
}

/** Whatever can be refused without the file's bytes is refused before they are fetched. */
export async function startFromFile(
  request: Request,
  { db, download, limits, random }: Services,
  readSheet: SheetReader,
  file: APIAttachment,
  chosen: Chosen,
): Promise<Reply> {
  const { language, userId } = request;
  const text = quizText[language];
  const needless = FOR_THE_COURSE.filter((option) => chosen[option] !== undefined);
  if (needless.length > 0) throw new Refusal(text.notWithFile(needless.map(code).join(', ')));
  requirePosting(request);
  limits.spend(request, 'quizStart');
  await requireFreeChannel(db, request);
  if (file.size > SHEET_LIMITS.bytes) return badFile([{ cause: 'tooBig' }], language);
  const bytes = await download(file.url, SHEET_LIMITS.bytes);
  if (!bytes) throw new Refusal(text.notDownloaded);
  const sheet = await readSheet(bytes);
  if ('problems' in sheet) return badFile(sheet.problems, language);

  const questions = sheet.questions.slice(0, chosen.rounds).map(
    ({ answers, seconds, ...row }): FileQuestion => ({
      kind: 'file',
      ...row,
      choices: answers,
      // The option comes first, or it would do nothing with Kahoot's template, where every row has a time.
      seconds: chosen.seconds ?? seconds ?? USUAL_SECONDS,
    }),
  );
  await startQuiz(db, request, settingsOf(questions, chosen.pace), random, async (tx) => {
    await saveMembers(tx, serverOf(request), [request]);
    return { authorId: userId, questions };
  });
  return started(questions, sheet.questions.length, chosen.pace, language);
}

export async function requireAuthor(db: Db, quiz: Quiz, { language }: Request): Promise<Member> {
  const author = await authorOf(db, quiz);
  if (!author) throw new Refusal(quizText[language].erasedQuestions);
  return author;
}

/** Whoever asks becomes the host. The questions stay their author's, who alone may bring out those never asked. */
export async function replayFile(request: Request, { db, limits, random }: Services, played: Quiz): Promise<Reply> {
  limits.spend(request, 'quizStart');
  const author = await requireAuthor(db, played, request);
  const all = (await roundsOf(db, played)).map(({ question }) => question).filter((one) => one.kind === 'file');
  const questions = author.userId === request.userId ? all : all.slice(0, played.round);
  await startQuiz(db, request, settingsOf(questions, played.pace), random, async (tx) => ({
    authorId: (await requireAuthor(tx, played, request)).userId,
    questions,
  }));
  return started(questions, all.length, played.pace, request.language);
}
