#!/usr/bin/env node
import type { StorageConfig } from './config.js';
import { HostError } from './platform/host-error.js';
import { VERSION } from './platform/version.js';
import { stopRequest } from './runtime/stop-request.js';
import { leaveWasmUnoptimised } from './runtime/v8-flags.js';

const USAGE = `keypad-bot: a Discord study bot for Kakao's keypad puzzle

Usage:
  keypad-bot [start]         Run the bot on Discord. Needs DISCORD_TOKEN, in the environment or in .env
  keypad-bot try [LINE...]   Use the bot in this terminal, with no token or network
  keypad-bot backup FILE     Copy the SQLite database to a new file, even while the bot runs
  keypad-bot restore FILE    Put a backup in the SQLite database's place. Stop the bot first
  keypad-bot copy-to POSTGRES_URL
                             Move the SQLite database into an empty PostgreSQL one
  keypad-bot --help
  keypad-bot --version`;

async function storageConfig(): Promise<StorageConfig> {
  const { parseStorage, readEnvironment } = await import('./config.js');
  return parseStorage(readEnvironment());
}

// Each command imports only what it needs, which keeps start-up short.
async function run([command = 'start', ...rest]: string[]): Promise<void> {
  const only = rest.length === 1 ? rest[0] : undefined;
  if (command === '--help' || command === '-h' || only === '--help') {
    console.log(USAGE);
  } else if (command === '--version') {
    console.log(VERSION);
  } else if (command === 'start' && rest.length === 0) {
    leaveWasmUnoptimised();
    // Listening begins before the bot is loaded, so that a stop in that time is not missed.
    const stopping = stopRequest();
    await (await import('./runtime/start.js')).start(stopping);
  } else if (command === 'try') {
    await (await import('./adapters/terminal/try.js')).tryInTerminal(rest);
  } else if (command === 'backup' && only) {
    const { DATABASE_URL } = await storageConfig();
    console.log((await import('./platform/db/backup.js')).backup(DATABASE_URL, only));
  } else if (command === 'restore' && only) {
    const { DATABASE_URL } = await storageConfig();
    console.log(await (await import('./platform/db/restore.js')).restore(DATABASE_URL, only));
  } else if (command === 'copy-to' && only) {
    const { DATABASE_URL, BACKUP_DAYS } = await storageConfig();
    console.log(await (await import('./platform/db/copy.js')).copyToPostgres(DATABASE_URL, only, BACKUP_DAYS));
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
