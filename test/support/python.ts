import { spawnSync } from 'node:child_process';

/** Runs a script and gives what it prints. */
export function python(script: string, options = {}): string {
  const { status, stdout, stderr } = spawnSync('python3', ['-c', script], { encoding: 'utf8', ...options });
  if (status !== 0) throw new Error(stderr ?? 'python3 is needed, and was not found');
  return stdout.trim();
}

/** What `solution` returns for each program and its arguments. One process runs them all. */
export function solutionsOf(runs: { code: string; call: string }[]): string[] {
  const script = `
import json, sys
for run in json.load(sys.stdin):
    names = {}
    exec(run["code"], names)
    print(eval("solution(" + run["call"] + ")", names))`;
  return python(script, { input: JSON.stringify(runs) }).split('\n');
}
