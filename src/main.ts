#!/usr/bin/env node
import { HostError } from './platform/host-error.js';
import { VERSION } from './platform/version.js';
import { stopRequest } from './runtime/stop-request.js';
import { preferMemoryToSpeed } from './runtime/v8-flags.js';

const USAGE = `keypad-bot: a Discord study bot for Kakao's keypad puzzle

Usage:
  keypad-bot [start]         Run the bot on Discord. Needs DISCORD_TOKEN, in the environment or in .env
  keypad-bot try [LINE...]   Use the bot in this terminal, with no token or network
  keypad-bot backup FILE     Copy the SQLite database to a new file, even while the bot runs
  keypad-bot copy-to POSTGRES_URL
                             Move the SQLite database into an empty PostgreSQL one
  keypad-bot --help
  keypad-bot --version`;

async function databaseUrl(): Promise<string> {
  const { parseDatabaseUrl, readEnvironment } = await import('./config.js');
  return parseDatabaseUrl(readEnvironment());
}

// Each command imports only what it needs, which keeps start-up short.
async function run([command = 'start', ...rest]: string[]): Promise<void> {
  const only = rest.length === 1 ? rest[0] : undefined;
  if (command === '--help' || command === '-h' || only === '--help') {
    console.log(USAGE);
  } else if (command === '--version') {
    console.log(VERSION);
  } else if (command === 'start' && rest.length === 0) {
    preferMemoryToSpeed();
    // Listening begins before the bot is loaded, so that a stop in that time is not missed.
    const stopping = stopRequest();
    await (await import('./runtime/start.js')).start(stopping);
  } else if (command === 'try') {
    await (await import('./adapters/terminal/try.js')).tryInTerminal(rest);
  } else if (command === 'backup' && only) {
    console.log((await import('./platform/db/backup.js')).backup(await databaseUrl(), only));
  } else if (command === 'copy-to' && only) {
    console.log(await (await import('./platform/db/copy.js')).copyToPostgres(await databaseUrl(), only));
  } else {
    // Only a word is repeated: anything else could be an address with a password.
    const typed = /^[\w-]+$/.test(command) ? `"${command}"` : 'That';
    throw new HostError(`${typed} is not a command, or has the wrong arguments.\n\n${USAGE}`);
  }
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof HostError)) throw error;
  console.error(error.message);
  process.exit(1);
}
