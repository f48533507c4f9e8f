import pino, { type DestinationStream, type Logger } from 'pino';
import { withSourcePlaces } from './source-stack.js';

export type { Logger };

/** Interaction tokens travel in request paths, so they turn up in the text of network errors. */
const TOKEN_IN_PATH = /(\/(?:interactions|webhooks)\/\d+\/)[\w.%:=-]+/g;

/** Only these fields of an error: the rest can hold a request's address and body, or a member's data. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, code, status } = error as Error & { code?: unknown; status?: unknown };
  return { name, message, code, status, stack: stack && withSourcePlaces(stack) };
}

/** Standard output, as lines for a person in a terminal, and as JSON for anything else. */
export async function standardOutput(): Promise<DestinationStream> {
  // A log file on a full disk must not end the process: a megabyte of lines waits for room, and the rest is dropped.
  const destination = pino.destination({ sync: true, maxLength: 2 ** 20 }).on('error', () => {});
  if (!process.stdout.isTTY) return destination;
  const format = (await import('pino-pretty')).prettyFactory({ translateTime: 'SYS:yyyy-mm-dd HH:MM:ss' });
  return { write: (line) => destination.write(format(line)) };
}

export function createLogger(level: string, botToken: string | undefined, destination: DestinationStream): Logger {
  const streamWrite = (line: string): string =>
    (botToken ? line.replaceAll(botToken, '[token]') : line).replace(TOKEN_IN_PATH, '$1[token]');
  return pino({ level, base: undefined, serializers: { err: describeError }, hooks: { streamWrite } }, destination);
}
