import { Worker } from 'node:worker_threads';
import type { Guest, GuestLanguage } from './calls.js';
import { DIST } from './files.js';
import { PROCESS_LIFETIME } from './limits.js';
import { createSharedStart, readStart } from './printout.js';
import { startStopwatch } from './stopwatch.js';
import type { LoadReply, Request, RunReply, Stopped, WorkerSetup } from './worker.js';

/** However busy the machine is, a run ends when the clock shows this many times its limit. */
const CLOCK_ALLOWANCE = 4;

/** Give no `execArgv` here: a thread that has its own loses the process's permission flags. */
export const THREAD_OPTIONS = {
  // WebAssembly's calls use the thread's own stack, so a deep recursion needs a large one.
  resourceLimits: { stackSizeMb: 48 },
  // QuickJS's C library can write to the thread's standard output. This keeps that apart from the process's, which
  // carries the verdict.
  stdout: true,
};

type Halted = Stopped & { milliseconds: number };

/** The thread's next message, unless it dies or works for `limit` milliseconds first. */
function nextReply<Reply extends object>(worker: Worker, limit: number): Promise<Reply | Halted> {
  const elapsed = startStopwatch();
  const deadline = performance.now() + CLOCK_ALLOWANCE * limit;
  return new Promise((resolve) => {
    let timer = setTimeout(checkTime, limit);
    worker.on('message', settle).on('exit', died);

    function settle(reply: Reply | Stopped): void {
      clearTimeout(timer);
      worker.off('message', settle).off('exit', died);
      resolve({ milliseconds: elapsed(), ...reply });
    }
    function died(): void {
      settle({ stopped: 'crash' });
    }
    function checkTime(): void {
      const left = Math.min(limit - elapsed(), deadline - performance.now());
      if (left > 0) timer = setTimeout(checkTime, left);
      else settle({ stopped: 'time' });
    }
  });
}

function startThread(workerData: WorkerSetup): { worker: Worker; ready: Promise<object | Halted> } {
  const worker = new Worker(new URL('sandbox-worker.js', DIST), { workerData, ...THREAD_OPTIONS });
  // An error is followed by 'exit', which is reported as a crash.
  worker.on('error', () => {});
  return { worker, ready: nextReply(worker, PROCESS_LIFETIME) };
}

/**
 * Keeps the interpreter on a thread of its own, since ending that thread is the one sure way to stop a run.
 * It starts at once. Ask for one thing at a time.
 */
export function openGuest(language: GuestLanguage, code: string): Guest {
  const setup = { language, code: code.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'), printed: createSharedStart() };
  let thread: ReturnType<typeof startThread> | undefined = startThread(setup);

  async function close(): Promise<void> {
    const worker = thread?.worker;
    thread = undefined;
    await worker?.terminate();
  }

  async function ask<Reply extends object>(request: Request, limit: number): Promise<Reply | Halted> {
    thread ??= startThread(setup);
    const { worker, ready } = thread;
    setup.printed.fill(0);
    let reply: Reply | Halted = { stopped: 'crash', milliseconds: 0 };
    if (!('stopped' in (await ready))) {
      worker.postMessage(request);
      reply = await nextReply<Reply>(worker, limit);
    }
    // Waiting here means that two interpreters never hold memory at once.
    if ('stopped' in reply) await close();
    return reply;
  }

  return {
    async load(names, input, limit) {
      const reply = await ask<LoadReply>({ names, input }, limit);
      return 'loaded' in reply ? reply.loaded : { stopped: reply.stopped };
    },
    async run(call, limit) {
      return { ...(await ask<RunReply>({ call }, limit)), printed: readStart(setup.printed) };
    },
    close,
  };
}
