import { CODE_LANGUAGE_NAMES, type CodeLanguage } from '../../course/code-languages.js';
import { debugText } from '../../i18n/debug.js';
import type { Language } from '../../i18n/language.js';
import type { Form } from '../../platform/interactions/reply.js';
import type { Request } from '../../platform/interactions/request.js';
import { mainButton, row } from '../../platform/messages/components.js';
import { code, codeBlock, heading, small } from '../../platform/messages/markdown.js';
import { COLOUR, card, type Message, type Part, type Text } from '../../platform/messages/message.js';
import { paragraphsOn } from '../../platform/messages/reading.js';
import { PROBES } from '../../puzzle/diagnosis/probes.js';
import type { Input } from '../../puzzle/keypad.js';
import { solve } from '../../puzzle/solver.js';
import { showInput } from '../../views/trace/input.js';
import { type Exchange, openPasteForm, type Snippets, submitPaste } from './actions.js';
import { snippetFor } from './snippets.js';

function showSnippet(codeLanguage: CodeLanguage, inputs: readonly Input[], isFirst: boolean, language: Language): Text {
  const text = debugText[language];
  return [
    `**${CODE_LANGUAGE_NAMES[codeLanguage]}**`,
    ...(isFirst ? [text.snippet, text.snippetNeeds[codeLanguage]] : [text.nextSnippet]),
    codeBlock([snippetFor(codeLanguage, inputs)], codeLanguage),
  ];
}

/** Each input with its expected result, as the judge's add-a-test form takes them, then the way to paste the outputs. */
export function askForOutputs(inputs: readonly Input[], exchange: Exchange, language: Language): Part[] {
  const text = debugText[language];
  const [snippets, pastes] = exchange;
  return [
    ...inputs.map((input, index) => [
      `**#${index + 1}** ${showInput(input)}`,
      `${text.expected} ${code(`"${solve(input)}"`)}`,
    ]),
    snippets !== 'none' && showSnippet(snippets, inputs, pastes === 0, language),
    row(mainButton(openPasteForm.id(...exchange), text.paste)),
  ];
}

export function probesMessage(snippets: Snippets, language: Language): Message {
  const text = debugText[language];
  const introduction = [heading(text.title), text.steps, snippets === 'none' && small(text.snippetTip)];
  return card(COLOUR.plain, introduction, ...askForOutputs(PROBES, [snippets, 0], language));
}

/** The lines of `askForOutputs` that give an input. */
const NUMBERED_INPUT = /^\*\*#\d+\*\* `.*/gm;

/** The form repeats the inputs from the message, so that the outputs can be put in their order. */
export function pasteForm({ interaction, language }: Request, exchange: Exchange): Form {
  const { title, formLabel, formHint } = debugText[language];
  const question = paragraphsOn(interaction.message).join('\n').match(NUMBERED_INPUT)?.join('\n') ?? '';
  return { id: submitPaste.id(...exchange), title, question, label: formLabel, hint: formHint, multiline: true };
}
