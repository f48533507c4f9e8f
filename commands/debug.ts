import { CODE_LANGUAGE_NAMES, CODE_LANGUAGES, type CodeLanguage } from '../src/course/code-languages.js';
import { PUZZLE_NAMES, puzzleNamed, USUAL_PUZZLE } from '../src/course/units.js';
import { type Exchange, openPasteForm, showProbes, submitPaste } from '../src/features/debug/actions.js';
import { codeForm, invitationMessage, judgedMessage, printedMessage } from '../src/features/debug/messages.js';
import { pasteForm, probesMessage } from '../src/features/debug/probes-message.js';
import { judgeText } from '../src/i18n/judge.js';
import type { Language } from '../src/i18n/language.js';
import type { Judging } from '../src/judge/queue.js';
import type { Command } from '../src/platform/interactions/command.js';
import { command, on, type Services } from '../src/platform/interactions/command.js';
import { ANYWHERE, choice, named } from '../src/platform/interactions/definition.js';
import { choiceOption, withDefault } from '../src/platform/interactions/options.js';
import { Refusal } from '../src/platform/interactions/refusal.js';
import { formReply, privateReply, type Reply } from '../src/platform/interactions/reply.js';
import { isForm, type Request } from '../src/platform/interactions/request.js';
import { mainButton, row } from '../src/platform/messages/components.js';
import type { Message } from '../src/platform/messages/message.js';
import { runYourself, sendCode, showPrinted } from '../src/views/judge/actions.js';
import { languagesMessage } from '../src/views/judge/languages.js';

// Diagnosis, the judge and the files for other languages are loaded on first use, so that they cost a start nothing.

async function runYourselfMessage(name: string, codeLanguage: CodeLanguage, language: Language): Promise<Message> {
  if (name === USUAL_PUZZLE) {
    // The first verdict is slow enough without the loading, since none of its code has been compiled yet.
    await import('../src/features/debug/paste.js');
    return probesMessage(codeLanguage, language);
  }
  if (codeLanguage === 'kotlin' || codeLanguage === 'swift') {
    return languagesMessage(name, language, judgeText[language].onlyUsual);
  }
  const { harnessMessage } = await import('../src/features/debug/harness-message.js');
  return harnessMessage(puzzleNamed(name), codeLanguage, language);
}

export function debug(judging: Judging): Command {
  /** One box takes code, the results of a run and, for the usual keypad, the outputs of the `exchange`'s probes. */
  async function judgeForm(request: Request, { limits }: Services, name: string, exchange: Exchange): Promise<Reply> {
    limits.spend(request, 'diagnosis');
    const puzzle = puzzleNamed(name);
    const { replyToPaste } = await import('../src/views/judge/paste.js');
    const reply = await replyToPaste(request, judging, {
      puzzle,
      again: [row(mainButton(sendCode.id(name), judgeText[request.language].pasteCode))],
      finish: (judged) => judgedMessage(puzzle, judged, request.language),
    });
    if (reply) return reply;
    if (name !== USUAL_PUZZLE) throw new Refusal(judgeText[request.language].notCode);
    const { verdictOnPaste } = await import('../src/features/debug/paste.js');
    return privateReply(verdictOnPaste(request, exchange));
  }

  return command({
    definition: {
      ...named(
        'debug',
        'Find the smallest input on which your code fails',
        '내 코드가 틀리는 가장 작은 반례를 찾아 줘요',
      ),
      ...ANYWHERE,
    },

    options: {
      puzzle: withDefault(
        choiceOption(
          'Default: the usual keypad',
          '문제. 기본값: 키패드 누르기',
          PUZZLE_NAMES.map(puzzleNamed).map(({ name, title }) => choice(name, title.en, title.ko)),
        ),
        USUAL_PUZZLE,
      ),
      language: choiceOption(
        'Run the cases on your own machine, in this language',
        '이 언어로 내 컴퓨터에서 직접 테스트해요',
        CODE_LANGUAGES.map((value) => choice(value, CODE_LANGUAGE_NAMES[value], CODE_LANGUAGE_NAMES[value])),
      ),
    },

    async run({ language }, _services, { puzzle, language: codeLanguage }) {
      if (codeLanguage) return privateReply(await runYourselfMessage(puzzle, codeLanguage, language));
      if (judging.isOn) return privateReply(invitationMessage(puzzleNamed(puzzle), language));
      return privateReply(
        puzzle === USUAL_PUZZLE ? probesMessage('none', language) : languagesMessage(puzzle, language),
      );
    },

    routes: [
      on(sendCode, (request, services, [puzzle]) =>
        isForm(request)
          ? judgeForm(request, services, puzzle, ['none', 0])
          : formReply(codeForm(puzzleNamed(puzzle), request.language)),
      ),
      on(runYourself, async ({ language }, _services, [puzzle, codeLanguage]) =>
        privateReply(
          codeLanguage ? await runYourselfMessage(puzzle, codeLanguage, language) : languagesMessage(puzzle, language),
        ),
      ),
      on(showPrinted, (request, _services, [id]) => {
        const printed = judging.printedFor(request, id);
        return privateReply(
          printed ? printedMessage(printed, request.language) : judgeText[request.language].printedGone,
        );
      }),
      on(showProbes, ({ language }, _services, [snippets]) => privateReply(probesMessage(snippets, language))),
      on(openPasteForm, (request, _services, exchange) => formReply(pasteForm(request, exchange))),
      on(submitPaste, (request, services, exchange) => judgeForm(request, services, USUAL_PUZZLE, exchange)),
    ],
  });
}
