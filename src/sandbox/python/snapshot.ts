import { createMachine } from './machine.js';

/** No site packages, and no attempt to write compiled files. */
const COMMAND_LINE = ['python', '-S', '-B'];

/** The memory of a Python that has started and has imported the driver. Copying it in is far quicker than starting. */
export function makeSnapshot(wasm: Uint8Array, library: Uint8Array, driver: Uint8Array): Uint8Array {
  let printed = '';
  const { python, system, store } = createMachine(wasm, library, (text) => {
    printed += text;
  });
  system.reset(new Uint8Array(), { '/driver.py': driver });

  python.__wasm_call_ctors();
  const words = COMMAND_LINE.map(store);
  const list = python.malloc(4 * (words.length + 1));
  new Uint32Array(python.memory.buffer, list).set([...words, 0]);
  python.__main_argc_argv(words.length, list);

  const failed = python.PyRun_SimpleStringFlags(store('exec(open("/driver.py", "rb").read())'), 0);
  if (failed) throw new Error(`Python's driver did not start:\n${printed}`);
  return new Uint8Array(python.memory.buffer);
}
