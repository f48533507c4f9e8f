// Builds dist/. Node takes longer to find and link hundreds of small modules than to run them, and keeps each one's
// source in memory, so the program is bundled together with its libraries.
//
// With --if-changed, which `npm start` uses, it does nothing if dist/ was built from the files that are here now.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';

/** Native code and its files are loaded as installed, and so are the libraries that few hosts or commands load at all. */
const INSTALLED = [
  'better-sqlite3',
  '@napi-rs/canvas',
  'pg',
  'csv-stringify',
  'chrono-node',
  '@vvo/tzdb',
  'pino-pretty',
];
/** Add-ons that ws and discord.js try for, and do without. */
const OPTIONAL = ['bufferutil', 'utf-8-validate', 'zlib-sync'];

const SOURCE_FOLDERS = ['src', 'commands', 'course', 'tools'];
const STAMP = 'built-from.txt';

function fail(message) {
  console.error(message);
  process.exit(1);
}

function fingerprintOfSources() {
  const inFolder = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const hash = createHash('sha256');
  for (const path of ['build.js', 'package.json', 'package-lock.json', ...SOURCE_FOLDERS.flatMap(inFolder).sort()]) {
    if (basename(path).startsWith('bundled')) continue;
    if (existsSync(path) && statSync(path).isFile()) hash.update(path).update(readFileSync(path));
  }
  return hash.digest('hex');
}

/** After a `git pull` alone, the libraries may be those of the last release. */
function requireInstalledLibraries() {
  const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined);
  const { packages } = read('package-lock.json');
  const outdated = [...Object.keys(packages[''].dependencies), 'esbuild', 'tsx', 'yaml']
    .map((name) => `node_modules/${name}`)
    .find((folder) => read(`${folder}/package.json`)?.version !== packages[folder].version);
  if (outdated) fail(`${outdated} is missing, or is not the version that this release needs. Run: npm ci`);
}

async function bundleInto(outdir) {
  const { register } = await import('tsx/esm/api');
  register();
  const { default: bundleCourse } = await import('./tools/bundle-course.js');
  await bundleCourse();

  const { build } = await import('esbuild');
  const options = {
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    minifyWhitespace: true,
    minifySyntax: true,
    // The log reads these when it has a stack to show.
    sourcemap: 'external',
    sourcesContent: false,
    // In files of their own: one accented name in a notice would make V8 keep a whole bundle at two bytes a character.
    legalComments: 'linked',
    // discord.js requires this package, and importing it too would bring a second copy.
    alias: { '@discordjs/ws': createRequire(import.meta.url).resolve('@discordjs/ws') },
    external: [...INSTALLED, ...OPTIONAL],
    // CommonJS libraries need `require` for Node's own modules.
    banner: {
      js: "import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);",
    },
  };
  // In one build with the other processes, what the bot shares with them would be cut into more files, each slow to load.
  await build({ ...options, entryPoints: { main: 'src/main.ts' } });
  await build({
    ...options,
    entryPoints: {
      'judge-child': 'src/judge/child.ts',
      'picture-child': 'src/features/keypad/picture-child.ts',
      'sheet-child': 'src/features/quiz/sheet/child.ts',
      'sandbox-worker': 'src/sandbox/worker.ts',
      'sqlite-worker': 'src/platform/db/sqlite/worker.ts',
    },
  });

  const { addInterpreters } = await import('./src/sandbox/build.js');
  addInterpreters(outdir);
}

const fingerprint = fingerprintOfSources();
if (process.argv.includes('--if-changed')) {
  const stamp = join('dist', STAMP);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) process.exit(0);
  requireInstalledLibraries();
  console.error('The source has changed since the last build. Building it again.');
}

// The new build takes the last one's place only when it is whole.
const fresh = `dist.${process.pid}`;
try {
  await bundleInto(fresh);
  writeFileSync(join(fresh, STAMP), fingerprint);
} catch (error) {
  rmSync(fresh, { recursive: true, force: true });
  fail(`${error.message}\nThe last build, if there is one, is unchanged: \`node dist/main.js\` runs it.`);
}
rmSync('dist', { recursive: true, force: true });
renameSync(fresh, 'dist');
