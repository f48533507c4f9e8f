// A reply's trip to Discord in a quiet server: over TLS, behind a router, with no Keep-Alive hint.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PROGRAM } from '../test/support/bot-process.js';
import { Router } from '../test/support/router.js';
import { until } from '../test/support/until.js';
import { buildBaseline } from './baseline-build.js';
import { median, report, spread, timed } from './measure.js';
import { keypadLine, newcomer, startProgram, withServers } from './world.js';

const ROUND_TRIP = 60;
/** Seconds without a command. The last is longer than Cloudflare keeps an idle connection. */
const SPELLS = [5, 7, 11, 19, 31, 100, 410];
const IDLE_LIMIT = 400_000;
const DROPS = 5;

/** Puts the local Discord's REST API behind TLS and a router. The gateway stays as it is. */
async function behindTls({ discord, folder }) {
  const subject = '-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1';
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes ${subject} -keyout key -out cert`;
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(folder, name)));
  const server = createServer({ key, cert, keepAliveTimeout: 0 }, (...exchange) => discord.rest.serve(...exchange));
  await once(server.setTimeout(IDLE_LIMIT).listen(0, '127.0.0.1'), 'listening');
  const router = await Router.to(server.address().port, ROUND_TRIP);
  discord.url = `https://127.0.0.1:${router.port}/api`;
  return { router, server, env: { NODE_EXTRA_CA_CERTS: join(folder, 'cert') } };
}

async function tripsOf(program: string, drops: number) {
  const figures = { quiet: [], dropped: [], perMinute: 0 };
  await withServers(1, {}, async (stage) => {
    // The stock bot registers no commands of its own.
    await (await startProgram(stage)).kill('SIGTERM');
    const { router, server, env } = await behindTls(stage);
    const { gateway, rest } = stage.discord;
    const reply = () => timed(() => newcomer(stage).run(keypadLine()));
    stage.spawn(env, ['start'], [program]);
    await until(() => gateway.connected.length > 0);
    await sleep(3000);
    await reply();
    const [countBefore, startedAt] = [rest.count, performance.now()];
    for (const seconds of SPELLS) {
      await sleep(1000 * seconds);
      figures.quiet.push(await reply());
    }
    figures.perMinute = (60_000 * (rest.count - countBefore - SPELLS.length)) / (performance.now() - startedAt);
    while (figures.dropped.length < drops) {
      await sleep(5000);
      router.forget();
      figures.dropped.push(await reply());
    }
    router.close();
    server.close();
  });
  return figures;
}

/** Both bots are all but idle, so they run side by side. */
export async function quiet() {
  const [ours, stock] = await Promise.all([
    tripsOf(PROGRAM, DROPS),
    sleep(500).then(() => tripsOf(buildBaseline(), 0)),
  ]);
  for (const [at, seconds] of SPELLS.entries()) {
    report(`After ${seconds} s of quiet`, `${ours.quiet[at].toFixed(0)} of ${stock.quiet[at].toFixed(0)} ms`);
  }
  const [own, theirs] = [ours, stock].map((figures) => median(figures.quiet));
  report('Median', `${own.toFixed(0)} of ${theirs.toFixed(0)} ms = ${(own / theirs).toFixed(2)}`, own <= 0.25 * theirs);
  report('On a connection that was dropped silently', spread(ours.dropped), Math.max(...ours.dropped) <= 1500);
  report('Other requests in a minute', ours.perMinute.toFixed(1));
}
