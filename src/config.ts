import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse as parseDotenv } from 'dotenv';
import * as z from 'zod';
import { whyUnusable } from './platform/db/address.js';
import { HostError, messageOf } from './platform/host-error.js';

export const TOKEN_SOURCE =
  'Get one at https://discord.com/developers/applications (your application > Bot > Reset Token) and set DISCORD_TOKEN=... in the environment or in a file named .env.';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

function wholeNumber(least: number, most: number, example: string): z.ZodType<number, string> {
  const error = `must be a whole number from ${least} to ${most}, such as ${example}, or be left out.`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(least, error).max(most, error));
}

/** The longest address that Discord takes for a link button. */
const LONGEST_LINK = 512;

function link(example: string): z.ZodType<string, string> {
  const error = `must be a web address that starts with https:// or http://, such as ${example}, or be left out.`;
  return z
    .url({ protocol: /^https?$/, hostname: /\./, error })
    .transform((url) => new URL(url).href)
    .pipe(z.string().max(LONGEST_LINK, `is longer than the ${LONGEST_LINK} characters that Discord takes for a link.`));
}

/** The text of the current folder's `.env`, and a sentence that says where that is and whether it could be read. */
function readDotenv(): { text: string; account: string } {
  const path = resolve('.env');
  try {
    return { text: readFileSync(path, 'utf8'), account: `${path} was read` };
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    return { text: '', account: isMissing ? `There is no ${path}` : `${path} could not be read (${messageOf(error)})` };
  }
}

function tokenIsNotSet(): string {
  return `is not set. ${TOKEN_SOURCE} ${readDotenv().account}. That file must be saved as UTF-8.`;
}

const Storage = z.object({
  DATABASE_URL: z
    .string()
    .superRefine((url, context) => {
      const mistake = whyUnusable(url);
      if (mistake) context.addIssue(mistake);
    })
    .default('data/keypad.db'),
  BACKUP_DAYS: wholeNumber(0, 3650, '7').default(7),
});

const Running = z.object({
  RUN_CODE: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['on', 'off'], 'must be on or off.'))
    .default('on'),
});

const Settings = Storage.extend({
  ...Running.shape,
  DISCORD_TOKEN: z
    .string({ error: tokenIsNotSet })
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .pipe(
      z.string().regex(/^[\w.-]+$/, `holds characters that no token has, such as a space or quote. ${TOKEN_SOURCE}`),
    ),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as http://127.0.0.1:8080/api, or be left out.' })
    .transform((url) => new URL(url).href.replace(/(\/v10)?\/*$/, ''))
    .default('https://discord.com/api'),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}.`))
    .default('info'),
  SHARD_COUNT: wholeNumber(1, 4096, '4').optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\[?\s*\d+([\s,]+\d+)*[\s,]*\]?$/, 'must be shard numbers with commas between, such as 0,1.')
    .transform((ids) => [...new Set(ids.match(/\d+/g)?.map(Number))])
    .optional(),
  HEALTH_PORT: wholeNumber(1, 65535, '8080').optional(),
  /** Panels and free hosts set this, and expect something to answer on it. */
  PORT: wholeNumber(1, 65535, '8080').optional(),
  PRIVACY_URL: link('https://example.com/privacy').optional(),
  SUPPORT_URL: link('https://example.com/contact').optional(),
}).refine(({ SHARD_IDS = [], SHARD_COUNT = 0 }) => SHARD_IDS.every((id) => id < SHARD_COUNT), {
  path: ['SHARD_IDS'],
  error: 'needs SHARD_COUNT, and each id must be below it: with SHARD_COUNT=2, the ids are 0 and 1.',
  when: ({ issues }) => issues.length === 0,
});

export type Config = z.infer<typeof Settings>;

export type StorageConfig = z.infer<typeof Storage>;

type Environment = Record<string, string | undefined>;

/** A setting that is blank counts as not set. */
function withoutBlanks(environment: Environment): Environment {
  return Object.fromEntries(
    Object.entries(environment)
      .map(([name, value]) => [name, value?.trim()])
      .filter(([, value]) => value),
  );
}

/** The environment, over the `.env` of the current folder. */
export function readEnvironment(): Environment {
  const { text, account } = readDotenv();
  // UTF-16, as PowerShell writes it, would read as no settings at all, and so as the default database.
  if (text.includes('\0')) {
    throw new HostError(
      `${account}, but it is not UTF-8, so DISCORD_TOKEN is not set by it, nor any other setting. Save it as UTF-8.`,
    );
  }
  return { ...parseDotenv(text), ...withoutBlanks(process.env) };
}

function parse<Values>(schema: z.ZodType<Values>, environment: Environment): Values {
  const result = schema.safeParse(withoutBlanks(environment));
  if (result.success) return result.data;
  throw new HostError(result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`).join('\n'));
}

export function parseConfig(environment: Environment): Config {
  // With HEALTH_PORT set, PORT is not ours, whatever it holds.
  return parse(Settings, environment.HEALTH_PORT?.trim() ? { ...environment, PORT: undefined } : environment);
}

/** For `try`, which has no token and no database of the host's. */
export function parseRunning(environment: Environment): z.infer<typeof Running> {
  return parse(Running, environment);
}

/** For the commands that work on the database alone, and need no token. */
export function parseStorage(environment: Environment): StorageConfig {
  return parse(Storage, environment);
}
