import { expect, test } from 'vitest';
import { combinationsOf, runWith } from '../../src/puzzle/diagnosis/explain.js';
import { CATALOGUE } from '../../src/puzzle/diagnosis/generated/catalogue.js';
import { solve } from '../../src/puzzle/solver.js';
import { differenceOf, sample, verdictOn } from './diagnosis-helpers.js';

test('combinations and generated mistakes are named as something equivalent, with a shortest counterexample', () => {
  const truths = [
    ...sample(combinationsOf(2), 30),
    ...sample(combinationsOf(3), 30),
    ...sample(CATALOGUE, 100).map((mistake) => [mistake]),
  ].filter((truth) => differenceOf([], truth));
  for (const truth of truths) {
    const { explanations, counterexample } = verdictOn(truth);
    for (const named of explanations) expect(differenceOf(named, truth)).toBeUndefined();
    expect(counterexample).toEqual(runWith(truth, counterexample.input));
    expect(counterexample.output).not.toBe(solve(counterexample.input));
    expect(counterexample.input.keys).toHaveLength(differenceOf([], truth).keys.length);
  }
});
