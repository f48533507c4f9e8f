import { createInterface } from 'node:readline';

/** An ordinary exit would first wait for V8's threads, which may be busy compiling an interpreter. */
function end(): void {
  process.kill(process.pid, 'SIGKILL');
}

/** The child's side of `inOwnProcess`: answers one job and ends. It ends at once if the bot dies. */
export function serveJob(handler: (job: unknown) => Promise<unknown>): void {
  createInterface({ input: process.stdin })
    .on('close', end)
    .once('line', (line) => {
      handler(JSON.parse(line)).then((answer) => process.stdout.write(JSON.stringify(answer) ?? '', end), end);
    });
}
