import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, chownSync, copyFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openStorage } from '../../../src/platform/db/open.js';
import { HostError } from '../../../src/platform/host-error.js';
import { BUSY_FROM, useEverything } from '../../support/busy-server.js';
import { onPostgres, ownPostgres, POSTGRES } from '../../support/database.js';
import { textOf } from '../../support/member.js';
import { freePort } from '../../support/ports.js';
import { installed } from '../../support/programs.js';
import { until } from '../../support/until.js';
import { emptyWorld, startWorld } from '../../support/world.js';

const PASSWORD = 'hunter2#/?';
const LOGIN = `bot:${encodeURIComponent(PASSWORD)}`;

describe.runIf(POSTGRES)('a PostgreSQL server with passwords and a certificate of its own', () => {
  let server;
  let owner;
  const address = (rest: string, login = LOGIN, port = server.port) => `postgres://${login}@127.0.0.1:${port}/${rest}`;

  beforeAll(async () => {
    server = await ownPostgres();
    for (const statement of [
      `create role bot login password '${PASSWORD}'`,
      `create role crowded login password '${PASSWORD}' connection limit 0`,
      ...['own', 'session', 'transaction'].map((name) => `create database "${name}" owner bot`),
      'create database borrowed',
    ]) {
      await onPostgres(statement, server.url);
    }
    await onPostgres('revoke create on schema public from public', address('borrowed', 'postgres'));
    await server.crash();
    const data = join(server.folder, 'data');
    owner = statSync(data);
    const certificate = '-x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
    execFileSync(installed('openssl'), `req ${certificate} -keyout server.key -out server.crt`.split(' '), {
      cwd: data,
      stdio: 'ignore',
    });
    chownSync(join(data, 'server.key'), owner.uid, owner.gid);
    appendFileSync(join(data, 'postgresql.conf'), 'ssl = on\n');
    writeFileSync(
      join(data, 'pg_hba.conf'),
      'host all postgres all trust\nhostssl all strict all trust\nhost all bot,crowded all scram-sha-256\n',
    );
    await server.start();
  });
  afterAll(() => server.remove());

  /** PgBouncer as Debian ships it, with nothing set but where things are and the pool mode. Resolves with its port. */
  async function startPgBouncer(mode: string) {
    const port = await freePort();
    const [settings, users] = [`${mode}.ini`, 'users.txt'].map((name) => join(server.folder, name));
    writeFileSync(users, `"bot" "${PASSWORD}"\n`);
    writeFileSync(
      settings,
      `[databases]\n${mode} = host=127.0.0.1 port=${server.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n` +
        `listen_port = ${port}\nunix_socket_dir =\nauth_file = ${users}\npool_mode = ${mode}\n`,
    );
    // It refuses to run as root.
    const bouncer = spawn(installed('pgbouncer'), [settings], { uid: owner.uid, gid: owner.gid });
    onTestFinished(async () => void (bouncer.kill('SIGKILL') && (await once(bouncer, 'close'))));
    let log = '';
    bouncer.stderr.on('data', (text) => {
      log += text;
    });
    await until(() => log.includes('process up'));
    return port;
  }

  async function failureOf(url: string) {
    const error = await openStorage(url).then(
      ({ db }) => db.destroy(),
      (error) => error,
    );
    expect(error.message).not.toContain('hunter2');
    return { mayPass: !(error instanceof HostError), message: error.message };
  }

  const trusting = () => `sslmode=verify-full&sslrootcert=${server.folder}/data/server.crt`;

  test.each([
    ['a wrong password', () => address('own', 'bot:hunter2'), 'Check the user and the password'],
    ['no password', () => address('own', 'bot'), 'Check the user and the password'],
    ['a stray % in the password', () => address('own', 'bot:hunter2%ab'), '% as %25'],
    ['a missing database', () => address('missing'), 'CREATE DATABASE'],
    ['no rights on the schema', () => address('borrowed'), 'GRANT USAGE, CREATE ON SCHEMA public'],
    ['an untrusted certificate', () => address('own?sslmode=verify-full'), 'sslrootcert=/path/to/ca.pem'],
    ['a missing certificate file', () => address('own?sslrootcert=/nowhere/ca.pem'), '/nowhere/ca.pem'],
    ['no SSL where it is required', () => address('own', 'strict'), '?sslmode=verify-full'],
  ])('%s is for the host to fix, and the error says how', async (_name, url, fix) => {
    expect(await failureOf(url())).toEqual({ mayPass: false, message: expect.stringContaining(fix) });
  });

  test('the advice on certificates works, with an encoded password', async () => {
    const { db, name } = await openStorage(address(`own?${trusting()}`).replace('127.0.0.1', 'localhost'));
    await db.destroy();
    expect(name).toBe(`the PostgreSQL database own at localhost:${server.port}`);
  });

  test('a refused connection and a full server may pass', async () => {
    expect([
      await failureOf(address('own', LOGIN, await freePort())),
      await failureOf(address('own', LOGIN.replace('bot', 'crowded'))),
    ]).toEqual([
      { mayPass: true, message: expect.stringContaining('ECONNREFUSED') },
      { mayPass: true, message: expect.stringContaining('too many connections') },
    ]);
  });

  test('copy-to prints one plain line for a fault that may pass', async () => {
    const world = await emptyWorld({ postgres: false });
    copyFileSync('test/fixtures/format-4.db', world.database.url);
    const program = world.spawn({}, ['copy-to', address('own', LOGIN, await freePort())]);
    expect(await program.exited).toBe(1);
    expect(program.output).toMatch(/^Migrated .*\nCould not open the PostgreSQL database own at .*ECONNREFUSED.*\n$/);
  });

  test('statements have a time-out, in a transaction and outside one', async () => {
    const { db } = await openStorage(address('own'));
    onTestFinished(() => db.destroy());
    const timeout = (on) => on.selectNoFrom(sql`current_setting('statement_timeout')`.as('value')).executeTakeFirst();
    expect([await timeout(db), await db.transaction().execute(timeout)]).toEqual([{ value: '10s' }, { value: '10s' }]);
  });

  test('behind a pooler, the time-out holds for the bot and for no other client', async () => {
    const url = address('transaction', LOGIN, await startPgBouncer('transaction'));
    const { db } = await openStorage(url);
    onTestFinished(() => db.destroy());
    const own = await db.selectNoFrom(sql`current_setting('statement_timeout')`.as('value')).executeTakeFirst();
    const { rows } = await onPostgres('show statement_timeout', url);
    expect([own.value, rows[0].statement_timeout]).toEqual(['10s', '0']);
  });

  test('a write outlives a crash where synchronous_commit is off', async () => {
    await onPostgres('create database hasty owner bot', server.url);
    await onPostgres('alter database hasty set synchronous_commit = off', server.url);
    // Otherwise the server's own writer could save the commit in time.
    await onPostgres("alter system set wal_writer_delay = '10s'", server.url);
    await onPostgres('select pg_reload_conf()', server.url);
    const { db } = await openStorage(address('hasty'));
    onTestFinished(() => db.destroy());
    for (const guild_id of ['1', '2', '3']) await db.insertInto('servers').values({ guild_id, bot_id: '1' }).execute();
    await server.crash();
    await server.start();
    expect((await onPostgres('select * from servers', address('hasty'))).rows).toHaveLength(3);
  });

  test.each(['session', 'transaction'])('everything works behind PgBouncer with %s pooling', async (mode) => {
    const port = await startPgBouncer(mode);
    expect([
      await failureOf(address(mode, 'bot:hunter2', port)),
      await failureOf(address('missing', LOGIN, port)),
    ]).toEqual([
      { mayPass: false, message: expect.stringContaining('Check the user and the password') },
      { mayPass: false, message: expect.stringContaining('correct its name') },
    ]);
    const world = await startWorld({ at: BUSY_FROM, url: address(mode, LOGIN, port) });
    const [member] = await useEverything(world);
    expect(textOf(await member.run('/stats'))).toContain('Streak: 2');
    expect(world.logs.filter(({ level }) => level >= 50)).toEqual([]);
  });
});
