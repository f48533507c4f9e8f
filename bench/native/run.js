// Runs a program on cases until one fails, and prints what happened as JSON. run.py does the same for Python.
import { readFileSync } from 'node:fs';

const job = JSON.parse(readFileSync(0, 'utf8'));

/** Loads the program anew for each case, as a real judge does. A script gets the input whichever file it reads. */
function resultOf(load, { text, arguments: values }) {
  const printed = [];
  const solution = load({ log: (...parts) => printed.push(parts.join(' ')) }, () => ({ readFileSync: () => text }));
  return job.style === 'script' ? printed.join('\n').trim() : solution(...values);
}

const deadline = performance.now() + 1000 * job.seconds;
const outcome = { passed: 0 };
try {
  const load = new Function(
    'console',
    'require',
    `${job.code}\n${job.style === 'script' ? '' : `;return ${job.name}`}`,
  );
  for (const each of job.cases) {
    const result = resultOf(load, each);
    if (result !== each.expected) {
      outcome.failure = String(result).slice(0, 80);
      break;
    }
    outcome.passed++;
    if (performance.now() > deadline) break;
  }
} catch (error) {
  outcome.failure = String(error).slice(0, 80);
}
console.log(JSON.stringify(outcome));
