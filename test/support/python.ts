import { spawnSync } from 'node:child_process';
import { MINUTE } from '../../src/platform/time.js';

/** What `solution` returns for each program and its arguments. One process runs them all. */
export function solutionsOf(runs: { code: string; call: string }[]): string[] {
  const script = `
import json, sys
for run in json.load(sys.stdin):
    names = {}
    exec(run["code"], names)
    print(eval("solution(" + run["call"] + ")", names))`;
  const { status, signal, stdout, stderr } = spawnSync('python3', ['-c', script], {
    encoding: 'utf8',
    input: JSON.stringify(runs),
    timeout: MINUTE,
  });
  if (signal) throw new Error('it did not end within a minute, as it stands or with one of its wrong lines');
  if (status !== 0) throw new Error(stderr ?? 'python3 is needed, and was not found');
  return stdout.trim().split('\n');
}
