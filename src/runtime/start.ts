// First, as it must run before discord.js loads.
import '../adapters/discord/form-data.js';
import { version as discordJs } from 'discord.js';
import { parseConfig, readEnvironment } from '../config.js';
import { createLogger, standardOutput } from '../platform/log.js';
import { VERSION } from '../platform/version.js';
import { Bot } from './bot.js';

/** `keypad-bot start`: runs until it is asked to stop, or until Discord turns it away for good. */
export async function start(stopRequest: Promise<void>): Promise<void> {
  const config = parseConfig(readEnvironment());
  const log = createLogger(config.LOG_LEVEL, config.DISCORD_TOKEN, await standardOutput());
  log.info(
    `keypad-bot ${VERSION}, with discord.js ${discordJs}, on Node ${process.version} (${process.platform} ${process.arch})`,
  );
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'A background task failed'));
  process.on('uncaughtException', (error) => {
    log.fatal({ err: error }, 'The bot has crashed');
    process.exit(1);
  });

  const bot = new Bot(config, () => Date.now(), Math.random, log);
  try {
    await Promise.race([stopRequest, bot.failure]);
  } finally {
    await bot.stop();
  }
  // A back-off's timer, or a request that outlasted the stop, would keep the process alive.
  process.exit(0);
}
