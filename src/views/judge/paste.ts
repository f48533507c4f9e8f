import type { CoursePuzzle } from '../../course/content.js';
import { judgeText } from '../../i18n/judge.js';
import { verdictOnResults } from '../../judge/judge-results.js';
import { codeIn } from '../../judge/pasted-code.js';
import type { Judging } from '../../judge/queue.js';
import { ownReply, privateReply, type Reply } from '../../platform/interactions/reply.js';
import { formText, type Request } from '../../platform/interactions/request.js';
import { small } from '../../platform/messages/markdown.js';
import { COLOUR, card, type Message, type Part } from '../../platform/messages/message.js';
import type { Lines } from '../../puzzle/puzzle.js';
import { languagesMessage } from './languages.js';
import type { Judged } from './verdict.js';

export interface Paste {
  puzzle: CoursePuzzle;
  ownInput?: Lines;
  /** What the member needs in order to send code again, if no verdict can be given. */
  again: Part[];
  /** Makes the message for the verdict. `code` is what the bot ran, if it ran anything. */
  finish(judged: Judged, code?: string): Message | Promise<Message>;
}

/** Answers a form that holds code, or the results of a run on the member's machine. For any other text it gives nothing. */
export async function replyToPaste(
  request: Request,
  judging: Judging,
  { puzzle, ownInput, again, finish }: Paste,
): Promise<Reply | undefined> {
  const text = judgeText[request.language];
  const onResults = verdictOnResults(puzzle, formText(request), request.language);
  if (onResults) return ownReply(request, await finish({ verdict: onResults }));

  const pasted = codeIn(formText(request));
  if (!pasted) return undefined;
  const { language, code } = pasted;
  if (!judging.isOn || (language !== 'python' && language !== 'javascript')) {
    const lead = [judging.isOn ? text.cannotRun : text.isOff, ...(ownInput ? [text.forTheTask, text.costsNoTry] : [])];
    return privateReply(languagesMessage(puzzle.name, request.language, lead.join(' ')));
  }
  judging.admit(request);
  return {
    ...ownReply(request, card(COLOUR.plain, [text.waiting, small(text.waitingNote)])),
    again,
    async later() {
      const verdict = await judging.judge(request, { puzzle: puzzle.name, language, code, ownInput });
      return finish({ verdict, runId: request.interaction.id }, code);
    },
  };
}
