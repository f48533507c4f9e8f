function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Gives the milliseconds of work since the start. The clock also counts the turns of other processes, and the
 * processor's time also counts V8's background threads, so the smaller of the two is the nearer.
 */
export function startStopwatch(): () => number {
  const clockAtStart = performance.now();
  const processorAtStart = processorTime();
  return () => Math.min(performance.now() - clockAtStart, processorTime() - processorAtStart);
}
