import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { SECOND } from '../../time.js';
import type { Jobs, Order, Outcome } from './worker.js';

// Node runs only built files, so a source file that a test imports uses the built program too.
const PROGRAM = new URL(
  import.meta.url.endsWith('.ts') ? '../../../../dist/sqlite-worker.js' : './sqlite-worker.js',
  import.meta.url,
);

const IDLE_TIME = 5 * SECOND;

/** Runs jobs in a thread that is started on demand, and ends when idle to give its memory back. One job at a time. */
export class UpkeepThread {
  private worker: Worker | undefined;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(private readonly path: string) {}

  async run<Job extends keyof Jobs>(job: Job, target = ''): Promise<ReturnType<Jobs[Job]>> {
    clearTimeout(this.idleTimer);
    this.worker ??= new Worker(PROGRAM, { workerData: this.path, execArgv: [] }).on('error', () => this.end());
    this.worker.postMessage({ job, target } satisfies Order);
    const [outcome] = (await once(this.worker, 'message')) as [Outcome];
    this.idleTimer = setTimeout(() => this.end(), IDLE_TIME);
    if ('failure' in outcome) throw Object.assign(new Error(), outcome.failure);
    return outcome.result as ReturnType<Jobs[Job]>;
  }

  end(): void {
    clearTimeout(this.idleTimer);
    this.worker?.postMessage(null);
    this.worker = undefined;
  }
}
