import { expect, test } from 'vitest';
import { puzzleOf, unitsWith } from '../../src/course/units.js';
import { DIFFICULTIES } from '../../src/puzzle/difficulty.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { makeQuestion } from '../../src/questions/make.js';
import { textOfApproach } from '../../src/views/questions/puzzles/parts.js';
import { briefSolutionText } from '../../src/views/questions/verdict.js';

test.each(unitsWith('solve'))('in %s, the mistake that a solution names gives one of the wrong choices', (unit) => {
  const random = seededRandom(3);
  const { solve, tempting } = puzzleOf(unit);
  for (let count = 0; count < 12; count++) {
    const question = makeQuestion({ kind: 'solve', unit, difficulty: DIFFICULTIES[count % 2], typed: false }, random);
    const [, reason] = briefSolutionText(question, 'en').split('\n');
    const [, named] = /`(\w+)`/.exec(reason);
    expect(Object.keys(question.followed), reason).toContain(named);
    const isTempting = tempting && question.choices.includes(solve(question.lines, tempting));
    const approaches = isTempting ? [tempting] : question.followed[named];
    expect(named).toBe(solve(question.lines, ...approaches));
    for (const approach of approaches) expect(reason).toContain(textOfApproach(question, approach, 'en').name);
  }
});
