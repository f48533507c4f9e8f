import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { withSourcePlaces } from '../../src/platform/source-stack.js';
import { PROGRAM, REGISTERED } from '../support/bot-process.js';
import { freePort } from '../support/ports.js';
import { installed } from '../support/programs.js';
import { until } from '../support/until.js';
import { emptyWorld } from '../support/world.js';

// The ways in which a host starts, stops and updates the program.

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** A copy of this checkout in the world's folder, and the settings that keep its bot on the local Discord. */
function checkoutIn(world) {
  for (const path of [
    'src',
    'commands',
    'course',
    'tools',
    'dist',
    'build.js',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
  ]) {
    cpSync(path, join(world.folder, path), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(world.folder, 'node_modules'));
  const { PATH, HOME } = process.env;
  const env = { PATH, HOME, DISCORD_TOKEN: world.discord.token, DISCORD_API_URL: world.discord.url };
  const options = { cwd: world.folder, env: { ...env, npm_config_update_notifier: 'false' } };
  return {
    run: (program, ...args) => spawnSync(program, args, { ...options, encoding: 'utf8' }),
    async start(program, ...args) {
      const child = spawn(program, args, { ...options, detached: true });
      // Only the bot holds the output open for longer than its launcher does.
      const started = { child, output: '', ended: once(child, 'close') };
      onTestFinished(() => child.stdout.closed || process.kill(-child.pid, 'SIGKILL'));
      child.stdout.on('data', (text) => {
        started.output += text;
      });
      child.stderr.resume();
      await until(() => REGISTERED.test(started.output), 40_000);
      return started;
    },
  };
}

test.each([
  ['npm', 'start'],
  ['npx', '--no', '--offline', '-c', 'node dist/main.js start'],
])('SIGTERM to %s stops the bot in good order', async (...command) => {
  const world = await emptyWorld();
  const { child, ended } = await checkoutIn(world).start(...command);
  child.kill('SIGTERM');
  await ended;
  expect(existsSync(join(world.folder, 'data/keypad.db'))).toBe(true);
  expect(existsSync(join(world.folder, 'data/keypad.db-wal'))).toBe(false);
});

test('npm start runs what was pulled, and until then --version tells of the build that is there', async () => {
  const world = await emptyWorld();
  const { run, start } = checkoutIn(world);
  const manifest = join(world.folder, 'package.json');
  writeFileSync(manifest, readFileSync(manifest, 'utf8').replace(`"${version}"`, '"9.9.9"'));
  expect(run('node', 'dist/main.js', '--version').stdout.trim()).toBe(version);
  expect((await start('npm', 'start')).output).toContain('keypad-bot 9.9.9');
  expect(run('node', 'build.js', '--if-changed')).toMatchObject({ status: 0, stderr: '' });
});

test('a build that fails leaves the last good one, and libraries that are behind the lock file are named', async () => {
  const world = await emptyWorld();
  const { run } = checkoutIn(world);
  appendFileSync(join(world.folder, 'src/app.ts'), 'not TypeScript (');
  expect(run('npm', 'start')).toMatchObject({ status: 1, stderr: expect.stringContaining('src/app.ts') });
  expect(run('node', 'dist/main.js', 'try', '/keypad numbers:1,3,4 hand:right').stdout).toContain('LRL');

  const lock = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  lock.packages['node_modules/zod'].version = '99.0.0';
  writeFileSync(join(world.folder, 'package-lock.json'), JSON.stringify(lock));
  expect(run('npm', 'start')).toMatchObject({ status: 1, stderr: expect.stringMatching(/zod.*npm ci/) });
});

test('with no argument it starts, says its versions first, and serves health on PORT unless HEALTH_PORT is set', async () => {
  const world = await emptyWorld();
  const [port, healthPort] = [await freePort(), await freePort()];
  const isServed = (on) =>
    fetch(`http://127.0.0.1:${on}/healthz`).then(
      () => true,
      () => false,
    );
  const bot = await world.spawn({ PORT: port }, []).ready();
  expect(bot.logs[0].msg).toMatch(
    new RegExp(`^keypad-bot ${version}, with discord.js 14[\\d.]+, on Node ${process.version}`),
  );
  expect(await isServed(port)).toBe(true);
  await bot.kill();
  await world.spawn({ PORT: 'a named pipe', HEALTH_PORT: healthPort }).ready();
  expect(await isServed(healthPort)).toBe(true);
});

test('npm installs what the build needs where a panel sets NODE_ENV=production, and the image leaves it out', () => {
  const options = { env: { PATH: process.env.PATH, HOME: process.env.HOME, NODE_ENV: 'production' }, encoding: 'utf8' };
  const listed = (...flags) => spawnSync('npm', ['ls', '--package-lock-only', ...flags], options).stdout;
  expect(listed()).toContain('esbuild@');
  const pruned = listed(.../npm prune (.*)/.exec(readFileSync('Dockerfile', 'utf8'))[1].split(' '));
  expect(pruned).toContain('better-sqlite3@');
  expect(pruned).not.toContain('esbuild@');
});

test('a stack names the source in a folder with brackets, as a second download gets', async () => {
  const dist = join((await emptyWorld()).folder, 'keypad-bot (1)/dist');
  cpSync('dist', dist, { recursive: true });
  const lines = readFileSync(join(dist, 'main.js'), 'utf8').split('\n');
  const line = lines.findIndex((text) => text.includes('process.argv'));
  const place = `${pathToFileURL(join(dist, 'main.js'))}:${line + 1}:${lines[line].indexOf('process.argv') + 1}`;
  expect(withSourcePlaces(`at run (${place})`)).toMatch(/^at run \(src\/main\.ts:\d+:\d+\)$/);
});

test('a logged stack names the source’s files and lines', async () => {
  const world = await emptyWorld();
  const bot = await world.spawn().ready();
  const alter = (interaction) => ({ ...interaction, data: { ...interaction.data, options: [] } });
  await world.member('a', { alter }).run('/keypad numbers:1 hand:left');
  const { err } = await until(() => bot.said(/A handler failed/)[0]);
  const [, file, line] = /\((src\/\S+\.ts):(\d+):/.exec(err.stack);
  expect(readFileSync(file, 'utf8').split('\n')[line - 1]).toContain(err.message);
});

// util-linux's `script` gives the program a terminal.
test.runIf(process.platform === 'linux')('in a terminal the log is for a person to read', async () => {
  const world = await emptyWorld();
  const { output } = await checkoutIn(world).start(installed('script'), '-qfc', `node ${PROGRAM}`, '/dev/null');
  expect(output).toMatch(/\d\d:\d\d:\d\d\] .*INFO.*keypad-bot /);
  expect(output).not.toContain('"msg"');
});

test('the image copies a folder’s old volume once, and never over other data', async () => {
  const world = await emptyWorld();
  const { run } = checkoutIn(world);
  const at = (path) => join(world.folder, path);
  const enter = () => run('sh', resolve('docker-entrypoint.sh'), '--version');
  for (const folder of ['data', 'folder-data']) mkdirSync(at(folder));
  writeFileSync(at('folder-data/keypad.db'), 'old');
  expect(enter().stdout.trim()).toBe(version);
  expect(readFileSync(at('data/keypad.db'), 'utf8')).toBe('old');

  writeFileSync(at('data/keypad.db'), 'newer');
  expect(enter().status).toBe(0);
  run('rm', 'folder-data/copied');
  expect(enter()).toMatchObject({ status: 1, stderr: expect.stringContaining('DATA_VOLUME') });
  expect(readFileSync(at('data/keypad.db'), 'utf8')).toBe('newer');

  // In a folder named keypad-bot, both are one volume.
  run('rm', '-r', 'folder-data');
  symlinkSync('data', at('folder-data'));
  expect(enter()).toMatchObject({ status: 0, stderr: '' });
});
