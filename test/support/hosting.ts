import { SEOUL_AT_NINE, setUpDaily } from './play.js';
import { freePort } from './ports.js';
import { until } from './until.js';
import { emptyWorld } from './world.js';

/** Starts the real program with its health port open. It is not waited for. */
export async function spawnWithHealth(world, env = {}) {
  const port = await freePort();
  const bot = world.spawn({ HEALTH_PORT: port, ...env });
  const health = async () => {
    const response = await until(() => fetch(`http://127.0.0.1:${port}/healthz`).catch(() => undefined));
    return { status: response.status, ...(await response.json()) };
  };
  return { bot, health };
}

export const healthy = (health) => until(async () => (await health()).status === 200);

/** The real program, an hour before the first post of a daily challenge with choices. */
export async function hosting(options = {}, env = {}) {
  const world = await emptyWorld({ at: '2027-01-04T08:00+09:00', ...options });
  const { bot, health } = await spawnWithHealth(world, env);
  await bot.ready();
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:slip`);
  return { world, bot, health };
}
