import { ChannelType } from 'discord-api-types/v10';
import { setupText } from '../../i18n/setup.js';
import { type Request, resolvedIn } from '../../platform/interactions/request.js';
import {
  botMissing,
  missingFrom,
  permissionNames,
  TO_POST,
  TO_POST_IN_THREAD,
} from '../../platform/interactions/server.js';
import { opensThreads, type Settings } from '../../records/schedules.js';

/**
 * What would keep these settings from working. A reply to a command needs no permission, so it proves nothing.
 * Discord tells only of the channel that the command is run in, and of a channel and a role that it names.
 */
export function setupWarnings(request: Request, settings: Settings): string[] {
  const notAdded = botMissing(request);
  if (notAdded) return [notAdded];
  const text = setupText[request.language];
  const { channel_id, role_id, in_thread } = settings;
  const { channels, roles } = resolvedIn(request);
  const channel = channels?.[channel_id];
  const granted = channel?.app_permissions ?? request.interaction.app_permissions;
  const warnings: string[] = [];

  if (channel || channel_id === request.channelId) {
    const toPost = in_thread ? TO_POST_IN_THREAD : TO_POST;
    const missing = missingFrom(granted, opensThreads(settings) ? [...toPost, 'CreatePublicThreads'] : toPost);
    if (missing.length > 0) warnings.push(text.missing(permissionNames(missing, request), `<#${channel_id}>`));
  }
  if (channel && 'thread_metadata' in channel && channel.thread_metadata?.locked) warnings.push(text.lockedThread);
  if (channel?.type === ChannelType.PrivateThread) warnings.push(text.privateThread);
  if (in_thread && settings.thread && (channel || request.options.thread)) warnings.push(text.noThreadInThread);

  const role = roles?.[role_id ?? ''];
  if (role && !role.mentionable && missingFrom(granted, ['MentionEveryone']).length > 0) {
    warnings.push(text.roleSilent(`<@&${role_id}>`));
  }
  return warnings;
}
