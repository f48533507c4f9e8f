// npm run bench -- [--scale 10] [--programs DIR] [NAME...]
// With TEST_DATABASE_URL, the database benchmarks run on PostgreSQL too.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { POSTGRES } from '../test/support/database.js';
import { autocomplete } from './autocomplete.js';
import { cost, idle, memory, small, terminal } from './cost.js';
import { course } from './course.js';
import { features } from './features.js';
import { group } from './group.js';
import { judge } from './judge.js';
import { dailies, history, quizAnswers } from './load.js';
import { questions } from './questions.js';
import { quiet } from './quiet.js';
import { reminder } from './reminder.js';
import { onSlowDisk } from './slow-disk.js';

const ON_SQLITE = { quiet, cost, small, idle, terminal, features, course, autocomplete, questions, memory };
const ON_BOTH = { quiz: quizAnswers, history, group, reminder, dailies, slowdisk: onSlowDisk };
const ALL = { ...ON_SQLITE, ...ON_BOTH, judge: () => judge(values.programs) };

const { values, positionals } = parseArgs({
  options: { scale: { type: 'string', default: '1' }, programs: { type: 'string' } },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : Object.keys(ALL);
const unknown = names.find((name) => !(name in ALL));
if (unknown) throw new Error(`There is no benchmark ${unknown}. There are: ${Object.keys(ALL).join(', ')}`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, scale ${values.scale}`);
for (const name of names) {
  for (const postgres of name in ON_BOTH && POSTGRES ? [false, true] : [false]) {
    console.log(`\n${name}, on ${postgres ? 'PostgreSQL' : 'SQLite'}`);
    await ALL[name](Number(values.scale), postgres);
  }
}
process.exit(0);
