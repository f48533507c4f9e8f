import { readFileSync } from 'node:fs';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSHandle,
  type QuickJSSyncVariant,
} from 'quickjs-emscripten-core';
import { interpreterFile } from '../files.js';
import { type Interpreter, LONGEST_REPORT, OutOfMemory, type Report, readReport } from '../interpreter.js';
import { GUEST_MEMORY, MEGABYTE, PAGE } from '../limits.js';
import type { Printout } from '../printout.js';
import { asCommonJs, asFunction, withoutTestCalls } from './source.js';

const FILE_NAME = 'solution.js';

// This build of QuickJS keeps its static data at the start of memory, then a stack of 5 MB, and then its heap.
const STATIC_DATA_END = MEGABYTE / 4;
const STACK_SIZE = 5 * MEGABYTE;
const USABLE_STACK = 4.5 * MEGABYTE;

/** QuickJS's own memory limit is unreliable. This memory is whole from the start, and costs only what gets touched. */
class FixedMemory extends WebAssembly.Memory {
  ranOut = false;

  constructor() {
    super({ initial: GUEST_MEMORY / PAGE, maximum: GUEST_MEMORY / PAGE });
  }

  override grow(): never {
    this.ranOut = true;
    throw new OutOfMemory();
  }

  /**
   * Gives a function that puts the interpreter back as it is now, built-in objects included. That is many times
   * quicker than making a context and compiling again. The stack is empty between runs, so most of it is left out.
   */
  save(heapEnd: number): () => void {
    const bytes = new Uint8Array(this.buffer);
    const staticData = bytes.slice(0, STATIC_DATA_END);
    const heap = bytes.slice(STACK_SIZE, heapEnd);
    return () => {
      bytes.set(staticData);
      bytes.set(heap, STACK_SIZE);
    };
  }
}

export async function openInterpreter(pasted: string, printout: Printout): Promise<Interpreter> {
  const code = asCommonJs(pasted);
  const memory = new FixedMemory();
  const wasmBinary = new Uint8Array(readFileSync(interpreterFile('javascript'))).buffer;
  // The package's types describe its CommonJS form, in which the variant lies one level deeper.
  const build = variant as unknown as QuickJSSyncVariant;
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(build, { wasmBinary, wasmMemory: memory }));
  const context = quickJs.newContext();
  context.runtime.setMaxStackSize(USABLE_STACK);

  /** The code can tamper with the driver, so a value is measured before it is copied out. */
  function textOf(value: QuickJSHandle): string {
    const isShortText =
      context.typeof(value) === 'string' &&
      context.getProp(value, 'length').consume((length) => context.getNumber(length)) <= LONGEST_REPORT;
    if (!isShortText) throw new Error('The driver failed');
    return context.getString(value);
  }

  // The guest's only way out.
  const print = context.newFunction('print', (text, stream) => {
    printout.write(textOf(text), context.getNumber(stream) === 2);
  });
  const createDriver = context
    .evalCode(readFileSync(interpreterFile('javascriptDriver'), 'utf8'), 'driver.js')
    .unwrap();
  const lineCount = context.newNumber(code.trimEnd().split('\n').length);
  const driver = context.callFunction(createDriver, context.undefined, print, lineCount).unwrap();

  /** No handle is ever freed: putting the memory back discards all that was made since it was saved. */
  function save(): () => void {
    // The heap has no gap of this size yet, so a view of such a buffer lies at its end.
    const last = context.getArrayBuffer(context.newArrayBuffer(new ArrayBuffer(2 * PAGE))).value;
    return memory.save(last.byteOffset + last.length + PAGE);
  }

  let reset = save();
  const resetToEmpty = reset;

  /** Calls one of the steps in driver.js. */
  function ask(step: string, ...values: QuickJSHandle[]): QuickJSHandle {
    const result = context.callFunction(context.getProp(driver, step), driver, values);
    // `unwrap` would copy out whatever was thrown, however large.
    if (result.error) throw new Error('The driver failed');
    return result.value;
  }

  /** The code can catch the error for a refused allocation, so what it does afterwards does not count. */
  function withinMemory(work: () => QuickJSHandle): Report {
    let report = '';
    try {
      report = textOf(work());
    } catch (error) {
      if (!memory.ranOut) throw error;
    }
    if (memory.ranOut) throw new OutOfMemory();
    return readReport(report);
  }

  /** Runs promises, timers and the listeners of standard input until none is left. */
  function runEventLoop(): QuickJSHandle {
    do context.runtime.executePendingJobs();
    while (context.sameValue(ask('nextTask'), context.true));
    return ask('report');
  }

  function parses(part: string): boolean {
    const { error } = context.evalCode(asFunction(part, undefined), FILE_NAME, { type: 'global', compileOnly: true });
    resetToEmpty();
    return !error;
  }

  function compile(name: string | undefined): QuickJSHandle {
    resetToEmpty();
    const source = asFunction(name ? withoutTestCalls(code, name, parses) : code, name);
    const result = context.evalCode(source, FILE_NAME, { type: 'global' });
    if (result.error) ask('fail', result.error);
    else ask('adopt', result.value, context.newString(name ?? ''));
    reset = save();
    return ask('report');
  }

  let compiled: { name: string | undefined; report: Report } | undefined;
  return {
    compile(name) {
      if (!compiled || compiled.name !== name) compiled = { name, report: withinMemory(() => compile(name)) };
      return compiled.report;
    },
    runTopLevel: (input) =>
      withinMemory(() => {
        reset();
        ask('runTopLevel', context.newString(JSON.stringify(input)));
        return runEventLoop();
      }),
    call: (values) =>
      withinMemory(() => {
        ask('call', context.newString(JSON.stringify(values)));
        return runEventLoop();
      }),
  };
}
