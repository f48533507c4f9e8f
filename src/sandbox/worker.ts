// The thread that holds an interpreter. It says once that it is ready, and then answers each request in turn.
import { parentPort, workerData } from 'node:worker_threads';
import type { Call, Ending, GuestLanguage, Loaded, Stop } from './calls.js';
import { type Interpreter, OutOfMemory } from './interpreter.js';
import { Printout, type SharedStart } from './printout.js';
import { startStopwatch } from './stopwatch.js';

export interface WorkerSetup {
  language: GuestLanguage;
  code: string;
  printed: SharedStart;
}
export type Request = { names: readonly string[]; input: string } | { call: Call };
export type LoadReply = { loaded: Loaded };
export type RunReply = Ending & { milliseconds: number };
export type Stopped = { stopped: Stop };

const { language, code, printed }: WorkerSetup = workerData;
const printout = new Printout(printed);

const { openInterpreter } = await (language === 'python'
  ? import('./python/interpreter.js')
  : import('./javascript/interpreter.js'));
const interpreter: Interpreter = await openInterpreter(code, printout);

function load(names: readonly string[], input: string): Loaded {
  const syntaxError = interpreter.compile(undefined).error;
  if (syntaxError) return { syntaxError };

  // A function that JavaScript exports needs no name, so the first name is tried even if the code never mentions it.
  const mentioned = names.filter((name) => code.includes(name));
  let loaded: Loaded = {};
  for (const name of mentioned.length > 0 ? mentioned : [names[0]]) {
    interpreter.compile(name);
    const { arity, error } = interpreter.runTopLevel(input);
    if (arity && name) return { entry: { name, ...arity }, error };
    loaded = { error };
  }
  return loaded;
}

function execute({ entry, input }: Call): Ending {
  const topLevel = interpreter.runTopLevel(input);
  if (!entry) return topLevel.error ? { error: topLevel.error } : { returned: printout.lastLine() || 'null' };
  if (!topLevel.arity)
    return { error: topLevel.error ?? { kind: 'NameError', message: `${entry.name} is not defined` } };

  printout.clear();
  const { error, returned = 'null' } = interpreter.call(entry.arguments);
  // A top level that ended early is the likely cause of a call that fails.
  return error ? { error: topLevel.error ?? error } : { returned };
}

function run(call: Call): RunReply {
  const { error } = interpreter.compile(call.entry?.name);
  if (error) return { error, milliseconds: 0 };
  const elapsed = startStopwatch();
  return { ...execute(call), milliseconds: elapsed() };
}

function answer(request: Request): LoadReply | RunReply | Stopped {
  printout.clear();
  try {
    return 'call' in request ? run(request.call) : { loaded: load(request.names, request.input) };
  } catch (error) {
    const isThreadStackFull = error instanceof RangeError && error.message.includes('call stack');
    return { stopped: error instanceof OutOfMemory || isThreadStackFull ? 'memory' : 'crash' };
  }
}

parentPort?.on('message', (request: Request) => parentPort?.postMessage(answer(request)));
parentPort?.postMessage({});
