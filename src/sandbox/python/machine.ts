// CPython from Pyodide's WebAssembly file. Pyodide's own JavaScript would give the guest all of Node, so none of it is
// loaded, and this file supplies the imports. That ties it to one exact version of Pyodide.
import { createSystem, ERRNO, type Print, type System } from './system.js';

/** The exports that we use. Every number is an address in `memory`, unless its name says otherwise. */
interface Exports {
  memory: WebAssembly.Memory;
  __indirect_function_table: { get(index: number): (...values: number[]) => number };
  __wasm_call_ctors(): void;
  __main_argc_argv(count: number, values: number): number;
  malloc(size: number): number;
  free(address: number): void;
  PyRun_SimpleStringFlags(code: number, flags: number): number;
  PyImport_ImportModule(name: number): number;
  PyObject_GetAttrString(object: number, name: number): number;
  PyObject_CallOneArg(callable: number, argument: number): number;
  PyBytes_FromString(text: number): number;
  PyBytes_AsString(object: number): number;
  PyBytes_Size(object: number): number;
  Py_DecRef(object: number): void;
}

export interface Machine {
  python: Exports;
  system: System;
  /** Copies text into the guest's memory as a C string, and gives its address. */
  store(text: string): number;
}

function missingImport(name: string, kind: string): unknown {
  if (kind === 'global') return new WebAssembly.Global({ value: 'i32', mutable: true }, 0);
  if (name.startsWith('__syscall_')) return () => -ERRNO.unsupported;
  return () => {
    throw new Error(`The sandbox does not have ${name}`);
  };
}

export function createMachine(wasm: Uint8Array, library: Uint8Array, print: Print): Machine {
  const system = createSystem(() => python.memory, library, print);
  const supplied = new Map<string, unknown>(
    Object.entries({
      ...system.calls,
      // CPython calls its C functions through this. The table holds only the guest's own functions and these imports.
      _PyEM_TrampolineCall_JS: (index: number, first: number, second: number, third: number) =>
        python.__indirect_function_table.get(index)(first, second, third),
      // Starting up calls these, and needs nothing from them.
      _Py_CheckEmscriptenSignals_Helper: () => 0,
      _Py_emscripten_runtime: () => 0,
      emscripten_runtime_keepalive_push: () => 0,
      emscripten_runtime_keepalive_pop: () => 0,
      Jsv_GetError_import: () => null,
      __hiwire_deduplicate_new: () => null,
    }),
  );

  const compiled = new WebAssembly.Module(wasm);
  const imports: Record<string, Record<string, unknown>> = {};
  for (const { module, name, kind } of WebAssembly.Module.imports(compiled)) {
    imports[module] ??= {};
    imports[module][name] = supplied.get(name) ?? missingImport(name, kind);
  }
  const python = new WebAssembly.Instance(compiled, imports).exports as Exports;

  function store(text: string): number {
    const content = Buffer.from(`${text}\0`);
    const address = python.malloc(content.length);
    new Uint8Array(python.memory.buffer).set(content, address);
    return address;
  }

  return { python, system, store };
}
