import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIAttachment,
  type APIChatInputApplicationCommandInteraction,
  type APIInteractionDataResolved,
  type APIMessageComponentButtonInteraction,
  type APIModalSubmitInteraction,
  type APIUser,
  ApplicationCommandOptionType,
  ComponentType,
  InteractionType,
} from 'discord-api-types/v10';
import { type Language, languageOf } from '../../i18n/language.js';

/** The kinds of interaction that this bot's commands and messages give rise to. */
export type Interaction =
  | APIChatInputApplicationCommandInteraction
  | APIApplicationCommandAutocompleteInteraction
  | APIMessageComponentButtonInteraction
  | APIModalSubmitInteraction;

export interface Member {
  userId: string;
  userName: string;
}

/** An interaction with the facts that most handlers need laid flat. */
export interface Request extends Member {
  interaction: Interaction;
  /** When the bot received it. */
  now: number;
  language: Language;
  guildId: string | undefined;
  /** Empty if Discord named no channel. */
  channelId: string;
  subcommand: string | undefined;
  /** A command's options by name, unchecked. A handler gets them checked and typed, as its third argument. */
  options: Record<string, unknown>;
  /** In autocomplete, the option that is being typed. */
  focused?: string;
}

function displayName(user: APIUser, nick?: string | null): string {
  return nick ?? user.global_name ?? user.username;
}

export function readRequest(interaction: Interaction, now: number): Request {
  const user = interaction.member?.user ?? interaction.user;
  if (!user) throw new Error('An interaction came without a user');
  const request: Request = {
    interaction,
    now,
    language: languageOf(interaction.locale),
    userId: user.id,
    userName: displayName(user, interaction.member?.nick),
    guildId: interaction.guild_id,
    channelId: interaction.channel?.id ?? interaction.channel_id ?? '',
    subcommand: undefined,
    options: {},
  };
  if ('name' in interaction.data) flattenOptions(interaction.data.options, request);
  return request;
}

function flattenOptions(
  options: readonly APIApplicationCommandInteractionDataOption[] | undefined,
  into: Request,
): void {
  for (const option of options ?? []) {
    if (option.type === ApplicationCommandOptionType.Subcommand) {
      into.subcommand = option.name;
      flattenOptions(option.options, into);
    } else if ('value' in option) {
      into.options[option.name] = option.value;
      if ('focused' in option && option.focused) into.focused = option.name;
    }
  }
}

/** What Discord tells of the members, roles, channels and files in a command's options. */
export function resolvedIn({ interaction }: Request): APIInteractionDataResolved {
  return (interaction.type === InteractionType.ApplicationCommand && interaction.data.resolved) || {};
}

/** The member whose id an option holds. */
export function chosenMember(request: Request, userId: string): Member & { isBot: boolean } {
  const { users, members } = resolvedIn(request);
  const user = users?.[userId];
  if (!user) throw new Error('An option named a member whom Discord did not describe');
  const isBot = user.bot === true || userId === request.interaction.application_id;
  return { userId, userName: displayName(user, members?.[userId]?.nick), isBot };
}

/** The file whose id an option holds. */
export function chosenFile(request: Request, id: string): APIAttachment {
  const file = resolvedIn(request).attachments?.[id];
  if (!file) throw new Error('An option named a file that Discord did not describe');
  return file;
}

/** What was typed into a form's one text box. */
export function formText({ interaction }: Request): string {
  const parts = interaction.type === InteractionType.ModalSubmit ? interaction.data.components : [];
  const box = parts.find((part) => part.type === ComponentType.Label)?.component;
  return box?.type === ComponentType.TextInput ? box.value : '';
}

export function isForm({ interaction }: Request): boolean {
  return interaction.type === InteractionType.ModalSubmit;
}
