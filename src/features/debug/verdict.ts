import { describeClue } from '../../i18n/clues.js';
import { debugText } from '../../i18n/debug.js';
import type { Language } from '../../i18n/language.js';
import { pasteText } from '../../i18n/paste.js';
import { button, row } from '../../platform/messages/components.js';
import { code, heading, small } from '../../platform/messages/markdown.js';
import { COLOUR, card, type Message, type Part, type Text } from '../../platform/messages/message.js';
import { type Diagnosis, diagnose, type Evidence } from '../../puzzle/diagnosis/diagnose.js';
import type { AnyMistake, Explanation } from '../../puzzle/diagnosis/explain.js';
import { namesIn } from '../../puzzle/diagnosis/names.js';
import type { Flaw } from '../../puzzle/diagnosis/paste/read-output.js';
import type { Run } from '../../puzzle/diagnosis/program.js';
import type { Input } from '../../puzzle/keypad.js';
import { solve } from '../../puzzle/solver.js';
import { showInput } from '../../views/trace/input.js';
import { openTraceButton } from '../../views/trace/trace.js';
import { describeWrongPress, fixesOf, namesOf } from '../../views/trace/wrong-press.js';
import { openPasteForm, type Snippets, showProbes } from './actions.js';
import { askForOutputs } from './probes-message.js';

/** As many alternatives as fit a phone's screen. */
const MOST_ALTERNATIVES = 3;

/** What a final verdict says of the letters. */
interface Findings {
  title: string;
  paragraphs: Part[];
  /** An input that the program gets wrong. */
  counterexample?: Input;
}

function showMistakes(mistakes: readonly AnyMistake[], language: Language): Text {
  return [`**${namesOf(mistakes, language)}**`, fixesOf(mistakes, language)];
}

/** What all the explanations share, then the rest of each as an alternative. */
function showExplanations(explanations: readonly Explanation[], language: Language): Part[] {
  const text = debugText[language];
  const all: (readonly AnyMistake[])[] = [...explanations];
  const certain = (all[0] ?? []).filter((cause) => all.every((causes) => causes.includes(cause)));
  const rests = all.map((causes) => causes.filter((cause) => !certain.includes(cause)));
  const shown = rests.slice(0, certain.length > 0 ? MOST_ALTERNATIVES - 1 : MOST_ALTERNATIVES);
  return [
    ...certain.map((cause) => showMistakes([cause], language)),
    rests.length > 1 && [
      text.equivalent(certain.length > 0),
      ...shown.map((rest) => `- **${namesOf(rest, language)}**`),
      shown.length < rests.length && `- ${text.more(rests.length - shown.length)}`,
      certain.length === 0 && fixesOf(shown.flat(), language),
    ],
  ];
}

function showCounterexample(label: string, { input, output }: Run, language: Language): Text {
  return [label, showInput(input), debugText[language].compared(code(solve(input)), code(output))];
}

function unexplained({ counterexample, output, clue }: Diagnosis & { kind: 'unknown' }, language: Language): Findings {
  const text = debugText[language];
  const run = output === undefined ? undefined : { input: counterexample, output };
  const shown = run
    ? [showCounterexample(text.prefix, run, language), describeWrongPress(run, language)]
    : [[text.counterexample, showInput(counterexample), text.correct(code(solve(counterexample)))]];
  const paragraphs = [clue ? describeClue(clue, language) : text.unknown, ...shown];
  return { title: text.unknownTitle, paragraphs, counterexample };
}

function findingsOf(diagnosis: Exclude<Diagnosis, { kind: 'unsure' }>, flaws: number, language: Language): Findings {
  const text = debugText[language];
  switch (diagnosis.kind) {
    case 'rightSoFar':
    case 'right':
      return { title: text.found(flaws), paragraphs: [text.lettersRight] };
    case 'carriedOver':
      return { title: text.found(flaws + 1), paragraphs: [text.carriedOver, !diagnosis.all && text.somethingElse] };
    case 'unknown':
      return unexplained(diagnosis, language);
    case 'explained': {
      const { explanations, counterexample, isShortest } = diagnosis;
      const paragraphs = [
        ...showExplanations(explanations, language),
        showCounterexample(isShortest ? text.shortest : text.prefix, counterexample, language),
      ];
      return { title: text.found(flaws + explanations[0].length), paragraphs, counterexample: counterexample.input };
    }
  }
}

export function verdictMessage(evidence: Evidence, flaws: Flaw[], snippets: Snippets, language: Language): Message {
  const text = debugText[language];
  const diagnosis = diagnose(evidence);
  const shownFlaws = flaws.map((flaw) => pasteText[language].flaws[flaw]);
  if (diagnosis.kind === 'unsure') {
    const { suspect, hasRivals, inputs } = diagnosis;
    return card(
      COLOUR.plain,
      // Name the suspect only if it has no rivals. Otherwise it is a guess, and a learner who changed their code for it
      // could no longer give outputs that match the earlier ones.
      hasRivals ? heading(text.several) : [heading(text.oneFits), text.likeliest(namesOf(suspect, language))],
      ...shownFlaws,
      text.confirm(inputs.length),
      ...askForOutputs(inputs, [snippets, evidence.pastes, ...namesIn(suspect)], language),
    );
  }
  if (diagnosis.kind === 'rightSoFar' && flaws.length === 0) {
    const asked = askForOutputs(diagnosis.inputs, [snippets, evidence.pastes], language);
    return card(COLOUR.plain, [heading(text.rightSoFar), text.extra], ...asked);
  }
  if (diagnosis.kind === 'right' && flaws.length === 0) {
    return card(COLOUR.right, heading(text.matchesTitle), text.matches);
  }
  const { title, paragraphs, counterexample } = findingsOf(diagnosis, flaws.length, language);
  const first = counterexample
    ? openTraceButton(counterexample, counterexample.keys.length - 1, language)
    : button(showProbes.id(snippets), text.showProbes);
  // The paste button comes second, since only a message that asks for outputs has it first.
  const buttons = row(first, button(openPasteForm.id(snippets, 0), text.pasteAgain));
  return card(COLOUR.wrong, heading(title), ...shownFlaws, ...paragraphs, small(text.runAgain), buttons);
}
