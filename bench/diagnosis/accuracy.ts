// How /debug fares on wrong programs that pass the official examples.
// Run with: npx tsx bench/diagnosis/accuracy.ts [--solutions folder | --programs file.json.gz | --catalogue] [--list]
// The folder holds right solutions in JavaScript. They are run, so read them first.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { afterPastes } from '../../src/puzzle/diagnosis/diagnose.js';
import { combinationsOf, programOf } from '../../src/puzzle/diagnosis/explain.js';
import { CATALOGUE } from '../../src/puzzle/diagnosis/generated/catalogue.js';
import { RIGHT_PROGRAM, runOf } from '../../src/puzzle/diagnosis/program.js';
import { shortestDifference } from '../../src/puzzle/diagnosis/search.js';
import type { Input } from '../../src/puzzle/keypad.js';
import { solve } from '../../src/puzzle/solver.js';
import { STYLES } from './styles.js';
import { CRASH, mutantsOf, recordedIn, type Subject } from './subjects.js';

const { values } = parseArgs({
  options: {
    solutions: { type: 'string' },
    catalogue: { type: 'boolean' },
    programs: { type: 'string' },
    list: { type: 'boolean' },
  },
});

const VERDICTS = ['Named exactly', 'Named wrongly', 'A clue', 'A counterexample alone', 'Crashed', 'Cleared'] as const;

function score({ label, output, equals }: Subject): { verdict: (typeof VERDICTS)[number]; pastes: number } {
  let crashed = false;
  const run = (input: Input) => {
    const returned = output(input);
    crashed ||= returned.includes(CRASH);
    return { input, output: returned.replace(/[^LR]/g, '') };
  };
  const { diagnosis, pastes } = afterPastes(run);
  if (diagnosis.kind === 'right' && !crashed) return { verdict: 'Cleared', pastes };
  const mustFail = (input: Input): void => {
    if (output(input) === solve(input)) throw new Error(`${label}: ${JSON.stringify(input)} does not fail`);
  };
  if (crashed) return { verdict: 'Crashed', pastes };
  if (diagnosis.kind === 'unknown') {
    mustFail(diagnosis.counterexample);
    return { verdict: diagnosis.clue ? 'A clue' : 'A counterexample alone', pastes };
  }
  if (diagnosis.kind !== 'explained') return { verdict: 'Named wrongly', pastes };
  mustFail(diagnosis.counterexample.input);
  if (!equals(programOf(diagnosis.explanations[0]))) return { verdict: 'Named wrongly', pastes };
  return { verdict: diagnosis.isShortest ? 'Named exactly' : 'A counterexample alone', pastes };
}

function printRow(name: string, scores: ReturnType<typeof score>[]): void {
  const shares = VERDICTS.map((one) => {
    const count = scores.filter(({ verdict }) => verdict === one).length;
    return `${count} (${((100 * count) / scores.length).toFixed(1)}%)`;
  });
  const pastes = [1, 2, 3].map((count) => scores.filter(({ pastes }) => pastes === count).length);
  console.log(`| ${[name, scores.length, ...shares, pastes.join(' / ')].join(' | ')} |`);
}

function report(name: string, subjects: Subject[]): ReturnType<typeof score>[] {
  const scores = subjects.map(score);
  printRow(name, scores);
  for (const [index, { verdict }] of scores.entries()) {
    if (values.list && verdict !== 'Named exactly') console.log(`  ${verdict}: ${subjects[index].label}`);
  }
  return scores;
}

function subjectsOf(explanations): Subject[] {
  return explanations.flatMap((explanation) => {
    const program = programOf(explanation);
    if (!shortestDifference(RIGHT_PROGRAM, program)) return [];
    return {
      label: JSON.stringify(explanation),
      output: (input) => runOf(program, input).output,
      equals: (other) => !shortestDifference(program, other),
    };
  });
}

console.log(
  `| Programs | Count | ${VERDICTS.join(' | ')} | In 1 / 2 / 3 pastes |\n${'|---'.repeat(VERDICTS.length + 3)}|`,
);
if (values.programs) {
  report('Recorded', recordedIn(values.programs));
} else if (values.catalogue) {
  for (const size of [1, 2, 3]) report(`${size} of the named mistakes`, subjectsOf(combinationsOf(size)));
  report('Every fifth generated mistake', subjectsOf(CATALOGUE.flatMap((mistake, at) => (at % 5 ? [] : [[mistake]]))));
} else {
  const folder = values.solutions;
  const styles = folder
    ? readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')])
    : Object.entries(STYLES);
  printRow(
    'All',
    styles.flatMap(([name, source]) => report(name, mutantsOf(source))),
  );
}
