import { expect, onTestFinished, test } from 'vitest';
import { Http } from '../../../src/adapters/discord/http.js';
import { Link } from '../../../src/adapters/discord/link.js';
import { ReplyLine } from '../../../src/adapters/discord/reply-line.js';
import { createResponder } from '../../../src/adapters/discord/respond.js';
import { parseConfig } from '../../../src/config.js';
import { commonText } from '../../../src/i18n/common.js';
import { createDispatch } from '../../../src/platform/interactions/dispatch.js';
import { Refusal } from '../../../src/platform/interactions/refusal.js';
import { privateReply, updateReply } from '../../../src/platform/interactions/reply.js';
import { readRequest } from '../../../src/platform/interactions/request.js';
import { createLogger } from '../../../src/platform/log.js';
import { bodyOf } from '../../../src/platform/messages/body.js';
import { plain } from '../../../src/platform/messages/message.js';
import { textOf } from '../../support/member.js';
import { until } from '../../support/until.js';
import { emptyWorld } from '../../support/world.js';

const FILE = { name: 'result.txt', data: Buffer.from('42'), contentType: 'text/plain' };
const WAITING = plain('⏳');

/** Sends one command or button press to `handler`, through dispatch and the responder, and waits for all to end. */
async function answerWith(handler, { by = 'button', isSlow = false, fault = undefined } = {}) {
  const world = await emptyWorld();
  const { discord, logs } = world;
  if (fault) discord.rest.inject(fault);
  const log = createLogger('info', undefined, { write: (line) => logs.push(JSON.parse(line)) });
  const run = async () => {
    if (isSlow) await until(() => discord.rest.matching(/callback/).length > 0);
    return handler();
  };
  const definition = { name: 'work' };
  const dispatch = createDispatch([{ definition, run, routes: [{ name: 'work', run }] }], {}, log, async () => {});
  const http = new Http(discord.url);
  const link = new Link(
    parseConfig({ DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.url }),
    http,
    () => {},
    log,
  );
  onTestFinished(() => link.close());
  const handle = (interaction) => dispatch(readRequest(interaction, discord.now()));
  const responder = createResponder({
    handle,
    http,
    line: new ReplyLine(http),
    link,
    clock: discord.now,
    log,
    onUnanswered() {},
  });

  discord.commands = [definition];
  const pressed = discord.storeMessage(world.channel.id, bodyOf(plain('Question')));
  const member = world.member('a', { patience: 3000 });
  const shown = (by === 'button' ? member.forge(pressed, 'work') : member.run('/work')).catch(() => undefined);
  const [{ interaction }] = discord.exchanges.values();
  responder.respond(interaction);
  await responder.finish();
  return { shown, pressed, logs, reference: interaction.id, requests: discord.rest.requests };
}

test.each([
  ['command', privateReply, false],
  ['command', privateReply, true],
  ['button', privateReply, false],
  ['button', privateReply, true],
  ['button', updateReply, false],
  ['button', updateReply, true],
])('a %s’s %o is edited later, with its file (deferred: %s)', async (by, reply, isSlow) => {
  const handler = () => ({ ...reply(WAITING), later: async () => plain('Done', FILE) });
  const { shown, pressed, requests } = await answerWith(handler, { by, isSlow });
  const message = await shown;
  expect(requests.map(({ body }) => JSON.stringify(body).includes('⏳'))).toEqual(
    isSlow ? [false, true, false] : [true, false],
  );
  expect([textOf(message), message.files]).toEqual(['Done', [{ name: FILE.name, data: FILE.data }]]);
  expect(textOf(pressed)).toBe(reply === updateReply ? 'Done' : 'Question');
});

const failingWith = (error) => () => ({
  ...privateReply(WAITING),
  later() {
    throw error;
  },
});

test('a refusal becomes the message', async () => {
  const { shown, logs } = await answerWith(failingWith(new Refusal('Not now.')));
  expect([textOf(await shown), logs]).toEqual(['Not now.', []]);
});

test('any other error is logged once, and shown with its reference', async () => {
  const { shown, logs, reference } = await answerWith(failingWith(new Error('Broken')));
  expect(textOf(await shown)).toBe(commonText.en.failed(reference));
  expect(logs).toMatchObject([{ msg: 'A handler failed', reference }]);
});

test.each([
  ['reply', false, /callback/],
  ['follow-up', true, /^POST \/webhooks/],
])('the work never starts if Discord refuses the %s', async (_what, isSlow, on) => {
  let hasStarted = false;
  const later = async () => {
    hasStarted = true;
    return plain('Done');
  };
  const fault = { on, status: 404, code: 10062 };
  const { logs } = await answerWith(() => ({ ...privateReply(WAITING), later }), { isSlow, fault });
  expect([hasStarted, logs.length]).toEqual([false, 1]);
});
