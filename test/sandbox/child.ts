// A submission's process for the tests. Besides running a guest, it can act as code that has got out of one.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { getHeapStatistics } from 'node:v8';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { openGuest, THREAD_OPTIONS } from '../../src/sandbox/guest.js';
import { inOwnProcess } from '../../src/sandbox/process.js';
import { serveJob } from '../../src/sandbox/serve.js';

function errorOf(work) {
  try {
    work();
    return 'allowed';
  } catch (error) {
    return error.code ?? error.name;
  }
}

const jobs = {
  async run({ language, code }) {
    const outcome = await openGuest(language, code).run(
      { entry: { name: 'solution', arguments: [] }, input: '' },
      9000,
    );
    return { outcome, megabytes: process.resourceUsage().maxRSS / 1024 };
  },
  reach: ({ paths }) => ({
    reads: paths.map((path) => errorOf(() => readFileSync(path))),
    write: errorOf(() => writeFileSync(paths[0], 'changed')),
    spawn: errorOf(() => execFileSync(process.execPath, ['--version'])),
    compile: errorOf(() => new Function('')),
    canary: process.env.SANDBOX_CANARY ?? null,
    largeMemory: errorOf(() => new WebAssembly.Memory({ initial: 161 * 16 })),
    heapMegabytes: getHeapStatistics().heap_size_limit / 2 ** 20,
    priority: getPriority(),
  }),
  async reachFromThread(job) {
    const thread = new Worker(new URL(import.meta.url), { workerData: job, ...THREAD_OPTIONS });
    const [[reached]] = await Promise.all([once(thread, 'message'), once(thread, 'exit')]);
    return reached;
  },
  echo: ({ value }) => value,
  flood: () => 'x'.repeat(9 * 2 ** 20),
  die: () => process.exit(1),
  late: () => setTimeout(5000, 'late'),
  complain({ value }) {
    console.error(value);
    return 'complained';
  },
  actAsBot: ({ program, job }) => inOwnProcess(program, job),
  /** Says on standard error when the loop is about to start. */
  async loop({ limit }) {
    const guest = openGuest('javascript', 'function solution() { for (;;); }');
    await guest.load(['solution'], '', 9000);
    const outcome = guest.run({ entry: { name: 'solution', arguments: [] }, input: '' }, limit);
    setImmediate(() => console.error('looping'));
    return outcome;
  },
  spin() {
    for (;;);
  },
};

if (isMainThread) serveJob(async (job) => jobs[job.do](job));
else {
  console.log('This must not get into the answer.');
  parentPort.postMessage(jobs.reach(workerData));
}
