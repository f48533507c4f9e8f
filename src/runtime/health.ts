import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { HostError, messageOf } from '../platform/host-error.js';

export interface Health {
  /** Each is true when that part is well. */
  parts: Record<'gateway' | 'api' | 'commands' | 'database' | 'scheduler', boolean>;
  lastTickAt: number;
}

/** Serves `/healthz`: 200 when all is well, else 503, with the state of each part. */
export async function serveHealth(port: number, setting: string, check: () => Promise<Health>): Promise<Server> {
  const server = createServer(async (request, response) => {
    if (request.url?.split('?')[0] !== '/healthz') {
      response.writeHead(404).end();
      return;
    }
    const { parts, lastTickAt } = await check();
    response.writeHead(Object.values(parts).every(Boolean) ? 200 : 503, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ ...parts, lastTick: lastTickAt ? new Date(lastTickAt) : null }));
  });
  await once(server.listen(port), 'listening').catch((error) => {
    throw new HostError(
      `Could not open ${setting} ${port}: ${messageOf(error)}. Choose another port, or leave it out.`,
    );
  });
  return server;
}
