// The sandbox's part of the build. The bot never imports this file.
// The sandbox relies on the imports of Pyodide's WebAssembly file and on QuickJS's memory layout, so package.json pins
// both versions. Run the tests in test/sandbox/ after changing either.
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { INTERPRETER_FILES } from './files.js';
import { makeSnapshot } from './python/snapshot.js';

const installed = createRequire(import.meta.url).resolve;
const own = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const PYTHON = installed('pyodide/pyodide.asm.wasm');
const LIBRARY = installed('pyodide/python_stdlib.zip');
const DRIVER = own('python/driver.py');
const SNAPSHOT_INPUTS = [
  PYTHON,
  LIBRARY,
  DRIVER,
  ...['machine', 'system', 'snapshot'].map((n) => own(`python/${n}.ts`)),
];

const NOTICE = `The python files are CPython (PSF licence) as built by Pyodide (MPL 2.0): https://github.com/pyodide/pyodide
quickjs.wasm is QuickJS as built by quickjs-emscripten (both MIT): https://github.com/justjake/quickjs-emscripten
`;

/** Making the snapshot takes seconds, so it is kept for the next build. */
function cachedSnapshot(): string {
  const hash = createHash('sha256');
  for (const path of SNAPSHOT_INPUTS) hash.update(readFileSync(path));
  const path = join('node_modules', '.cache', 'keypad-bot', `${hash.digest('hex')}.snapshot`);
  if (existsSync(path)) return path;

  const unfinished = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(unfinished, makeSnapshot(readFileSync(PYTHON), readFileSync(LIBRARY), readFileSync(DRIVER)));
  renameSync(unfinished, path);
  return path;
}

export function addInterpreters(outdir: string): void {
  const target = (name: keyof typeof INTERPRETER_FILES): string => join(outdir, INTERPRETER_FILES[name]);
  mkdirSync(dirname(target('notice')), { recursive: true });
  writeFileSync(target('notice'), NOTICE);
  copyFileSync(PYTHON, target('python'));
  copyFileSync(LIBRARY, target('pythonLibrary'));
  copyFileSync(cachedSnapshot(), target('pythonSnapshot'));
  copyFileSync(installed('@jitl/quickjs-wasmfile-release-sync/wasm'), target('javascript'));
  copyFileSync(own('javascript/driver.js'), target('javascriptDriver'));
}
