import { openPasteForm, showProbes, submitPaste } from '../src/features/debug/actions.js';
import { pasteForm, probesMessage } from '../src/features/debug/probes-message.js';
import { CODE_LANGUAGES, TEMPLATES } from '../src/features/debug/snippets.js';
import { command, on } from '../src/platform/interactions/command.js';
import { ANYWHERE, choice, named } from '../src/platform/interactions/definition.js';
import { choiceOption } from '../src/platform/interactions/options.js';
import { formReply, privateReply } from '../src/platform/interactions/reply.js';

/** Loaded on first use, so that it costs a start nothing. */
const loadDiagnosis = () => import('../src/features/debug/paste.js');

export const debug = command({
  definition: {
    ...named('debug', 'Find the bug in your solution from its output', '실행 결과만 보고 내 풀이의 버그를 찾아 줘요'),
    ...ANYWHERE,
  },

  options: {
    language: choiceOption(
      'Add code that runs the test inputs',
      '테스트 케이스를 실행하는 코드도 함께 받아요',
      CODE_LANGUAGES.map((value) => choice(value, TEMPLATES[value].name, TEMPLATES[value].name)),
    ),
  },

  async run({ language }, _services, options) {
    // Load the diagnosis code now, while the member runs the probes, so that their first verdict does not wait for it.
    await loadDiagnosis();
    return privateReply(probesMessage(options.language ?? 'none', language));
  },

  routes: [
    on(showProbes, ({ language }, _services, [snippets]) => privateReply(probesMessage(snippets, language))),
    on(openPasteForm, (request, _services, exchange) => formReply(pasteForm(request, exchange))),
    on(submitPaste, async (request, { limits }, exchange) => {
      limits.spend(request, 'diagnosis');
      const { verdictOnPaste } = await loadDiagnosis();
      return privateReply(verdictOnPaste(request, exchange));
    }),
  ],
});
