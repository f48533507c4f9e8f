import { expect, test } from 'vitest';
import { guestOf } from './support.js';

const python = (code) => guestOf('python', code);

test('test calls, asserts and prints around a function change nothing', async () => {
  const guest = python(`seen = []
def solution(word, extra=0):
    seen.append(word)
    print("한글", word)
    return len(seen)
def main():
    solution("a")
print("top")
result = solution("b")
assert result == 5
main()
if __name__ == "__main__":
    seen.append(1)`);
  expect(await guest.load()).toEqual({ entry: { name: 'solution', least: 1, most: 2 } });
  for (const word of 'xy') expect(await guest.call([word])).toMatchObject({ returned: '1', printed: `한글 ${word}\n` });
});

test("only LeetCode's class gets free imports and a deep stack", async () => {
  const leetCode = python(`class Solution:
    def depth(self, n: List[int]) -> int:
        down = lambda n: n and 1 + down(n - 1)
        return down(n) + Counter("aa")["a"] + pow(2, 3, 5)`);
  expect(await leetCode.load(['solution', 'depth'])).toEqual({ entry: { name: 'depth', least: 1, most: 1 } });
  expect(await leetCode.call([50_000], { name: 'depth' })).toMatchObject({ returned: '50005' });

  const plain = python('def solution(n):\n    return solution(n - 1) if n else Counter');
  expect(await plain.call([900])).toMatchObject({ error: { kind: 'NameError', line: 2 } });
  expect(await plain.call([1100])).toMatchObject({ error: { kind: 'RecursionError', line: 2 } });
});

test('a top-level error counts only if the call fails too', async () => {
  const guest = python('def solution(n):\n    return n or table\nimport numpy\ntable = 1');
  expect(await guest.call([1])).toMatchObject({ returned: '1' });
  expect(await guest.call([0])).toMatchObject({ error: { kind: 'ModuleNotFoundError', line: 3 } });
  expect(await python('x = 1\ndef solution(:').load()).toMatchObject({ syntaxError: { kind: 'SyntaxError', line: 2 } });
});

test('a script reads its input in any usual way, and may exit', async () => {
  const guest = python(`import os, pathlib, sys
way = open("input.txt").readline()
if __name__ == "__main__":
    print("debug")
    print(eval(way).split()[-1], end="\\n\\n")
    print("noise", file=sys.stderr)
    exit()
    print("never")`);
  for (const way of [
    'input() and input()',
    'sys.stdin.read()',
    'sys.stdin.buffer.read().decode()',
    'open(0).read()',
    'open("./input.txt").read()',
    'pathlib.Path("input.txt").read_text()',
    '(pathlib.Path(__file__).parent / "input.txt").read_text()',
    'os.read(0, os.fstat(0).st_size).decode()',
  ]) {
    expect(await guest.script(`${way}\n답\n`), way).toMatchObject({ returned: '답' });
  }
});

test('nothing is left in modules for the next call', async () => {
  const guest = python(`import builtins, decimal, io, math, sys
def solution():
    found = [sys.getrecursionlimit(), sys.stdin.read(), hasattr(math, "x"), abs(-1), decimal.getcontext().prec]
    sys.setrecursionlimit(5000)
    sys.stdin = io.StringIO("left")
    math.x = builtins.abs = decimal.getcontext().prec = 5
    return found`);
  for (const _ of [1, 2]) expect(await guest.call()).toMatchObject({ returned: '[1000,"",false,1,28]' });
});

test('values come back as JSON, and the usual library works', async () => {
  const guest = python(`import array, collections, dataclasses, decimal, fractions, queue, random, sys
@dataclasses.dataclass
class Point:
    x: "int"
def solution(text, *rest):
    return eval(text)`);
  for (const [text, returned] of [
    ['(1, 10.0, 0.5, None, True, "é")', '[1,10,0.5,null,true,"é"]'],
    ['10 ** 5000', `1${'0'.repeat(5000)}`],
    ['float("inf")', '"inf"'],
    ['"a\\n" + chr(0xd800)', '"a\\n\\ud800"'],
    ['{1}', '"{1}"'],
    ['"L" * 100000', `"${'L'.repeat(100_000)}"`],
    ['"L" * 2000000', JSON.stringify(`"${'L'.repeat(999)}…`)],
    ['sys.maxsize', '9223372036854775807'],
    ['Point(1)', '"Point(x=1)"'],
    ['str(decimal.Decimal(1) / 4) + str(fractions.Fraction(2, 4))', '"0.251/2"'],
    ['[q := queue.PriorityQueue(), q.put(2), q.get(), array.array("i", [3])[0], random.randint(4, 4)][2:]', '[2,3,4]'],
    ['__import__("datetime").date(2020, 1, 1).weekday()', '2'],
  ]) {
    expect(await guest.call([text]), text).toMatchObject({ returned });
  }
  expect(await guest.call(['len(rest[0])', Array(100_000).fill('ab')])).toMatchObject({ returned: '100000' });
});

test('a program can read the date and time itself, in whole milliseconds', async () => {
  const guest = python('import datetime, time\ndef solution(text):\n    return eval(text)');
  for (const [text, returned] of [
    ['list(time.gmtime(1709210096))', '[2024,2,29,12,34,56,3,60,0]'],
    ['str(datetime.datetime.fromtimestamp(1709210096))', '"2024-02-29 12:34:56"'],
    ['datetime.datetime.now().year > 2024', 'true'],
    ['time.process_time() <= time.process_time()', 'true'],
  ]) {
    expect(await guest.call([text]), text).toMatchObject({ returned });
  }
  for (const clock of ['time_ns', 'perf_counter_ns', 'process_time_ns']) {
    const microseconds = `{round(time.${clock}(), -3) // 1000 % 1000 for _ in range(100)}`;
    expect(await guest.call([microseconds]), clock).toMatchObject({ returned: '"{0}"' });
  }
});

test('random starts from the same seed in each call, and there are no threads', async () => {
  const guest = python('import random, threading\ndef solution(text):\n    return eval(text)');
  for (const _ of [1, 2])
    expect(await guest.call(['random.random()'])).toMatchObject({ returned: '0.8444218515250481' });
  expect(await guest.call(['threading.Thread().start()'])).toMatchObject({ error: { kind: 'RuntimeError' } });
});
