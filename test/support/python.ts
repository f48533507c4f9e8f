import { spawnSync } from 'node:child_process';

/** What `solution` returns for each program and its arguments. One process runs them all. */
export function solutionsOf(runs: { code: string; call: string }[]): string[] {
  const script = `
import json, sys
for run in json.load(sys.stdin):
    names = {}
    exec(run["code"], names)
    print(eval("solution(" + run["call"] + ")", names))`;
  const { status, stdout, stderr } = spawnSync('python3', ['-c', script], {
    encoding: 'utf8',
    input: JSON.stringify(runs),
  });
  if (status !== 0) throw new Error(stderr ?? 'python3 is needed, and was not found');
  return stdout.trim().split('\n');
}
