import { debugText } from '../../i18n/debug.js';
import type { Language } from '../../i18n/language.js';
import { heading, small } from '../../platform/messages/markdown.js';
import type { Message } from '../../platform/messages/message.js';
import { explainAnswer } from '../../puzzle/diagnosis/answer.js';
import { isGenerated } from '../../puzzle/diagnosis/explain.js';
import { type Run, wrongPrefix } from '../../puzzle/diagnosis/program.js';
import { traceMessage } from '../../views/trace/trace.js';
import { describeWrongPress, fixesOf, namesOf } from '../../views/trace/wrong-press.js';

/** As many as share a phone's screen with the trace. `/debug` tells more apart. */
const MOST_NAMES = 5;

function describeExplanations(run: Run, language: Language): string {
  const text = debugText[language];
  const explanations = explainAnswer(run);
  const [first] = explanations;
  if (!first) return text.noneExplains;
  // A generated mistake's name is long, so it counts as two.
  const size = isGenerated(first) ? 2 : first.length;
  const room = explanations.length * size > MOST_NAMES ? MOST_NAMES - 1 : MOST_NAMES;
  const shown = explanations.slice(0, Math.floor(room / size));
  const lines = shown.map((explanation) => `- ${namesOf(explanation, language)}`);
  if (explanations.length === 1) {
    return [text.oneExplains, ...lines, fixesOf(first, language)].join('\n');
  }
  if (shown.length < explanations.length) lines.push(`- ${text.more(explanations.length - shown.length)}`);
  return [text.severalExplain, ...lines, small(text.tryDebug)].join('\n');
}

/** The input's trace, opened at the first wrong press, with the verdict on the answer above it. */
export function checkedTraceMessage(run: Run, language: Language): Message {
  const text = debugText[language];
  const prefix = wrongPrefix(run);
  if (!prefix)
    return traceMessage(run.input, language, undefined, { isRight: true, paragraphs: [heading(text.answerRight)] });
  const paragraphs = [
    `${heading(text.answerWrong)}\n${describeWrongPress(prefix, language)}`,
    describeExplanations(run, language),
  ];
  return traceMessage(run.input, language, prefix.output.length - 1, { isRight: false, paragraphs });
}
