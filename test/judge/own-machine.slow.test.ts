import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { textOf } from '../support/member.js';
import { installed } from '../support/programs.js';
import { startWorld } from '../support/world.js';

const knightIn = (type: string) => `#include <string>
#include <vector>
int solution(std::string broken, int n) {
  std::vector<std::string> hops = {"46", "68", "79", "48", "039", "", "017", "26", "13", "24"};
  std::vector<${type}> ways(10);
  for (int length = 1; length <= n; length++) {
    std::vector<${type}> next(10);
    for (int key = 0; key < 10; key++) {
      if (broken.find('0' + key) != std::string::npos) continue;
      if (length == 1) next[key] = 1;
      for (char from : hops[key]) next[key] += ways[from - '0'];
      next[key] %= 1000000007;
    }
    ways = next;
  }
  ${type} total = 0;
  for (auto count : ways) total += count;
  return total % 1000000007;
}`;

test('results from the member’s machine get the same verdicts, and an overflow of 32 bits is named', async () => {
  const world = await startWorld();
  const member = world.member('ana');
  const message = await member.run('/debug puzzle:knight language:cpp');
  const file = String(Buffer.from(message.files[0].data));
  function resultsOf(code: string) {
    writeFileSync(join(world.folder, 'solution.cpp'), `${code}\n${file}`);
    execFileSync(installed('g++'), ['-std=c++17', 'solution.cpp', '-o', 'check'], { cwd: world.folder });
    return execFileSync(join(world.folder, 'check'), { encoding: 'utf8' });
  }
  const verdictOn = async (results: string, on = message) => textOf(await member.fill(on, 0, results));

  expect(await verdictOn(resultsOf(knightIn('int')))).toMatch(/❌.*`solution\("\d*", \d\d\)`.*overflows 32 bits/s);
  const oneHopMore = knightIn('long long').replace('length <= n', 'length <= n + 1');
  expect(await verdictOn(resultsOf(oneHopMore))).toMatch(/`solution\("", 1\)`.*hops n times/s);
  const right = resultsOf(knightIn('long long'));
  expect(await verdictOn(right.slice(0, 200) + right.slice(400))).toContain('Part of the results is missing');
  expect(await verdictOn(right)).toContain('✅');
  expect(await verdictOn(right, await member.run('/debug puzzle:pushes'))).toContain('another puzzle: Knight');

  const inTask = await verdictOn(right, await member.run('/practice unit:counting kind:program'));
  expect(inTask).toMatch(/^Right on all.*Now run it on your `input.txt`/s);
});
