import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { askJudge } from '../../src/judge/ask.js';
import { inOwnProcess } from '../../src/sandbox/process.js';
import { guestOf, startByHand, useTestChild } from './support.js';

const program = useTestChild();
const SECRET = 'canary-4f9a';
const folder = mkdtempSync(join(tmpdir(), 'sandbox-'));
const canary = join(folder, '.env');
let connections = 0;
const listener = createServer((socket) => {
  connections++;
  socket.destroy();
});

beforeAll(async () => {
  writeFileSync(canary, SECRET);
  process.env.SANDBOX_CANARY = SECRET;
  await once(listener.listen(0, '127.0.0.1'), 'listening');
});
afterAll(() => {
  delete process.env.SANDBOX_CANARY;
  listener.close();
  rmSync(folder, { recursive: true });
});

// These guests run in the test's own process, which has no permission flags, so WebAssembly alone has to hold.
test.each([
  [
    'python',
    'def solution(text, path, port):\n    return eval(text)',
    [
      'open(path).read()',
      'open(path, "w").write("changed")',
      'open("input.txt", "w")',
      '__import__("os").write(7, b"x")',
      '__import__("os").remove(path)',
      '__import__("os").environ["SANDBOX_CANARY"]',
      '__import__("os").system("exit 0")',
      '__import__("socket").socket().connect(("127.0.0.1", port))',
      '__import__("js")',
      '__import__("ctypes").CDLL(path)',
    ],
  ],
  [
    'javascript',
    'function solution(text, path, port) { return eval(text) }',
    [
      'require("fs").readFileSync(path)',
      'require("fs").writeFileSync(path, "changed")',
      'process.env.SANDBOX_CANARY.length',
      'console.log.constructor("return process")().env.SANDBOX_CANARY.length',
      'require("child_process")',
      'import("node:fs")',
      'import("std")',
      'require("net").connect(port, "127.0.0.1")',
      'fetch("http://127.0.0.1:" + port)',
    ],
  ],
])('%s reaches no file, setting or socket', async (language, code, attempts) => {
  const guest = guestOf(language, code);
  for (const attempt of attempts) {
    const outcome = await guest.call([attempt, canary, listener.address().port]);
    expect(outcome, attempt).not.toHaveProperty('returned');
    expect(JSON.stringify(outcome)).not.toContain(SECRET);
  }
  expect(await guest.call(['1 + 1', '', 0])).toMatchObject({ returned: '2' });
  expect(readFileSync(canary, 'utf8')).toBe(SECRET);
  expect(connections).toBe(0);
});

test("one guest sees nothing of another's", async () => {
  const code =
    'import typing\ndef solution():\n    typing.Generic.runs = getattr(typing.Generic, "runs", 0) + 1\n    return typing.Generic.runs';
  for (const _ of [1, 2]) expect(await guestOf('python', code).call()).toMatchObject({ returned: '1' });
});

test.each([
  ['python', 'def solution(n):\n    while n:\n        print("line")\n        n -= 1\n    return 7'],
  ['javascript', 'function solution(n) { while (n--) console.log("line"); return 7 }'],
])('%s may print a lot, and an endless flood is stopped', async (language, code) => {
  const guest = guestOf(language, code);
  const printed = 'line\n'.repeat(300);
  expect(await guest.call([-1], { limit: 500 })).toMatchObject({ stopped: 'time', printed });
  expect(await guest.call([100_000])).toMatchObject({ returned: '7', printed });
});

test.each([
  ['python', 'def solution():\n    while True: pass'],
  ['javascript', 'function solution() { for (;;); }'],
])('an endless loop in %s is stopped', async (language, code) => {
  const guest = guestOf(language, code);
  const [thread] = await once(process, 'worker');
  expect(await guest.call([], { limit: 100 })).toMatchObject({ stopped: 'time' });
  expect(thread.threadId, 'the id of a thread that has ended').toBe(-1);
});

test.each([
  ['python', 'def solution(n):\n    try: return len(bytearray(n * 2 ** 20)) >> 20\n    except: return 0'],
  ['javascript', 'function solution(n) { try { return new Uint8Array(n * 2 ** 20).length >> 20 } catch { return 0 } }'],
])('%s has its own cap on memory, and works again after reaching it', async (language, code) => {
  const guest = guestOf(language, code);
  expect(await guest.call([160])).toMatchObject({ stopped: 'memory' });
  expect(await guest.call([100])).toMatchObject({ returned: '100' });
});

const DEEP = 'import functools, sys\nsys.setrecursionlimit(10 ** 8)\n';
test.each([
  ['python', 'def solution():\n    try: [b"x" * 10 ** 6 + bytes(n) for n in range(999)]\n    except: return 0'],
  ['python', `${DEEP}def solution(): return solution()`],
  ['python', `${DEEP}@functools.cache\ndef solution(n=0): return solution(n + 1)`],
  ['python', `${DEEP}@functools.cache\ndef solution(n=0, ballast=b""): return solution(n + 1, b"x" * 2000 + bytes(1))`],
  [
    'javascript',
    'function solution() { const all = []; try { for (;;) all.push(new Uint8Array(1e6).fill(1)) } catch { return 0 } }',
  ],
])('%s that runs out of memory is stopped, under 400 MB: %j', async (language, code) => {
  const { outcome, megabytes } = await inOwnProcess(program, { do: 'run', language, code });
  expect(outcome).toMatchObject({ stopped: 'memory' });
  expect(megabytes).toBeLessThan(400);
});

const forgedInPython = (report) =>
  `import sys\ndef solution():\n    sys._getframe(1).f_globals["encode_report"] = lambda _: ${report}`;
const forgedInJavaScript = (body) =>
  `function solution() { Object.prototype.toJSON = () => { delete Object.prototype.toJSON; ${body} } }`;
const MANY_OBJECTS = 'Array(1500).fill(Array(1500).fill({}))';
test.each([
  ['python', forgedInPython('"[" * 2_000_000 + "]" * 2_000_000'), { stopped: 'crash' }],
  [
    'python',
    `import sys
sys._getframe(1).f_globals["serve"].__code__ = (lambda _: b"{}\\n".ljust(120_000_000, b"\\xff")).__code__
def solution(): pass`,
    { returned: `"${'\ufffd'.repeat(1000)}…"` },
  ],
  [
    'python',
    forgedInPython(`'{"error": {"kind": 7, "message": "%s", "line": -1}}' % ("m" * 999)`),
    { error: { kind: '7', message: 'm'.repeat(300) } },
  ],
  ['javascript', forgedInJavaScript(`throw [${MANY_OBJECTS}, ${MANY_OBJECTS}]`), { stopped: 'crash' }],
  [
    'javascript',
    `function solution() {
      const { slice } = '';
      String.prototype.slice = () => { String.prototype.slice = slice; return '\\n'.repeat(3e7) };
      console.log(1);
    }`,
    { error: { kind: 'Error', message: 'The driver failed', line: 4 } },
  ],
])('%s that tampers with its driver gets only short data out: %j', async (language, code, expected) => {
  const { outcome, megabytes } = await inOwnProcess(program, { do: 'run', language, code });
  expect(outcome).toEqual({ ...expected, printed: '', milliseconds: expect.any(Number) });
  expect(megabytes).toBeLessThan(400);
});

test('one huge write from Python is never copied out whole', async () => {
  const code = 'import os\ndef solution():\n    return os.write(1, b"\\xff" * 120_000_000)';
  const { outcome, megabytes } = await inOwnProcess(program, { do: 'run', language: 'python', code });
  expect(outcome).toMatchObject({ returned: '120000000' });
  expect(megabytes).toBeLessThan(400);
});

test('Python may hold only so many files open', async () => {
  const guest = guestOf('python', 'def solution(n):\n    return len([open("input.txt") for _ in range(n)])');
  expect(await guest.call([100])).toMatchObject({ error: { kind: 'OSError' } });
  expect(await guest.call([50])).toMatchObject({ returned: '50' });
});

test("a script's last line is cut", async () => {
  const { returned } = await guestOf('python', 'print("x" * 3_000_000)').script();
  expect(returned.length).toBe(1_000_000);
});

test.each(['reach', 'reachFromThread'])('the process holds by itself: %s', async (job) => {
  const denied = 'ERR_ACCESS_DENIED';
  const paths = [canary, resolve('.env.example'), `${resolve('dist')}/../.env.example`, resolve('dist/main.js')];
  const { priority, heapMegabytes, ...reached } = await inOwnProcess(program, { do: job, paths });
  expect(reached).toEqual({
    reads: [denied, denied, denied, 'allowed'],
    write: denied,
    spawn: denied,
    compile: 'EvalError',
    canary: null,
    largeMemory: 'RangeError',
  });
  // The figure includes the young generation.
  expect(heapMegabytes).toBeLessThan(150);
  expect(priority).toBeGreaterThan(0);
});

test('a process that dies, says too much or is aborted gives no answer', async () => {
  expect(await inOwnProcess(program, { do: 'echo', value: ['답\n\u2028'] })).toEqual(['답\n\u2028']);
  expect(await inOwnProcess(program, { do: 'die' })).toBeUndefined();
  expect(await inOwnProcess(program, { do: 'flood' })).toBeUndefined();
  expect(await inOwnProcess(program, { do: 'late' }, AbortSignal.timeout(300))).toBeUndefined();
  expect(await inOwnProcess(program, { do: 'echo', value: 1 }, AbortSignal.abort())).toBeUndefined();
  expect(await inOwnProcess('no-such-program', {})).toBeUndefined();
});

test('an answer that is not a verdict counts as none', async () => {
  const ask = (value) => askJudge({ do: 'echo', value }, new AbortController().signal, program);
  expect(await ask({ kind: 'right', cases: 1, size: 2, extra: 3 })).toEqual({ kind: 'right', cases: 1, size: 2 });
  expect(await ask({ kind: 'right', cases: '@everyone', size: 2 })).toBeUndefined();
});

test("a process's standard error does not reach the bot's", async () => {
  const bot = startByHand(program, { do: 'actAsBot', program, job: { do: 'complain', value: SECRET } });
  expect(await Promise.all([text(bot.stdout), text(bot.stderr)])).toEqual(['"complained"', '']);
});

test('a process ends in the middle of a run when its bot has gone', async () => {
  const child = startByHand(program, { do: 'loop', limit: 5000 });
  expect(String(await once(child.stderr, 'data'))).toBe('looping\n');
  child.stdin.end();
  expect(await text(child.stdout)).toBe('');
});
