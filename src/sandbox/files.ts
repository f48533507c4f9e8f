// Node runs only built files, so a source file that a test imports uses the built ones too.
export const DIST = new URL(import.meta.url.endsWith('.ts') ? '../../dist/' : './', import.meta.url);

/** The build puts these into dist/, so that a submission's process has to read no other folder. */
export const INTERPRETER_FILES = {
  python: 'interpreters/python.wasm',
  pythonLibrary: 'interpreters/python-library.zip',
  pythonSnapshot: 'interpreters/python.snapshot',
  javascript: 'interpreters/quickjs.wasm',
  javascriptDriver: 'interpreters/quickjs-driver.js',
  notice: 'interpreters/NOTICE.txt',
} as const;

export const interpreterFile = (name: keyof typeof INTERPRETER_FILES): URL => new URL(INTERPRETER_FILES[name], DIST);
