// The thread that `UpkeepThread` starts. It does one job for each message, and ends when it is sent null.
import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '../../host-error.js';
import { codeOf } from './errors.js';
import { snapshotIfRoom } from './snapshot.js';
import { checkpoint, faultAt } from './upkeep.js';

const JOBS = { checkpoint, faultAt, snapshotIfRoom };

export type Jobs = typeof JOBS;
/** `target` is the file to write, for a job that writes one. */
export type Order = { job: keyof Jobs; target: string };
export type Outcome = { result: unknown } | { failure: { message: string; code: string } };

function outcomeOf({ job, target }: Order): Outcome {
  try {
    return { result: JOBS[job](workerData, target) };
  } catch (error) {
    return { failure: { message: messageOf(error), code: codeOf(error) } };
  }
}

parentPort?.on('message', (order: Order | null) =>
  order ? parentPort?.postMessage(outcomeOf(order)) : parentPort?.close(),
);
