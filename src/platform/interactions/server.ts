import { ApplicationIntegrationType, ChannelType, PermissionFlagsBits } from 'discord-api-types/v10';
import { commonText } from '../../i18n/common.js';
import { type Permission, permissionText } from '../../i18n/permissions.js';
import { setupText } from '../../i18n/setup.js';
import { Refusal } from './refusal.js';
import { type Request, resolvedIn } from './request.js';

/** What the bot needs to post in a channel. It reads history only to find its own posts. */
export const TO_POST: readonly Permission[] = ['ViewChannel', 'SendMessages', 'ReadMessageHistory'];

export const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread] as const;

/** A forum post is a thread too. */
export function isThread({ type }: { type: ChannelType }): boolean {
  return THREADS.some((thread) => thread === type);
}

/** The same in a thread, where sending is a permission of its own. */
export const TO_POST_IN_THREAD = TO_POST.map((name) => (name === 'SendMessages' ? 'SendMessagesInThreads' : name));

/**
 * Replies to commands need no permission at all. These are for daily posts, their threads, and quizzes. Components V2
 * is reported not to need Embed Links, but Discord's docs do not say so, and asking for it costs nothing.
 */
const PERMISSIONS = ([...TO_POST, 'EmbedLinks', 'CreatePublicThreads', 'SendMessagesInThreads'] as const).reduce(
  (bits, name) => bits | PermissionFlagsBits[name],
  0n,
);

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
}

/** All that Discord grants an application in a server that has its commands but not its bot. */
const TO_REPLY =
  PermissionFlagsBits.EmbedLinks |
  PermissionFlagsBits.AttachFiles |
  PermissionFlagsBits.MentionEveryone |
  PermissionFlagsBits.UseExternalEmojis |
  PermissionFlagsBits.SendPolls;

/** Says how to add the bot, if the server seems to have only its commands. Discord gives no surer sign of that. */
export function botMissing(request: Request): string | undefined {
  const { interaction, language } = request;
  const isMember =
    (BigInt(interaction.app_permissions ?? 0) & ~TO_REPLY) !== 0n ||
    Object.values(resolvedIn(request).channels ?? {}).some((channel) => channel.app_permissions !== undefined);
  return isMember ? undefined : setupText[language].botMissing(inviteLink(interaction.application_id));
}

/** The server of a request, which must be one that has the bot itself and not just a member's install of it. */
export function serverOf({ guildId, interaction, language }: Request): string {
  const owners = interaction.authorizing_integration_owners;
  const isUserInstallOnly =
    !owners[ApplicationIntegrationType.GuildInstall] && owners[ApplicationIntegrationType.UserInstall];
  if (!guildId || isUserInstallOnly) throw new Refusal(commonText[language].serverOnly);
  return guildId;
}

export function missingFrom(granted: string | undefined, needed: readonly Permission[]): Permission[] {
  const bits = BigInt(granted ?? 0);
  return bits & PermissionFlagsBits.Administrator ? [] : needed.filter((name) => !(bits & PermissionFlagsBits[name]));
}

export function memberMay({ interaction }: Request, permission: Permission): boolean {
  return missingFrom(interaction.member?.permissions, [permission]).length === 0;
}

/** As Discord's own settings page names them. */
export function permissionNames(permissions: readonly Permission[], { language }: Pick<Request, 'language'>): string {
  return permissions.map((name) => `**${permissionText[language][name]}**`).join(', ');
}

/**
 * Whether the member could send a message of their own here. Discord lets anyone press a button, and shows the bot's
 * reply whatever the member's permissions, so nothing else keeps a muted member from posting through the bot.
 */
export function memberMayPost(request: Request): boolean {
  const { member, channel } = request.interaction;
  if (!member) return true;
  if (Date.parse(member.communication_disabled_until ?? '') > request.now) return false;
  // Given only a channel's id, either permission may be the right one.
  if (!channel) return memberMay(request, 'SendMessages') || memberMay(request, 'SendMessagesInThreads');
  if (!isThread(channel)) return memberMay(request, 'SendMessages');
  const isLocked = 'thread_metadata' in channel && channel.thread_metadata?.locked;
  return memberMay(request, 'SendMessagesInThreads') && (!isLocked || memberMay(request, 'ManageThreads'));
}

export function requireMemberMayPost(request: Request): void {
  if (!memberMayPost(request)) throw new Refusal(commonText[request.language].mayNotPost);
}
