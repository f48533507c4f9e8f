import { createInterface } from 'node:readline';
import { type App, createApp } from '../../app.js';
import { parseRunning, readEnvironment } from '../../config.js';
import { capacityFor } from '../../judge/capacity.js';
import { openStorage } from '../../platform/db/open.js';
import { ONLY_SHARD } from '../../platform/db/shards.js';
import { createLogger, standardOutput } from '../../platform/log.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../platform/time.js';
import { readLocalFile } from './attachments.js';
import { localTime } from './render.js';
import { Session } from './session.js';
import { TypingError } from './slash.js';

const HELP = `Type a line:
  /keypad numbers:1,3,4 hand:right   a slash command, as in Discord (/help lists them)
  2                                  press button 2 of the latest message that has buttons
  5.2                                press button 2 of message 5
  suggest /command option:text       show the completions for the last option
  as NAME [admin | co-organiser]     be another member (the first, "you", is an admin)
  lang en | lang ko                  change the Discord language
  dm | server                        move to a DM, or back
  wait 30s | 5m | 2h | 1d            move the clock forward
  help | quit
Nothing leaves this machine, and the data is gone when you quit.`;

const UNITS: Record<string, number> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY };
const BUTTON = /^(?:(\d+)\.)?(\d+)$/;

/**
 * A form of several lines ends at ".", or at a line that is plainly meant for the terminal. Code is full of lines that
 * only look so, such as `// note`, `wait = 0` or an indented `exit`, and a number may be a program's result.
 */
const ENDS_A_FORM = /^(?:\.|quit|exit|\/[a-z]+(?: .*)?|as [^=]+|lang (?:en|ko)|wait \d+ ?[smhd])\s*$/;

async function tick(session: Session, app: App): Promise<void> {
  await app.tick(session.now(), ONLY_SHARD);
  await app.settle();
}

/** Lets time pass in steps: by the second while a quiz may be running, else from one whole minute to the next. */
async function wait(session: Session, app: App, duration: number): Promise<void> {
  if (duration > 60 * DAY) throw new TypingError('Wait at most 60d at a time.');
  for (let left = duration; left > 0; ) {
    const now = session.now();
    const step = Math.min(left, now - session.lastPostAt < 6 * MINUTE ? SECOND : MINUTE - (now % MINUTE));
    session.skipped += step;
    left -= step;
    await tick(session, app);
  }
  session.screen.print(`\nIt is now ${localTime(session.now())}.`);
}

async function obey(line: string, session: Session, app: App): Promise<void> {
  const [, message, button] = BUTTON.exec(line) ?? [];
  const [, name, role] = /^as (.+?)(?: (admin|co-organiser))?$/.exec(line) ?? [];
  const [, amount, unit = ''] = /^wait (\d+) ?([smhd])$/.exec(line) ?? [];
  if (line.startsWith('/')) await session.command(app, line);
  else if (line.startsWith('suggest /')) await session.command(app, line.slice('suggest '.length), true);
  else if (button) await session.press(app, Number(button), message ? Number(message) : undefined);
  else if (amount) await wait(session, app, Number(amount) * (UNITS[unit] ?? 0));
  else if (line === 'lang en' || line === 'lang ko') session.locale = line === 'lang ko' ? 'ko' : 'en-US';
  else if (line === 'dm' || line === 'server') session.inServer = line === 'server';
  else if (line === 'help') session.screen.print(HELP);
  else if (name) {
    session.member = name;
    if (role) (role === 'admin' ? session.admins : session.coOrganisers).add(name);
  } else if (line !== '') throw new TypingError(`Cannot read "${line}". Type "help" for what can be typed here.`);
}

/** `keypad-bot try`: runs the given lines, or those typed. Given lines stop at the first that cannot be read. */
export async function tryInTerminal(given: string[]): Promise<void> {
  const { RUN_CODE } = parseRunning(readEnvironment());
  const log = createLogger('warn', undefined, await standardOutput());
  const session = new Session(console.log);
  const storage = await openStorage(':memory:');
  const app = createApp({
    storage,
    host: {},
    hasHeard: async () => true,
    random: Math.random,
    channels: session.channels,
    download: readLocalFile,
    clock: () => session.now(),
    runsAtOnce: capacityFor(RUN_CODE, log),
    log,
  });
  const keyboard = given.length > 0 ? undefined : createInterface({ input: process.stdin, output: process.stdout });
  const prompt = (): void => {
    if (!process.stdin.isTTY) return;
    keyboard?.setPrompt(session.form ? 'form> ' : `\n${session.member}> `);
    keyboard?.prompt(true);
  };
  let formLines: string[] = [];
  const sendForm = async (): Promise<void> => {
    if (session.form && formLines.length > 0) await session.submit(app, session.form, formLines.join('\n'));
    session.form = undefined;
    formLines = [];
  };

  // At a keyboard, time also passes by itself.
  const ticking = setInterval(async () => {
    const { lastPostAt } = session;
    await tick(session, app);
    if (session.lastPostAt !== lastPostAt) prompt();
  }, SECOND / 2);

  if (keyboard) console.log(HELP);
  prompt();
  for await (const typed of keyboard ?? given) {
    const line = typed.trim();
    const isFormText = session.form?.multiline && !ENDS_A_FORM.test(typed);
    if (!isFormText && (line === 'quit' || line === 'exit')) break;
    if (!keyboard) console.log(`\n${session.member}> ${isFormText ? typed : line}`);
    try {
      if (session.form && (isFormText || !session.form.multiline)) {
        formLines.push(typed);
        if (!session.form.multiline) await sendForm();
      } else {
        await sendForm();
        if (line !== '.') await obey(line, session, app);
      }
      await tick(session, app);
    } catch (error) {
      if (!(error instanceof TypingError)) throw error;
      console.error(error.message);
      if (!keyboard) {
        process.exitCode = 1;
        break;
      }
    }
    prompt();
  }
  await sendForm();
  clearInterval(ticking);
  keyboard?.close();
}
