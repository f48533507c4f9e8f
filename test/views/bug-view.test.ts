import { expect, test } from 'vitest';
import { questionsText } from '../../src/i18n/questions.js';
import { DIFFICULTIES } from '../../src/puzzle/difficulty.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { makeQuestion } from '../../src/questions/make.js';
import { questionText } from '../../src/views/questions/question.js';

test('bug shows the right answer beside the output, except at hard', () => {
  const question = makeQuestion({ kind: 'bug', difficulty: 'easy', typed: false }, seededRandom(1));
  const row = new RegExp(`[LR] +${questionsText.en.rows.right}$`, 'm');
  const shown = DIFFICULTIES.map((difficulty) => row.test(questionText({ ...question, difficulty }, 'en')));
  expect(shown).toEqual([true, true, false]);
});
