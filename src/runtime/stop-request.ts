const LOOK_EVERY = 250;

/**
 * Resolves when the bot is asked to stop.
 *
 * `npm start` and `npx` run the bot through a shell, and pass a signal on to that shell alone, which dies of it. So
 * under them, losing the parent process is a request to stop too.
 */
export function stopRequest(): Promise<void> {
  return new Promise((resolve) => {
    process.on('SIGTERM', resolve).on('SIGINT', resolve);
    if (!['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) return;
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && resolve(), LOOK_EVERY).unref();
  });
}
