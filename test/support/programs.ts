import { spawnSync } from 'node:child_process';

/** Gives the path of a program other than Node that a slow test needs, or fails that test with what to install. */
export function installed(program: string): string {
  // Debian keeps servers such as pgbouncer in /usr/sbin, which only root has on the PATH.
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const { status, stdout } = spawnSync('/bin/sh', ['-c', 'command -v "$0"', program], { env, encoding: 'utf8' });
  if (status !== 0) {
    throw new Error(`This test needs ${program}, which is not installed. See "Tests" in docs/architecture.md.`);
  }
  return stdout.trim();
}
