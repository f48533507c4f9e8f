// Everything that Python can ask of the outside: a few read-only files in memory, printing, the time, random bytes
// and more memory. The names and layouts are Emscripten's and WASI's. No function here touches a real file or socket.
import { randomFillSync } from 'node:crypto';
import { posix } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { DAY, SECOND } from '../../platform/time.js';
import { OutOfMemory } from '../interpreter.js';
import { GUEST_MEMORY, MEGABYTE, PAGE } from '../limits.js';

export const ERRNO = { badDescriptor: 8, invalid: 28, tooManyFiles: 33, noFile: 44, unsupported: 52, readOnly: 69 };
const [STDIN, STDOUT, STDERR] = [0, 1, 2];
const WRITE_FLAGS = 0b11;
const READ_ONLY_FILE = 0o100444;
const MOST_OPEN_FILES = 64;
const LONGEST_PATH = 256;
const MOST_VECTORS = 16;
const GROWTH_STEP = 4 * MEGABYTE;
const PRINTING_STEP = 2 ** 16;
const NO_BYTES = new Uint8Array();

export type Print = (text: string, isStandardError: boolean) => void;

export interface System {
  calls: Record<string, (...values: never[]) => unknown>;
  /** Closes every file, and sets what standard input and the files beside the standard library hold. */
  reset(input: Uint8Array, files: Record<string, Uint8Array>): void;
}

export function createSystem(memory: () => WebAssembly.Memory, library: Uint8Array, print: Print): System {
  let disk = new Map<string, Uint8Array>();
  const open = new Map<number, { content: Uint8Array; position: number }>();
  let nextDescriptor = STDERR + 1;
  const decoder = new StringDecoder();

  // Both of these throw for an address outside the guest's memory, which ends the run.
  const bytes = (address: number, length: number): Buffer => Buffer.from(memory().buffer, address, length);
  const view = (): DataView => new DataView(memory().buffer);

  function zero(address: number, length: number): number {
    bytes(address, length).fill(0);
    return 0;
  }

  function put64(address: number, value: number): number {
    view().setBigUint64(address, BigInt(value), true);
    return 0;
  }

  function fileAt(pathAddress: number): Uint8Array | undefined {
    const path = bytes(pathAddress, LONGEST_PATH);
    return disk.get(posix.join('/', path.toString('utf8', 0, path.indexOf(0))));
  }

  /** Fills a `struct stat`: its mode, size and block size. */
  function describe(content: Uint8Array, address: number): number {
    zero(address, 96);
    view().setUint32(address + 4, READ_ONLY_FILE, true);
    put64(address + 24, content.length);
    view().setUint32(address + 32, 4096, true);
    return 0;
  }

  function describePath(pathAddress: number, address: number): number {
    const content = fileAt(pathAddress);
    return content ? describe(content, address) : -ERRNO.noFile;
  }

  /** Fills a `struct tm`. Python's time zone is UTC. */
  function describeTime(seconds: bigint, address: number): number {
    const date = new Date(Number(seconds) * SECOND);
    const year = date.getUTCFullYear();
    const dayOfYear = Math.floor((date.getTime() - Date.UTC(year, 0)) / DAY);
    const clock = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
    const calendar = [date.getUTCDate(), date.getUTCMonth(), year - 1900, date.getUTCDay(), dayOfYear];
    zero(address, 40);
    new Int32Array(memory().buffer, address).set([...clock, ...calendar]);
    return 0;
  }

  /** Hands each buffer of an `iovec` array to `move`, and stores how many bytes it moved in all. */
  function transfer(vectors: number, count: number, totalAddress: number, move: (buffer: Buffer) => number): number {
    const data = view();
    let total = 0;
    for (let index = 0; index < Math.min(count, MOST_VECTORS); index++) {
      const vector = vectors + 8 * index;
      total += move(bytes(data.getUint32(vector, true), data.getUint32(vector + 4, true)));
    }
    data.setUint32(totalAddress, total, true);
    return 0;
  }

  const calls: System['calls'] = {
    __syscall_openat(_folder: number, pathAddress: number, flags: number) {
      if (flags & WRITE_FLAGS) return -ERRNO.readOnly;
      const content = fileAt(pathAddress);
      if (!content) return -ERRNO.noFile;
      if (open.size >= MOST_OPEN_FILES) return -ERRNO.tooManyFiles;
      open.set(nextDescriptor, { content, position: 0 });
      return nextDescriptor++;
    },
    __syscall_stat64: describePath,
    __syscall_lstat64: describePath,
    __syscall_fstat64(descriptor: number, address: number) {
      const file = open.get(descriptor);
      return file ? describe(file.content, address) : -ERRNO.badDescriptor;
    },
    __syscall_getcwd: (address: number) => bytes(address, 2).write('/\0'),
    __syscall_fcntl64: () => 0,
    _try_fcntl64: () => 0,
    fd_fdstat_get: (_descriptor: number, address: number) => zero(address, 24),
    fd_close(descriptor: number) {
      if (descriptor > STDERR) open.delete(descriptor);
      return 0;
    },
    fd_read(descriptor: number, vectors: number, count: number, totalAddress: number) {
      const file = open.get(descriptor);
      if (!file) return ERRNO.badDescriptor;
      return transfer(vectors, count, totalAddress, (buffer) => {
        const part = file.content.subarray(file.position, file.position + buffer.length);
        buffer.set(part);
        file.position += part.length;
        return part.length;
      });
    },
    fd_write(descriptor: number, vectors: number, count: number, totalAddress: number) {
      if (descriptor !== STDOUT && descriptor !== STDERR) return ERRNO.badDescriptor;
      return transfer(vectors, count, totalAddress, (buffer) => {
        // A huge write is decoded in steps, so that it never becomes one huge string out here.
        for (let from = 0; from < buffer.length; from += PRINTING_STEP) {
          print(decoder.write(buffer.subarray(from, from + PRINTING_STEP)), descriptor === STDERR);
        }
        return buffer.length;
      });
    },
    fd_seek(descriptor: number, offset: bigint, whence: number, address: number) {
      const file = open.get(descriptor);
      if (!file) return ERRNO.badDescriptor;
      const origin = [0, file.position, file.content.length][whence];
      if (origin === undefined || origin + Number(offset) < 0) return ERRNO.invalid;
      file.position = origin + Number(offset);
      return put64(address, file.position);
    },

    environ_sizes_get: (countAddress: number, sizeAddress: number) => zero(countAddress, 4) + zero(sizeAddress, 4),
    environ_get: () => 0,
    _emscripten_get_progname: (address: number) => zero(address, 1),
    random_get(address: number, length: number) {
      randomFillSync(bytes(address, length));
      return 0;
    },

    // Every clock counts whole milliseconds, which is too coarse to time the processor's caches.
    clock_time_get: (_clock: number, _precision: bigint, address: number) => put64(address, Date.now() * 1e6),
    clock_res_get: (_clock: number, address: number) => put64(address, 1e6),
    emscripten_date_now: () => Date.now(),
    emscripten_get_now: () => Date.now(),
    _tzset_js: () => 0,
    _localtime_js: describeTime,
    _gmtime_js: describeTime,

    emscripten_get_heap_max: () => GUEST_MEMORY,
    emscripten_resize_heap(signedSize: number) {
      const size = signedSize >>> 0;
      // A refusal would become a MemoryError, which the code could catch and turn into a wrong answer.
      if (size > GUEST_MEMORY) throw new OutOfMemory();
      memory().grow(Math.ceil((Math.min(size + GROWTH_STEP, GUEST_MEMORY) - memory().buffer.byteLength) / PAGE));
      return 1;
    },
  };

  function reset(input: Uint8Array, files: Record<string, Uint8Array>): void {
    disk = new Map([['/lib/python314.zip', library], ...Object.entries(files)]);
    decoder.end();
    open.clear();
    open.set(STDIN, { content: input, position: 0 });
    for (const descriptor of [STDOUT, STDERR]) open.set(descriptor, { content: NO_BYTES, position: 0 });
  }

  reset(NO_BYTES, {});
  return { calls, reset };
}
