import { fork } from 'node:child_process';
import { MINUTE } from '../../platform/time.js';
import type { Page } from './picture-layout.js';

// Node runs only built files, so a source file that a test imports uses the built program too.
const PROGRAM = new URL(
  import.meta.url.endsWith('.ts') ? '../../../dist/picture-child.js' : './picture-child.js',
  import.meta.url,
);

/** A drawing process grows by some 5 kB a picture, so one that is never idle is replaced after this many. */
const PICTURES_EACH = 250;

/** Gives the PNG of a page. */
export type Painter = (page: Page) => Promise<Buffer>;

interface DrawingProcess {
  draw: Painter;
  takesMore(): boolean;
}

function startProcess(patience: number): DrawingProcess {
  const child = fork(PROGRAM, { execArgv: [], env: {}, serialization: 'advanced' });
  /** Oldest first, which is the order of the answers. */
  const waiting: { resolve(png: Buffer): void; reject(error: Error): void }[] = [];
  let picturesLeft = PICTURES_EACH;

  function end(error: Error): void {
    picturesLeft = 0;
    clearTimeout(timer);
    child.kill('SIGKILL');
    for (const { reject } of waiting.splice(0)) reject(error);
  }

  const timer = setTimeout(() => end(new Error('The drawing process did not answer')), patience).unref();
  child.on('message', (png: Buffer) => {
    timer.refresh();
    waiting.shift()?.resolve(png);
    if (waiting.length > 0) return;
    // An idle process must not keep the bot from exiting.
    if (picturesLeft > 0) child.channel?.unref();
    else child.kill();
  });
  child.on('error', end);
  child.on('exit', (code, signal) => end(new Error(`The drawing process ended with ${signal ?? code}`)));
  child.unref();

  return {
    takesMore: () => picturesLeft > 0,
    draw(page) {
      picturesLeft--;
      // Restart the time-out only if nothing is waiting. Otherwise members who retry would keep a stuck process alive.
      if (waiting.length === 0) timer.refresh();
      child.channel?.ref();
      return new Promise((resolve, reject) => {
        waiting.push({ resolve, reject });
        child.send(page);
      });
    },
  };
}

/**
 * Draws in a child process, started on first use. Other replies never wait for the drawing or for the import of the
 * canvas library, and all of that library's memory goes back to the system when the process ends. It is ended once it
 * has been idle, or stuck on one picture, for `patience` milliseconds.
 */
export function createPainter(patience = MINUTE): Painter {
  let current: DrawingProcess | undefined;
  return (page) => {
    if (!current?.takesMore()) current = startProcess(patience);
    return current.draw(page);
  };
}
