import type { Language } from '../../i18n/language.js';
import { questionsText } from '../../i18n/questions.js';
import { code, small } from '../../platform/messages/markdown.js';
import type { Input } from '../../puzzle/keypad.js';
import { RULE, type Rule } from '../../puzzle/rule.js';
import { type Press, trace } from '../../puzzle/solver.js';
import type { Question, UsualQuestion } from '../../questions/question.js';
import { thumbsBefore, topicOf } from '../../questions/topic.js';
import { keypadGrid, nearAndFar } from '../trace/press.js';
import type { Reasoning } from './kinds/view.js';

export function letterOf({ choices }: Question, choice: string): string {
  return 'ABCD'.charAt(choices.indexOf(choice));
}

export function wrongChoices({ choices, answer }: Question): string[] {
  return choices.filter((choice) => choice !== answer);
}

/** The hand, for a question that shows its keys in a table. */
export function showHand({ hand }: Input): string {
  return code(`hand = "${hand}"`);
}

export function pressAt(input: Input, index: number, rule: Rule = RULE): Press {
  const press = trace(input, rule)[index];
  if (!press) throw new RangeError(`The input has no press ${index + 1}`);
  return press;
}

/** The keypad as it is before a press, with a caption that may add a remark. */
export function keypadBefore(press: Press, index: number, language: Language, remark = ''): string[] {
  return [keypadGrid(thumbsBefore(press)), small(`${questionsText[language].before(index + 1)} ${remark}`.trim())];
}

function decision(press: Press, index: number, language: Language): string {
  const decided = questionsText[language].decided[press.reason];
  return decided(index + 1, press.key, press.thumb, ...nearAndFar(press));
}

/** Why a press goes to its thumb, after the lines in `lead`. The details are the keypad and the part of the rule. */
export function explainPress(
  { input }: UsualQuestion,
  index: number,
  language: Language,
  ...lead: string[]
): Reasoning {
  const press = pressAt(input, index);
  const topic = topicOf(press, input.hand);
  const why = topic && topic !== 'tie' ? questionsText[language].why[topic] : '';
  return {
    reason: [...lead, decision(press, index, language)],
    details: keypadBefore(press, index, language, why),
  };
}
