import type { CoursePuzzle } from '../../course/content.js';
import { USUAL_PUZZLE } from '../../course/units.js';
import { judgeText } from '../../i18n/judge.js';
import type { Language } from '../../i18n/language.js';
import type { Form } from '../../platform/interactions/reply.js';
import { button, mainButton, row } from '../../platform/messages/components.js';
import { code, heading, quotedBlock, small } from '../../platform/messages/markdown.js';
import { COLOUR, card, type Message, plain } from '../../platform/messages/message.js';
import { declarationOf } from '../../puzzle/signature.js';
import { runYourself, sendCode } from '../../views/judge/actions.js';
import { colourOf, type Judged, printedButtons, verdictParts } from '../../views/judge/verdict.js';
import { exampleCall } from '../../views/questions/puzzles/input.js';
import { puzzleRuleButton } from '../../views/questions/rule.js';
import { showProbes } from './actions.js';

export function invitationMessage(puzzle: CoursePuzzle, language: Language): Message {
  const text = judgeText[language];
  const probes = puzzle.name === USUAL_PUZZLE ? [button(showProbes.id('none'), text.probes)] : [];
  return card(
    COLOUR.plain,
    [heading(`${text.title} · ${puzzle.title[language]}`), text.invitation(code(declarationOf(puzzle.signature)))],
    [exampleCall(puzzle), small(text.notKept)],
    row(
      mainButton(sendCode.id(puzzle.name), text.pasteCode),
      ...probes,
      button(runYourself.id(puzzle.name, undefined), text.otherLanguage),
      puzzleRuleButton(puzzle, language),
    ),
  );
}

export function codeForm(puzzle: CoursePuzzle, language: Language): Form {
  const { title, formLabel } = judgeText[language];
  const question = `**${puzzle.title[language]}** · ${puzzle.ask[language]}\n${exampleCall(puzzle)}`;
  return { id: sendCode.id(puzzle.name), title, question, label: formLabel, multiline: true };
}

export function judgedMessage(puzzle: CoursePuzzle, judged: Judged, language: Language): Message {
  const text = judgeText[language];
  const again = mainButton(sendCode.id(puzzle.name), judged.runId ? text.pasteCode : text.pasteResults);
  const buttons = row(again, ...printedButtons(judged, language), puzzleRuleButton(puzzle, language));
  return card(colourOf(judged.verdict), ...verdictParts(puzzle, judged, language), buttons);
}

/** As much as fits a phone's screen. */
const MOST_PRINTED_LINES = 24;

export function printedMessage(printed: string, language: Language): Message {
  const lines = printed.trimEnd().split('\n');
  const shown = lines.length > MOST_PRINTED_LINES ? [...lines.slice(0, MOST_PRINTED_LINES), '…'] : lines;
  return plain(small(judgeText[language].printedTitle), quotedBlock(shown.join('\n').slice(0, 900)));
}
