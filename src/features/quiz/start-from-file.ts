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
import { problemLines, readSheet, SHEET_LIMITS, type SheetProblem, templateFile } from './sheet/index.js';
import { requirePosting, startQuiz } from './start.js';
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
  file: APIAttachment,
  chosen: Chosen,
): Promise<Reply> {
  const { language, userId } = request;
  const text = quizText[language];
  const needless = FOR_THE_COURSE.filter((option) => chosen[option] !== undefined);
  if (needless.length > 0) throw new Refusal(text.notWithFile(needless.map(code).join(', ')));
  requirePosting(request);
  limits.spend(request, 'quizStart');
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
  const isPart = questions.length < sheet.questions.length;
  return privateReply(
    plain([
      startingLine(questions, chosen.pace, language),
      isPart && text.firstOf(questions.length, sheet.questions.length),
    ]),
  );
}

export async function requireAuthor(db: Db, quiz: Quiz, { language }: Request): Promise<Member> {
  const author = await authorOf(db, quiz);
  if (!author) throw new Refusal(quizText[language].erasedQuestions);
  return author;
}

/** Whoever asks becomes the host. The questions stay their author's. */
export async function replayFile(request: Request, { db, limits, random }: Services, played: Quiz): Promise<Reply> {
  limits.spend(request, 'quizStart');
  const questions = (await roundsOf(db, played)).map(({ question }) => question).filter((one) => one.kind === 'file');
  await startQuiz(db, request, settingsOf(questions, played.pace), random, async (tx) => ({
    authorId: (await requireAuthor(tx, played, request)).userId,
    questions,
  }));
  return privateReply(startingLine(questions, played.pace, request.language));
}
