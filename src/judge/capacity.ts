import { readFileSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import type { Logger } from '../platform/log.js';

const MB = 2 ** 20;
const PEAK_OF_A_RUN = 400 * MB;
/** For the bot itself, and the process that draws its pictures. */
const KEPT_FOR_THE_BOT = 200 * MB;

export interface Machine {
  cores: number;
  memory: number;
}

/** A container's share of the processor, in cores. Node 20 does not count it in `availableParallelism`. */
function coreQuota(): number {
  try {
    const [quota, period] = readFileSync('/sys/fs/cgroup/cpu.max', 'utf8').split(' ');
    return Number(quota) / Number(period) || Infinity;
  } catch {
    return Infinity;
  }
}

function thisMachine(): Machine {
  return {
    cores: Math.min(availableParallelism(), coreQuota()),
    memory: Math.min(totalmem(), process.constrainedMemory() || Infinity),
  };
}

/** How many members' programs may run at once. With 0, the bot runs none. */
export function capacityFor(setting: 'on' | 'off', log: Logger, { cores, memory }: Machine = thisMachine()): number {
  if (setting === 'off') return 0;
  const fitting = Math.floor((memory - KEPT_FOR_THE_BOT) / PEAK_OF_A_RUN);
  if (fitting >= 1) return Math.min(fitting, Math.max(1, Math.floor(cores)));
  const [has, needs] = [memory, KEPT_FOR_THE_BOT + PEAK_OF_A_RUN].map((bytes) => Math.floor(bytes / MB));
  log.warn(
    `Members' code will not be run: that needs ${needs} MB of memory, and there are ${has} MB. Set RUN_CODE=off to silence this`,
  );
  return 0;
}
