// Runs inside QuickJS. It imitates the parts of Node that solutions use, over the input string and `print` alone.
// Its value is a function that returns the steps which interpreter.ts asks for.
(print, lineCount) => {
  const [STDOUT, STDERR] = [1, 2];
  /** One more than interpreter.ts lets through, so that it knows of the cut. */
  const LONGEST_TEXT = 1_000_001;
  const ANY_NUMBER = 99;
  const EXIT = Symbol('exit');
  const { parse, stringify } = JSON;

  let topLevel;
  let entryName;
  let entry;
  let input = '';
  let report = {};
  let hasEnded = false;
  let tasks = [];
  let now = 0;

  // Values as text.

  const isList = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

  function inspect(value, depth = 0) {
    if (typeof value === 'string') return depth > 0 ? `'${value}'` : value;
    if (typeof value === 'bigint') return `${value}n`;
    if (typeof value === 'function') return `[Function: ${value.name}]`;
    if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
    if (depth > 3) return '…';
    const inner = (item) => inspect(item, depth + 1);
    const enclose = (open, items, close) => (items.length > 0 ? `${open} ${items.join(', ')} ${close}` : open + close);
    const pairs = (entries, sign) => entries.map(([key, item]) => `${inspect(key)}${sign} ${inner(item)}`);
    if (isList(value)) return enclose('[', Array.from(value, inner), ']');
    if (value instanceof Set) return enclose('Set {', Array.from(value, inner), '}');
    if (value instanceof Map) return enclose('Map {', pairs([...value], ' =>'), '}');
    return enclose('{', pairs(Object.entries(value), ':'), '}');
  }

  function format([first = '', ...rest]) {
    const fill = (mark) => (rest.length > 0 ? inspect(rest.shift()) : mark);
    const start = typeof first === 'string' && rest.length > 0 ? first.replace(/%[sdifoO]/g, fill) : first;
    return [start, ...rest].map((value) => inspect(value)).join(' ');
  }

  function asJson(value, holders = []) {
    if (value === undefined || value === null) return 'null';
    if (typeof value === 'bigint' || typeof value === 'boolean' || Number.isFinite(value)) return String(value);
    if (!isList(value) || holders.includes(value)) return stringify(inspect(value));
    const within = [...holders, value];
    return `[${Array.from(value, (item) => asJson(item, within)).join(',')}]`;
  }

  // How a step ends.

  function fail(error) {
    if (hasEnded) return;
    hasEnded = true;
    if (error === EXIT) return;
    if (!(error instanceof Error)) {
      report.error = { kind: 'Error', message: inspect(error).slice(0, 1000) };
      return;
    }
    const line = Math.min(Number(/solution\.js:(\d+)/.exec(error.stack)?.[1]), lineCount);
    report.error = { kind: String(error.name).slice(0, 100), message: String(error.message).slice(0, 1000), line };
    report.outOfMemory = error.name === 'InternalError' && /out of memory|string too long/.test(error.message);
  }

  function attempt(work) {
    try {
      work();
    } catch (error) {
      fail(error);
    }
  }

  // Node's globals and modules.

  function write(text, stream) {
    // A huge text goes out in parts, so that it never becomes one huge string outside.
    for (let from = 0; from < text.length && !hasEnded; from += LONGEST_TEXT) {
      print(text.slice(from, from + LONGEST_TEXT), stream);
    }
    return true;
  }

  function printer(stream) {
    return (...values) => {
      const isOneUndefined = values.length > 0 && values[0] === undefined;
      write(`${format(isOneUndefined ? ['undefined', ...values.slice(1)] : values)}\n`, stream);
    };
  }

  /** Time is pretended: a timer waits only for the earlier ones. */
  function later(work, delay = 0, ...values) {
    const task = { time: now + delay, run: () => work(...values) };
    tasks.splice(tasks.findLastIndex((other) => other.time <= task.time) + 1, 0, task);
    return task;
  }

  function emitter(members) {
    const listeners = {};
    return {
      on(event, listener) {
        listeners[event] = [...(listeners[event] ?? []), listener];
        return this;
      },
      once(event, listener) {
        const first = (...values) => {
          listeners[event] = listeners[event].filter((other) => other !== first);
          listener(...values);
        };
        return this.on(event, first);
      },
      emit(event, ...values) {
        for (const listener of listeners[event] ?? []) listener(...values);
      },
      ...members,
    };
  }

  function createInterface() {
    const lines = input.split(/\r?\n/);
    if (lines.at(-1) === '') lines.pop();
    let position = 0;
    let isClosed = false;
    let answerTo;
    const reader = emitter({
      close() {
        if (isClosed) return;
        isClosed = true;
        reader.emit('close');
      },
      question(_prompt, listener) {
        answerTo = listener;
      },
      prompt() {},
      setPrompt() {},
      async *[Symbol.asyncIterator]() {
        while (position < lines.length) yield lines[position++];
      },
    });
    later(() => {
      while (position < lines.length && !isClosed) {
        const listener = answerTo ?? ((line) => reader.emit('line', line));
        answerTo = undefined;
        listener(lines[position++]);
      }
      reader.close();
    });
    return reader;
  }

  function readFileSync(path) {
    if (path === 0 || /^(\/dev\/stdin|(\.?\/)*input\.txt)$/.test(path)) return input;
    throw new Error(`ENOENT: no such file or directory, open '${path}'`);
  }

  function assert(isTrue, message = 'Assertion failed') {
    if (!isTrue) throw Object.assign(new Error(message), { name: 'AssertionError' });
  }
  assert.ok = assert;
  for (const name of ['equal', 'strictEqual', 'deepEqual', 'deepStrictEqual']) {
    assert[name] = (actual, expected, message) => assert(asJson(actual) === asJson(expected), message);
  }

  const stdin = emitter({ fd: 0, setEncoding: () => stdin, resume: () => stdin, pause: () => stdin });
  const process = {
    platform: 'linux',
    argv: ['node', 'solution.js'],
    env: {},
    stdin,
    stdout: { write: (text) => write(String(text), STDOUT) },
    stderr: { write: (text) => write(String(text), STDERR) },
    nextTick: (work, ...values) => later(work, 0, ...values),
    exit() {
      fail(EXIT);
      throw EXIT;
    },
  };

  const path = { join: (...parts) => parts.join('/'), resolve: (...parts) => parts.join('/') };
  const modules = { fs: { readFileSync }, readline: { createInterface }, assert, path, process };
  const module = { exports: {} };

  function require(name) {
    const bare = String(name).replace(/^node:/, '');
    if (Object.hasOwn(modules, bare)) return modules[bare];
    throw new Error(`Cannot find module '${name}'`);
  }

  const console = { assert() {} };
  for (const name of ['log', 'info', 'debug', 'dir', 'table']) console[name] = printer(STDOUT);
  for (const name of ['error', 'warn', 'trace']) console[name] = printer(STDERR);
  for (const name of ['time', 'timeLog', 'timeEnd', 'group', 'groupEnd', 'count', 'clear']) console[name] = () => {};

  function structuredClone(value) {
    if (typeof value !== 'object' || value === null) return value;
    if (isList(value)) return value.map(structuredClone);
    if (value instanceof Map || value instanceof Set) return new value.constructor(structuredClone([...value]));
    return Object.fromEntries(structuredClone(Object.entries(value)));
  }

  Object.assign(globalThis, {
    console,
    process,
    require,
    module,
    exports: module.exports,
    global: globalThis,
    __dirname: '.',
    structuredClone,
    performance: { now: () => Date.now() },
    setTimeout: later,
    setImmediate: process.nextTick,
    clearTimeout(task) {
      tasks = tasks.filter((other) => other !== task);
    },
  });

  // Finding the member's function.

  function findEntry(readVariable) {
    let declared;
    try {
      declared = readVariable();
    } catch {
      // There is no such variable, or the top level ended before it had a value.
    }
    const exported = module.exports;
    return [declared, exported?.[entryName], exported, exported?.default].find((value) => typeof value === 'function');
  }

  /** `length` leaves out the parameters with a default, and a rest parameter. */
  function arityOf(work) {
    const parameters = /^[^(=]*\(([^)]*)/.exec(String(work))?.[1] ?? '';
    return { least: work.length, most: /=|\.\.\./.test(parameters) ? ANY_NUMBER : work.length };
  }

  return {
    fail,
    adopt(compiled, name) {
      topLevel = compiled;
      entryName = name;
      require.main = name ? undefined : module;
    },
    runTopLevel(inputJson) {
      input = parse(inputJson);
      later(() => {
        if (input) stdin.emit('data', input);
        stdin.emit('end');
      });
      let readVariable;
      attempt(() =>
        topLevel.call(module.exports, (read) => {
          readVariable = read;
        }),
      );
      if (!entryName) return;
      // Listeners that wait for input belong to the script, and not to the function.
      tasks = [];
      entry = findEntry(readVariable);
      if (entry) report.arity = arityOf(entry);
    },
    call(valuesJson) {
      report = {};
      hasEnded = false;
      const finish = (value) => {
        report.returned = asJson(value).slice(0, LONGEST_TEXT);
      };
      attempt(() => {
        const value = entry(...parse(valuesJson));
        if (value instanceof Promise) value.then(finish).catch(fail);
        else finish(value);
      });
    },
    /** Says whether there was one. */
    nextTask() {
      const task = tasks.shift();
      if (!task || hasEnded) return false;
      now = task.time;
      attempt(task.run);
      return true;
    },
    report() {
      const { returned = '', ...rest } = report;
      return `${stringify(rest)}\n${returned}`;
    },
  };
};
