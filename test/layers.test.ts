import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** From the top down, as in docs/architecture.md. */
const LAYERS = [
  'src/main.ts',
  'src/runtime/',
  'src/adapters/',
  'src/app.ts',
  'src/config.ts',
  'commands/',
  'src/features/',
  'src/views/',
  'src/judge/',
  'src/calendar-options/',
  'src/records/',
  'src/sandbox/',
  'src/platform/',
  'src/i18n/',
  'src/questions/',
  'src/course/',
  'course/',
  'src/puzzle/',
  'src/lists.ts',
];

const FILES = ['src', 'commands', 'course']
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`.replaceAll('\\', '/')),
  )
  .filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts'));

/** Every import of one of the project's files, types and dynamic ones included. */
const IMPORTS = FILES.flatMap((from) =>
  [...readFileSync(from, 'utf8').matchAll(/(?:from |import\()'(\.[^']+)\.js'/g)].map(([, path]) => ({
    from,
    to: `${posix.join(posix.dirname(from), path)}.ts`,
  })),
);

const layerOf = (file: string) => LAYERS.findIndex((layer) => file.startsWith(layer));
const featureOf = (file: string) => /^src\/features\/([^/]+)/.exec(file)?.[1];

test('every source file is in a layer', () => {
  expect(FILES.filter((file) => layerOf(file) < 0)).toEqual([]);
});

test('imports run down the layers', () => {
  expect(IMPORTS.length).toBeGreaterThan(FILES.length);
  expect(IMPORTS.filter(({ from, to }) => layerOf(to) >= 0 && layerOf(to) < layerOf(from))).toEqual([]);
});

test('no feature imports another', () => {
  const between = IMPORTS.filter(({ from, to }) => featureOf(from) && featureOf(to));
  expect(between.filter(({ from, to }) => featureOf(from) !== featureOf(to))).toEqual([]);
});
