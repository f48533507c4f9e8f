import type { CourseLanguage } from '../src/course/code-languages.js';
import { puzzleNamed } from '../src/course/units.js';
import { codeLanguageFor } from '../src/features/practice/store.js';
import type { Learner } from '../src/features/tutor/task-help.js';
import type { Judging } from '../src/judge/queue.js';
import type { Db } from '../src/platform/db/schema.js';
import { on, type Route } from '../src/platform/interactions/command.js';
import { stale } from '../src/platform/interactions/refusal.js';
import { ownReply, privateReply, type Reply } from '../src/platform/interactions/reply.js';
import type { Request } from '../src/platform/interactions/request.js';
import { type Message, plain } from '../src/platform/messages/message.js';
import { paragraphsOutsideCards } from '../src/platform/messages/reading.js';
import { showHint, showSecondPage, showWholeProgram, showWorkedSolution } from '../src/views/questions/help-buttons.js';

const tutor = () => import('../src/features/tutor/index.js');

async function learnerOf(db: Db, request: Request, judging: Judging, picked?: CourseLanguage): Promise<Learner> {
  const codeLanguage = await codeLanguageFor(db, request, picked);
  const mayPaste = judging.isOn && (codeLanguage === 'python' || codeLanguage === 'javascript');
  return { language: request.language, codeLanguage, mayPaste };
}

/** Help comes as a new message, so that the question stays. Picking a language changes that message in place. */
function helpReply(request: Request, message: Message | undefined, picked?: CourseLanguage): Reply {
  if (!message) throw stale(request);
  if (!picked) return privateReply(message);
  // A past task's solution has the member's own answer above its card.
  return ownReply(request, plain(...paragraphsOutsideCards(request.interaction.message), message));
}

export async function workedSolutionFor(
  db: Db,
  request: Request,
  judging: Judging,
  puzzle: string,
  picked?: CourseLanguage,
): Promise<Message> {
  return (await tutor()).workedSolutionMessage(puzzleNamed(puzzle), await learnerOf(db, request, judging, picked));
}

/** The buttons that help with a question, wherever it is asked. */
export const helpRoutes = (judging: Judging): Route[] => [
  on(showSecondPage, async (request, { db }, [lesson, picked]) => {
    const codeLanguage = await codeLanguageFor(db, request, picked);
    return helpReply(request, (await tutor()).secondPageMessage(lesson, codeLanguage, request.language), picked);
  }),

  on(showHint, async (request, { db }, [puzzle, number, picked]) => {
    const learner = await learnerOf(db, request, judging, picked);
    return helpReply(request, (await tutor()).hintMessage(puzzleNamed(puzzle), number, learner), picked);
  }),

  on(showWorkedSolution, async (request, { db }, [puzzle, picked]) =>
    helpReply(request, await workedSolutionFor(db, request, judging, puzzle, picked), picked),
  ),

  on(showWholeProgram, async (request, _services, [puzzle, listing]) => {
    const { interaction, language } = request;
    const { wholeProgramMessage } = await tutor();
    return helpReply(request, wholeProgramMessage(puzzleNamed(puzzle), listing, interaction.message, language));
  }),
];
