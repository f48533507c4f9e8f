// A submission's process for the tests. Besides running a guest, it can act as code that has got out of one.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { openGuest, THREAD_OPTIONS } from '../../src/sandbox/guest.js';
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
    priority: getPriority(),
  }),
  async reachFromThread(job) {
    const thread = new Worker(new URL(import.meta.url), { workerData: job, ...THREAD_OPTIONS });
    return (await once(thread, 'message'))[0];
  },
  echo: ({ value }) => value,
  flood: () => 'x'.repeat(9 * 2 ** 20),
  die: () => process.exit(1),
  wait: () => new Promise(() => {}),
  spin() {
    for (;;);
  },
};

if (isMainThread) serveJob(async (job) => jobs[job.do](job));
else parentPort.postMessage(jobs.reach(workerData));
