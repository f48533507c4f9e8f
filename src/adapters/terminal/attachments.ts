import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Download } from '../../platform/interactions/command.js';
import type { Upload } from './interactions.js';
import { TypingError } from './slash.js';

// In the terminal, an attachment is a file on this machine.

export function attachLocalFile(path: string): Upload {
  if (!existsSync(path) || !statSync(path).isFile()) throw new TypingError(`There is no file at "${path}".`);
  return { filename: basename(path), size: statSync(path).size, url: pathToFileURL(path).href };
}

export const readLocalFile: Download = (url) => readFile(new URL(url)).catch(() => undefined);
