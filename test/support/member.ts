import {
  buttonInteraction,
  commandInteraction,
  formInteraction,
  TO_CHAT,
} from '../../src/adapters/terminal/interactions.js';
import { parseSlash } from '../../src/adapters/terminal/slash.js';
import { componentsOf, textOf } from './limits.js';
import { until } from './until.js';

export { textOf } from './limits.js';

export const buttonsOf = (message) => componentsOf(message).filter(({ type }) => type === 2);
export const isPrivate = (message) => Boolean(message.flags & 64);

/** Waits until the bot has edited a message with ⏳ into its verdict. The local Discord edits a message in place. */
export async function judged(message, patience = 60_000) {
  await until(() => !textOf(message).includes('⏳'), patience);
  return message;
}

export function findButton(message, which: string | number) {
  const buttons = buttonsOf(message);
  const button = typeof which === 'number' ? buttons[which] : buttons.find(({ label }) => label === which);
  if (!button) throw new Error(`No button ${which} among: ${buttons.map(({ label }) => label).join(' | ')}`);
  return button;
}

/** A person using Discord's client. Channel, role, member and file options are typed as ids. */
export class Member {
  locale = 'en-US';
  permissions = 0n;
  /** What the channel lets everyone do, besides. */
  everyone = TO_CHAT;
  /** Milliseconds to wait for a reply. */
  patience: number | undefined;
  /** Changes each interaction before it is sent, for what a client cannot be made to do here. */
  alter = (interaction) => interaction;

  constructor(
    private discord,
    public user,
    public channel?,
  ) {}

  get id() {
    return this.user.id;
  }

  /** Types a slash command. Only those that the bot has registered can be typed. */
  run(line: string) {
    return this.send(commandInteraction(this.discord.newId(), this.origin(), parseSlash(line, this.discord.commands)));
  }

  async suggest(line: string) {
    const command = parseSlash(line, this.discord.commands, true);
    return (await this.send(commandInteraction(this.discord.newId(), this.origin(), command, true))).choices;
  }

  /** Presses a button, by its label or its index. */
  press(message, which: string | number) {
    const button = findButton(message, which);
    if (button.disabled) throw new Error(`The button ${which} is disabled`);
    return this.forge(message, button.custom_id);
  }

  /** Sends any custom id, whether or not the message has such a button. */
  forge(message, customId: string) {
    return this.send(buttonInteraction(this.discord.newId(), this.origin(message), message, customId), message);
  }

  submit(form, text: string) {
    const { source } = form.exchange;
    return this.send(formInteraction(this.discord.newId(), this.origin(source), source, form.custom_id, text), source);
  }

  /** Opens a button's form and sends it. */
  async fill(message, which: string | number, text: string) {
    return this.submit(await this.press(message, which), text);
  }

  private send(interaction, source?) {
    return this.discord.interact(this.alter(interaction), source, this.patience);
  }

  private origin(message?) {
    return {
      applicationId: this.discord.botUser.id,
      user: this.user,
      locale: this.locale,
      guildId: this.channel?.guildId,
      channelId: message?.channel_id ?? this.channel?.id ?? this.user.id,
      memberPermissions: this.permissions | this.everyone,
      idOf: (id) => id,
      attach: (id) => this.discord.uploads.get(id).described,
      botPermissionsIn: (id) => this.discord.channels.get(id)?.botPermissions ?? 0n,
      detailsOf: (id) => this.discord.channels.get(id)?.resolved,
    };
  }
}
