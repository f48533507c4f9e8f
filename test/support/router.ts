import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

/** A home router between the bot and a port on loopback. It adds a round trip's delay, and can forget connections. */
export class Router {
  /** How many connections have been opened through it. */
  opened = 0;
  port: number;
  private sockets = new Set<Socket>();
  private forgotten = new Set<Socket>();
  private server = createServer({ noDelay: true }, (inside) => this.join(inside));

  private constructor(
    private target: number,
    private roundTrip: number,
  ) {}

  static async to(target: number, roundTrip = 0) {
    const router = new Router(target, roundTrip);
    await once(router.server.listen(0, '127.0.0.1'), 'listening');
    router.port = (router.server.address() as { port: number }).port;
    return router;
  }

  /** From now on, nothing passes on the connections that are open, and neither end is told. */
  forget() {
    this.forgotten = new Set(this.sockets);
  }

  close() {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private join(inside: Socket) {
    this.opened++;
    const outside = connect({ port: this.target, host: '127.0.0.1', noDelay: true });
    // On loopback the TCP handshake is over at once, so the first bytes wait for it here.
    const connectedAt = performance.now() + this.roundTrip;
    for (const [from, to] of [
      [inside, outside],
      [outside, inside],
    ]) {
      let passed = Promise.resolve();
      const pass = (act: () => unknown) => {
        const delay = Math.max(0, connectedAt - performance.now()) + this.roundTrip / 2;
        const arrived = new Promise((resolve) => setTimeout(resolve, delay));
        if (!this.forgotten.has(from)) passed = passed.then(() => arrived).then(() => void act());
      };
      this.sockets.add(from);
      from.on('data', (bytes) => pass(() => to.write(bytes)));
      from.on('close', () => pass(() => to.end())).on('error', () => {});
    }
  }
}
