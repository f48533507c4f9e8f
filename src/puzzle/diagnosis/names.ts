// Explanations as short names, for a button's id.
import { ALL_MISTAKES } from '../mistakes.js';
import { type Explanation, isGenerated, MOST_MISTAKES } from './explain.js';
import { CATALOGUE } from './generated/catalogue.js';

/** A generated mistake is "12-of-5600", so that a release with another catalogue does not take it for a different one. */
export function namesIn(explanation: Explanation): readonly string[] {
  return isGenerated(explanation) ? [`${CATALOGUE.indexOf(explanation[0])}-of-${CATALOGUE.length}`] : explanation;
}

export function explanationNamed(names: readonly string[]): Explanation | undefined {
  const [, index, size] = /^(\d+)-of-(\d+)$/.exec(names.join()) ?? [];
  if (index) {
    const mistake = CATALOGUE[Number(index)];
    return mistake && CATALOGUE.length === Number(size) ? [mistake] : undefined;
  }
  const mistakes = ALL_MISTAKES.filter((mistake) => names.includes(mistake));
  return mistakes.length === names.length && names.length <= MOST_MISTAKES ? mistakes : undefined;
}
