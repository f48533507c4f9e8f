import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { interpreterFile } from '../files.js';
import { type Interpreter, LONGEST_REPORT, type Report, readReport } from '../interpreter.js';
import { PAGE } from '../limits.js';
import type { Printout } from '../printout.js';
import { createMachine } from './machine.js';

/** Reads straight into the guest's memory, so that there is never a second copy. */
function restoreSnapshot(memory: WebAssembly.Memory): void {
  const path = interpreterFile('pythonSnapshot');
  memory.grow((statSync(path).size - memory.buffer.byteLength) / PAGE);
  const file = openSync(path, 'r');
  readSync(file, new Uint8Array(memory.buffer));
  closeSync(file);
}

export async function openInterpreter(code: string, printout: Printout): Promise<Interpreter> {
  const { python, system, store } = createMachine(
    readFileSync(interpreterFile('python')),
    readFileSync(interpreterFile('pythonLibrary')),
    (text, isStandardError) => printout.write(text, isStandardError),
  );
  restoreSnapshot(python.memory);
  const serve = python.PyObject_GetAttrString(python.PyImport_ImportModule(store('__main__')), store('serve'));

  /** Calls one of the steps in driver.py. */
  function ask(step: string, ...values: unknown[]): Report {
    const text = store(JSON.stringify([step, ...values]));
    const request = python.PyBytes_FromString(text);
    python.free(text);
    const reply = python.PyObject_CallOneArg(serve, request);
    if (!reply) throw new Error('The driver failed');
    const size = Math.min(python.PyBytes_Size(reply), LONGEST_REPORT);
    const address = python.PyBytes_AsString(reply);
    const report = Buffer.from(python.memory.buffer, address, size).toString();
    python.Py_DecRef(request);
    python.Py_DecRef(reply);
    return readReport(report);
  }

  let compiled: { name: string | undefined; report: Report } | undefined;
  return {
    compile(name) {
      if (!compiled || compiled.name !== name) compiled = { name, report: ask('compile', code, name) };
      return compiled.report;
    },
    runTopLevel(input) {
      const content = Buffer.from(input);
      system.reset(content, { '/input.txt': content, '/dev/stdin': content });
      return ask('top_level');
    },
    call: (values) => ask('call', values),
  };
}
