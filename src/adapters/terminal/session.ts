import {
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  ChannelType,
  ComponentType,
  InteractionContextType,
  InteractionResponseType,
  MessageFlags,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
  TextInputStyle,
} from 'discord-api-types/v10';
import type { App } from '../../app.js';
import { messageIn } from '../../platform/interactions/reply.js';
import type { Interaction } from '../../platform/interactions/request.js';
import { bodyOf } from '../../platform/messages/body.js';
import { buttonsOn } from '../../platform/messages/reading.js';
import type { Channels, Delivery, Posted } from '../../platform/outbox/channels.js';
import { idAt } from '../../platform/time.js';
import { attachLocalFile } from './attachments.js';
import {
  buttonInteraction,
  commandInteraction,
  formInteraction,
  type Origin,
  TO_CHAT,
  userNamed,
} from './interactions.js';
import { Screen, type Shown } from './screen.js';
import { parseSlash, TypingError } from './slash.js';

const APPLICATION_ID = '100000000000000001';
const GUILD_ID = '100000000000000002';
const LONGEST_FORM = 4000;
const EVERY_PERMISSION = Object.values(PermissionFlagsBits).reduce((all, permission) => all | permission);

export interface OpenForm {
  id: string;
  source: Shown;
  multiline: boolean;
}

/** A pretend server with its members and clock. It turns what a member does into interactions, and shows the replies. */
export class Session {
  readonly screen: Screen;
  member = 'you';
  locale = 'en-US';
  inServer = true;
  form: OpenForm | undefined;
  /** How far the clock has been moved forward. */
  skipped = 0;
  lastPostAt = 0;
  /** The outbox's way out. Nothing fails here, so no post is ever looked for. */
  readonly channels: Channels = {
    deliver: async (delivery) => this.deliver(delivery),
    find: async () => undefined,
    lookFor: async () => 'none',
  };
  readonly admins = new Set(['you']);
  /** Those whom the server has let use /setup under Integrations, without Manage Server. */
  readonly coOrganisers = new Set<string>();
  private readonly ids = new Map<string, string>();
  private readonly names = new Map<string, string>();
  /** The message that each interaction updated, by its token. */
  private readonly updatedBy = new Map<string, string>();
  private serial = 0;

  constructor(print: (text: string) => void) {
    const nameOf = (id: string): string => this.names.get(id) ?? id;
    this.screen = new Screen(print, () => ({ now: this.now(), locale: this.locale, nameOf }));
  }

  now(): number {
    return Date.now() + this.skipped;
  }

  newId(): string {
    return idAt(this.now(), this.serial++);
  }

  async command(app: App, line: string, suggest = false): Promise<void> {
    const command = parseSlash(line, app.definitions, suggest);
    const { name, contexts, default_member_permissions } = command.definition;
    if (!this.inServer && !contexts?.includes(InteractionContextType.BotDM)) {
      throw new TypingError(`/${name} is not offered in a DM. Type "server" first.`);
    }
    if (default_member_permissions && !this.admins.has(this.member) && !this.coOrganisers.has(this.member)) {
      throw new TypingError(`/${name} is offered only to organisers. Type "as ${this.member} admin" first.`);
    }
    await this.send(app, commandInteraction(this.newId(), this.origin(), command, suggest));
  }

  async press(app: App, buttonNumber: number, messageNumber?: number): Promise<void> {
    const source = this.screen.visibleTo(this.origin().user.id, messageNumber);
    const button = buttonsOn(source.message)[buttonNumber - 1];
    if (!button || button.disabled)
      throw new TypingError(`Button ${buttonNumber} is ${button ? 'disabled' : 'not there'}.`);
    await this.send(
      app,
      buttonInteraction(this.newId(), this.origin(source), asDiscordMessage(source), button.custom_id),
      source,
    );
  }

  async submit(app: App, { id, source }: OpenForm, text: string): Promise<void> {
    this.form = undefined;
    if ([...text].length > LONGEST_FORM) return this.screen.print('Not sent: a form takes at most 4,000 characters.');
    await this.send(
      app,
      formInteraction(this.newId(), this.origin(source), asDiscordMessage(source), id, text),
      source,
    );
  }

  private deliver(delivery: Delivery): Posted | undefined {
    if (delivery.type === 'notice') throw new Error('A notice follows a refusal, and the terminal refuses nothing');
    if (delivery.type === 'replyEdit') {
      this.screen.edit(this.updatedBy.get(delivery.token) ?? '', delivery.message);
      return undefined;
    }
    const { channelId } = delivery;
    if (delivery.type === 'post') {
      const id = this.newId();
      this.lastPostAt = this.now();
      this.screen.add({ id, channelId, message: delivery.message, isPrivate: false });
      return { channelId, messageId: id, isClassic: Boolean(delivery.message.content) };
    }
    if (delivery.type === 'edit') this.screen.edit(delivery.messageId, delivery.message, true);
    if (delivery.type === 'thread') this.screen.print(`(thread: ${delivery.name})`);
    return { channelId, messageId: delivery.messageId };
  }

  private idOf(name: string, type: OptionType): string {
    const id = this.ids.get(`${type}:${name}`) ?? this.newId();
    this.ids.set(`${type}:${name}`, id);
    this.names.set(id, name);
    return id;
  }

  private origin(source?: Shown): Origin {
    const dm = this.idOf('dm', OptionType.Channel);
    const channelId = source?.channelId ?? (this.inServer ? this.idOf('general', OptionType.Channel) : dm);
    return {
      applicationId: APPLICATION_ID,
      user: userNamed(this.idOf(this.member, OptionType.User), this.member),
      locale: this.locale,
      guildId: channelId === dm ? undefined : GUILD_ID,
      channelId,
      memberPermissions: this.admins.has(this.member) ? EVERY_PERMISSION : TO_CHAT,
      idOf: (name, type) => this.idOf(name, type),
      attach: attachLocalFile,
      botPermissionsIn: () => EVERY_PERMISSION,
      detailsOf: (id) => (this.names.get(id)?.includes('/') ? { type: ChannelType.PublicThread } : {}),
    };
  }

  private async send(app: App, interaction: Interaction, source?: Shown): Promise<void> {
    const reply = await app.handle(interaction);
    const { response, files = [], later } = reply;
    const { components = [], flags = 0 } = messageIn(reply) ?? {};
    const message = { components, files };
    if (response.type === InteractionResponseType.ChannelMessageWithSource) {
      const { user, channelId } = this.origin(source);
      const isPrivate = (flags & MessageFlags.Ephemeral) !== 0;
      const id = this.newId();
      this.screen.add({ id, channelId, message, asker: user, isPrivate });
      if (later) this.screen.edit(id, await later());
    } else if (response.type === InteractionResponseType.UpdateMessage && source) {
      this.updatedBy.set(interaction.token, source.id);
      this.screen.edit(source.id, message);
      if (later) this.screen.edit(source.id, await later());
    } else if (response.type === InteractionResponseType.Modal && source) {
      this.openForm(response.data, source);
    } else if (response.type === InteractionResponseType.ApplicationCommandAutocompleteResult) {
      this.screen.print(response.data.choices?.map((choice) => choice.name).join('\n') || 'No suggestions.');
    }
  }

  private openForm({ custom_id, title, components }: APIModalInteractionResponseCallbackData, source: Shown): void {
    const label = components.find((part) => part.type === ComponentType.Label);
    if (label?.component.type !== ComponentType.TextInput) return;
    const multiline = label.component.style === TextInputStyle.Paragraph;
    this.form = { id: custom_id, source, multiline };
    const how = multiline ? 'Type or paste the lines, then a line with only "." to send.' : 'Type one line to send.';
    const question = this.screen.render({
      components: components.filter((part) => part.type === ComponentType.TextDisplay),
      files: [],
    });
    this.screen.print(
      [`\n── form: ${title} ──`, question, label.label, label.description, how].filter(Boolean).join('\n'),
    );
  }
}

function asDiscordMessage({ id, channelId, message, asker, isPrivate }: Shown): APIMessage {
  const { flags } = bodyOf(message, isPrivate);
  const interaction_metadata = asker && { user: asker };
  return { components: message.components, id, channel_id: channelId, flags, interaction_metadata } as APIMessage;
}
