import { describe, expect, test } from 'vitest';
import { KINDS, USUAL_KINDS } from '../../src/course/kinds.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { DIFFICULTIES } from '../../src/puzzle/difficulty.js';
import { formatInput } from '../../src/puzzle/keypad.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { makeQuestion } from '../../src/questions/make.js';
import { difficultyOption, kindOption } from '../../src/views/questions/options.js';
import { answerText, choiceLabels, questionText } from '../../src/views/questions/question.js';
import { solutionParagraphs } from '../../src/views/questions/verdict.js';
import { commandProblems, elementCount } from '../support/limits.js';

function samples(kind) {
  const random = seededRandom(3);
  return DIFFICULTIES.flatMap((difficulty) =>
    Array.from({ length: 20 }, (_, index) => makeQuestion({ kind, difficulty, typed: index % 2 === 0 }, random)),
  );
}

const explanation = (...given) => solutionParagraphs(...given).join('\n');

const flipped = (letters, index) => [...letters].with(index, letters[index] === 'L' ? 'R' : 'L').join('');

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(USUAL_KINDS)('%s fits a post and a phone', (kind) => {
    for (const question of samples(kind)) {
      const text = questionText(question, language);
      const why = explanation(question, language, kind === 'string' ? flipped(question.answer, 5) : undefined);
      const labels = choiceLabels(question, language);
      expect(text.length).toBeLessThan(1500);
      expect(why.length).toBeLessThanOrEqual(1000);
      expect(elementCount(text)).toBeLessThanOrEqual(20);
      expect(elementCount(why)).toBeLessThanOrEqual(28);
      expect(new Set(labels).size).toBe(question.choices.length);
      expect(labels.filter((label) => label.length > 12)).toEqual([]);
      expect([text, why, ...labels, answerText(question, question.answer, language)].join()).not.toMatch(
        /undefined|NaN/,
      );
      for (const block of `${text}${why}`.match(/```.*?```/gs) ?? []) expect(block).not.toMatch(/.{31}/);
    }
  });

  test.each(USUAL_KINDS)('%s shows its keys once and its hand, less what it hides', (kind) => {
    for (const question of samples(kind)) {
      const { keys, hand } = question.input;
      const text = questionText(question, language);
      const inTable = (text.match(/^[\d? ]+(?= {2}(key|숫자)$)/gm) ?? []).join('').replaceAll(' ', '');
      const isListed = kind === 'string' || kind === 'shortest';
      expect(text.includes(formatInput(question.input))).toBe(isListed);
      expect(inTable).toBe(isListed ? '' : (kind === 'missing' ? keys.with(question.hidden, '?') : keys).join(''));
      expect(text.includes(`"${hand}"`)).toBe(kind !== 'hand');
    }
  });

  test.each(USUAL_KINDS)('%s reads the same whichever choice is right', (kind) => {
    for (const question of samples(kind)) {
      const other = {
        ...question,
        answer: '',
        topic: 'tie',
        way: '',
        deciding: kind === 'next' ? question.deciding : 0,
      };
      expect(questionText(other, language)).toBe(questionText(question, language));
    }
  });
});

// A question as an earlier release stored it.
const STORED = {
  kind: 'missing',
  difficulty: 'easy',
  topic: 'tie',
  input: { keys: [4, 7, 5, 0, 8, 6, 0], hand: 'left' },
  deciding: 4,
  hidden: 2,
  choices: ['2', '5', '8', '0'],
  answer: '5',
};

test('a stored question is shown with its key hidden, and each wrong choice is ruled out', () => {
  expect(questionText(STORED, 'en')).toContain('4 7 ? 0 8 6 0  key\nL L L R L R L  result');
  const why = explanation(STORED, 'en');
  expect(why).toContain(
    'With key 2, press 5 would be R.\nWith key 8, press 4 would be L.\nWith key 0, press 3 would be R.',
  );
  expect(why).toContain('Press 5 is L: both thumbs are 1 step from key 8, and the typist is left-handed.');
});

test('a wrong typed answer is explained at its own first wrong press', () => {
  const question = { ...STORED, kind: 'string', choices: [], answer: 'LLLRLRL' };
  expect(explanation(question, 'en', 'LLRRRRL')).toMatch(
    /first slip is the R at press 3.\nPress 3 is L: the left thumb is nearer to key 5, 2 steps against 3./,
  );
  expect(explanation(question, 'en', 'LLLRLRL')).toMatch(/^Answer: `LLLRLRL`\nPress 5 is L/);
});

test.each([
  ['euclidean', [2, 6, 8], 'left', 2, 'left 2, right 2 → L', 'left 2, right √2 → R'],
  ['largerGap', [2, 6, 8], 'left', 2, 'left 2, right 2 → L', 'left 2, right 1 → R'],
  [
    'startOn46',
    [7, 5],
    'left',
    1,
    'left 2, right 3 → L',
    'left 2, right 1 → R\nThe mistake has the thumbs on `7` and `6`.',
  ],
  ['zeroGoesRight', [0], 'left', 0, 'left 1, right 1 → L', 'not measured → R'],
])(
  'a bug’s solution sets the distances that %s computes beside the true ones',
  (answer, keys, hand, deciding, correct, mistaken) => {
    const why = explanation({ kind: 'bug', input: { keys, hand }, deciding, choices: [answer], answer }, 'en');
    expect(why).toContain(`- Correct: ${correct}\n- Mistake: ${mistaken}`);
  },
);

test('long choices get letters, and are listed under them', () => {
  const question = { ...STORED, kind: 'string', choices: ['LLLRRRL', 'LLLRLRL'], answer: 'LLLRLRL' };
  expect(choiceLabels(question, 'ko')).toEqual(['A', 'B']);
  expect(questionText(question, 'ko')).toContain('A. `LLLRRRL`\nB. `LLLRLRL`');
});

test('shortest shows a cheapest way, step by step', () => {
  const input = { keys: [1, 6, 8, 6, 2, 0], hand: 'right' };
  const why = explanation({ kind: 'shortest', input, deciding: 2, way: 'LRLRRL', choices: [], answer: '11' }, 'en');
  expect(why).toContain('L R L R R L  thumb\n3 2 3 0 2 1  steps');
  expect(why).toContain('The usual rule takes 13 steps');
});

test('the options are valid, and offer every kind and difficulty', () => {
  const [kind, difficulty] = [kindOption.define('kind'), difficultyOption.define('difficulty')];
  expect(commandProblems([{ name: 'x', description: 'x', options: [kind, difficulty] }])).toEqual([]);
  expect(kind.choices.map((choice) => choice.value)).toEqual(['mixed', ...KINDS]);
  expect(difficulty.choices.map((choice) => choice.value)).toEqual(DIFFICULTIES);
});
