import { spawn } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { fileURLToPath } from 'node:url';
import { DIST } from './files.js';
import { GUEST_MEMORY, MEGABYTE, PAGE, PROCESS_LIFETIME } from './limits.js';

const LONGEST_ANSWER = 8 * MEGABYTE;

const FLAGS = [
  // The flag got its lasting name in Node 22.13.
  process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission',
  `--allow-fs-read=${fileURLToPath(DIST)}*`,
  // This tells Node that the files in dist/ are modules.
  `--allow-fs-read=${fileURLToPath(new URL('../package.json', DIST))}`,
  '--allow-worker',
  '--disallow-code-generation-from-strings',
  '--max-old-space-size=128',
  '--max-semi-space-size=4',
  `--wasm-max-mem-pages=${GUEST_MEMORY / PAGE}`,
];

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/**
 * Gives `job` to a new process of dist/`program`.js, which calls `serveJob`. That process has no environment, and may
 * read only its own code. The result is its answer, or undefined if it died, took too long, said too much or was aborted.
 */
export function inOwnProcess(program: string, job: unknown, signal?: AbortSignal): Promise<unknown> {
  if (signal?.aborted) return Promise.resolve(undefined);
  const line = `${JSON.stringify(job ?? null)}\n`;
  return new Promise((resolve) => {
    const child = spawn(process.execPath, [...FLAGS, fileURLToPath(new URL(`${program}.js`, DIST))], {
      cwd: DIST,
      env: {},
      // Standard error could quote a member's code, so it goes nowhere.
      stdio: ['pipe', 'pipe', 'ignore'],
      signal,
      timeout: PROCESS_LIFETIME,
      killSignal: 'SIGKILL',
      windowsHide: true,
    });
    // A failed start and an abort are both followed by 'close'.
    child.on('error', () => {});

    const parts: Buffer[] = [];
    let size = 0;
    child.on('close', () => resolve(child.killed ? undefined : parsed(Buffer.concat(parts).toString())));
    if (child.pid === undefined) return;

    child.stdout.on('data', (part: Buffer) => {
      size += part.length;
      if (size > LONGEST_ANSWER) child.kill('SIGKILL');
      else parts.push(part);
    });
    // The pipe stays open: its end is how the child learns that the bot has died.
    child.stdin.on('error', () => {}).write(line);
    try {
      setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
    } catch {
      // The child has ended already, or the bot's own priority is lower still.
    }
  });
}
