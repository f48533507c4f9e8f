import { resolve } from 'node:path';
import { buildSync } from 'esbuild';

/** Builds the stock bot, with discord.js left outside it as in a stock install, and gives its path. */
export function buildBaseline() {
  const outfile = resolve('node_modules/.cache/baseline.mjs');
  buildSync({ entryPoints: ['bench/baseline.js'], outfile, bundle: true, format: 'esm', packages: 'external' });
  return outfile;
}
