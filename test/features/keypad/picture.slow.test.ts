import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { pageOf } from '../../../src/features/keypad/picture.js';
import { createPainter } from '../../../src/features/keypad/picture-process.js';
import { keysOf } from '../../../src/puzzle/keypad.js';
import { installed } from '../../support/programs.js';
import { until } from '../../support/until.js';

const pageFor = (digits: string, index = 0) => pageOf({ keys: keysOf(digits), hand: 'right' }, index);

/** The ids of the drawing processes that this test's process has started. */
function drawingProcesses(): number[] {
  const { stdout } = spawnSync(installed('pgrep'), ['-P', String(process.pid), '-f', 'picture-child'], {
    encoding: 'utf8',
  });
  return stdout.split('\n').filter(Boolean).map(Number);
}

/** Draws a first picture, and gives the id of the process that this started. */
async function warmUp(paint): Promise<number> {
  const before = drawingProcesses();
  await paint(pageFor('1'));
  const pid = drawingProcesses().find((pid) => !before.includes(pid));
  onTestFinished(() => void (drawingProcesses().includes(pid) && process.kill(pid, 'SIGKILL')));
  return pid;
}

test('a stopped drawing process is ended on time, however often members retry', async () => {
  const paint = createPainter(3000);
  const pid = await warmUp(paint);
  process.kill(pid, 'SIGSTOP');
  const outcomes = [];
  const ask = () =>
    paint(pageFor('1')).then(
      () => outcomes.push('drawn'),
      (error) => outcomes.push(error.message),
    );
  const retrying = setInterval(ask, 500);
  await until(() => outcomes.includes('drawn'), 15_000).finally(() => clearInterval(retrying));
  expect(outcomes[0]).toBe('The drawing process did not answer');
  expect(drawingProcesses()).not.toContain(pid);
});

test('a drawing process lives on while it is used, and ends once it is idle', async () => {
  const paint = createPainter(3000);
  const pid = await warmUp(paint);
  for (let count = 0; count < 4; count++) await sleep(1000).then(() => paint(pageFor('1')));
  expect(drawingProcesses()).toContain(pid);
  await until(() => !drawingProcesses().includes(pid));
});
