import {
  type APIAttachment,
  type APIMessage,
  type APIUser,
  ApplicationCommandType,
  ChannelType,
  ComponentType,
  InteractionContextType,
  InteractionType,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type { Interaction } from '../../platform/interactions/request.js';
import type { SlashCommand, TypedOption } from './slash.js';

/** What an ordinary member may do. */
export const TO_CHAT = PermissionFlagsBits.SendMessages | PermissionFlagsBits.SendMessagesInThreads;

export type Upload = Pick<APIAttachment, 'filename' | 'size' | 'url'>;

/** Who acts, and where: all that Discord itself would fill in. */
export interface Origin {
  applicationId: string;
  user: APIUser;
  locale: string;
  guildId?: string;
  channelId: string;
  memberPermissions: bigint;
  /** The id behind a typed channel, role, member or file name. */
  idOf(name: string, type: OptionType): string;
  attach(name: string): Upload;
  botPermissionsIn(channelId: string): bigint;
  /** What sets a channel apart from a text channel, such as its `type`. */
  detailsOf?(channelId: string): object;
}

export function userNamed(id: string, name: string): APIUser {
  return { id, username: name, global_name: name, discriminator: '0', avatar: null };
}

function interaction(
  id: string,
  origin: Origin,
  type: InteractionType,
  data: object,
  message?: APIMessage,
): Interaction {
  const { applicationId, user, locale, guildId, channelId } = origin;
  const member = { user, roles: [], permissions: String(origin.memberPermissions), flags: 0, deaf: false, mute: false };
  const place = guildId
    ? { guild_id: guildId, member, context: InteractionContextType.Guild }
    : { user, context: InteractionContextType.BotDM };
  return {
    id,
    type,
    data,
    message,
    locale,
    ...place,
    application_id: applicationId,
    token: `token-of-${id}`,
    version: 1,
    channel_id: channelId,
    channel: { id: channelId, type: guildId ? ChannelType.GuildText : ChannelType.DM },
    app_permissions: String(origin.botPermissionsIn(channelId)),
    authorizing_integration_owners: { 0: guildId ?? '0' },
    entitlements: [],
    attachment_size_limit: 10 * 2 ** 20,
  } as unknown as Interaction;
}

type Resolved = Record<'channels' | 'roles' | 'users' | 'attachments', Record<string, object>>;

/** Swaps a typed name for its id, and adds what Discord tells about the thing. */
function resolve(option: TypedOption, origin: Origin, resolved: Resolved): TypedOption {
  if (option.type === OptionType.Attachment) {
    const id = origin.idOf(String(option.value), option.type);
    resolved.attachments[id] = { id, ...origin.attach(String(option.value)) };
    return { ...option, value: id };
  }
  if (![OptionType.Channel, OptionType.Role, OptionType.User].includes(option.type)) return option;
  const name = String(option.value).replace(/^[#@]/, '');
  const id = origin.idOf(name, option.type);
  if (option.type === OptionType.Channel) {
    const permissions = String(origin.memberPermissions);
    const app_permissions = String(origin.botPermissionsIn(id));
    resolved.channels[id] = {
      id,
      name,
      type: ChannelType.GuildText,
      permissions,
      app_permissions,
      ...origin.detailsOf?.(id),
    };
  } else if (option.type === OptionType.Role) {
    resolved.roles[id] = { id, name, mentionable: true, permissions: '0', colors: { primary_color: 0 } };
  } else {
    resolved.users[id] = userNamed(id, name);
  }
  return { ...option, value: id };
}

/** With `suggest`, asks for completions of the last option instead of running the command. */
export function commandInteraction(id: string, origin: Origin, command: SlashCommand, suggest = false): Interaction {
  const resolved: Resolved = { channels: {}, roles: {}, users: {}, attachments: {} };
  const values = command.options.map((option, index) => ({
    ...resolve(option, origin, resolved),
    ...(suggest && index === command.options.length - 1 && { focused: true }),
  }));
  const options = command.subcommand
    ? [{ name: command.subcommand, type: OptionType.Subcommand, options: values }]
    : values;
  const data = { id: origin.applicationId, name: command.definition.name, type: ApplicationCommandType.ChatInput };
  const type = suggest ? InteractionType.ApplicationCommandAutocomplete : InteractionType.ApplicationCommand;
  return interaction(id, origin, type, { ...data, options, resolved });
}

export function buttonInteraction(id: string, origin: Origin, message: APIMessage, customId: string): Interaction {
  const data = { custom_id: customId, component_type: ComponentType.Button };
  return interaction(id, origin, InteractionType.MessageComponent, data, message);
}

export function formInteraction(
  id: string,
  origin: Origin,
  message: APIMessage,
  formId: string,
  value: string,
): Interaction {
  const box = { type: ComponentType.TextInput, id: 3, custom_id: 'text', value };
  // Discord sends back the form's question too, without its text.
  const components = [
    { type: ComponentType.TextDisplay, id: 1 },
    { type: ComponentType.Label, id: 2, component: box },
  ];
  const data = { custom_id: formId, components };
  return interaction(id, origin, InteractionType.ModalSubmit, data, message);
}
