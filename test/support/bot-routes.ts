import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { userNamed } from '../../src/adapters/terminal/interactions.js';
import { timeOfId } from '../../src/platform/time.js';
import { ApiError, refuseIfAny } from './api-error.js';
import { commandProblems, editProblems, messageProblems } from './limits.js';

/** Discord says only "a few minutes". */
const NONCE_LIFETIME = 2 * 60_000;

function channelFor(discord, id, ...needed: bigint[]) {
  const channel = discord.channels.get(id);
  if (!channel) throw new ApiError(404, 10003, 'Unknown Channel');
  const canView = discord.guilds.get(channel.guildId).hasBot && channel.botPermissions & Permission.ViewChannel;
  const isLeftOut = channel.isPrivateThread && !channel.hasBot && !(channel.botPermissions & Permission.ManageThreads);
  if (!canView || isLeftOut) throw new ApiError(403, 50001, 'Missing Access');
  if (needed.some((bit) => !(channel.botPermissions & bit))) throw new ApiError(403, 50013, 'Missing Permissions');
  return channel;
}

function messageIn(channel, id) {
  const message = channel.messages.find((candidate) => candidate.id === id);
  if (!message) throw new ApiError(404, 10008, 'Unknown Message');
  return message;
}

function post(discord, { body, files }, channelId) {
  const send = channelFor(discord, channelId).isThread ? Permission.SendMessagesInThreads : Permission.SendMessages;
  const channel = channelFor(discord, channelId, send, ...(body.embeds?.length ? [Permission.EmbedLinks] : []));
  refuseIfAny(messageProblems(body, files));
  const isRepeat = ({ id, nonce }) => nonce === body.nonce && discord.now() - timeOfId(id) < NONCE_LIFETIME;
  const isEnforced = body.nonce && body.enforce_nonce;
  if (isEnforced && channel.deleted?.some(isRepeat)) throw new ApiError(404, 10008, 'Unknown Message');
  const earlier = isEnforced && channel.messages.findLast(isRepeat);
  return earlier || discord.storeMessage(channelId, body, files);
}

function edit(discord, { body, files }, channelId, messageId) {
  const message = messageIn(channelFor(discord, channelId), messageId);
  refuseIfAny(editProblems(message, body, files));
  return discord.editMessage(message, body, files);
}

function history(discord, { query }, channelId) {
  const channel = channelFor(discord, channelId);
  if (!(channel.botPermissions & Permission.ReadMessageHistory)) return [];
  const limit = Number(query.get('limit') ?? 50);
  const after = query.get('after');
  const page = after
    ? channel.messages.filter(({ id }) => BigInt(id) > BigInt(after)).slice(0, limit)
    : channel.messages.slice(-limit);
  // A nonce is echoed to the sender, but never kept in the history.
  return page.map((message) => ({ ...message, nonce: undefined })).reverse();
}

function oneMessage(discord, _request, channelId, messageId) {
  return messageIn(channelFor(discord, channelId, Permission.ReadMessageHistory), messageId);
}

function startThread(discord, { body }, channelId, messageId) {
  const message = messageIn(channelFor(discord, channelId, Permission.CreatePublicThreads), messageId);
  if (message.thread) throw new ApiError(400, 160004, 'A thread has already been created for this message');
  refuseIfAny(body.name?.length > 0 && body.name.length <= 100 ? [] : ['a thread name has 1-100 characters']);
  message.thread = { id: message.id, name: body.name, type: 11 };
  return message.thread;
}

function listGuilds(discord, { query }) {
  return [...discord.guilds.values()]
    .filter(({ id, hasBot, inOutage }) => hasBot && !inOutage && BigInt(id) > BigInt(query.get('after') ?? 0))
    .sort((a, b) => (BigInt(a.id) < BigInt(b.id) ? -1 : 1))
    .slice(0, Math.min(200, Number(query.get('limit') ?? 200)))
    .map(({ id }) => ({ id }));
}

/** Like Discord, this keeps commands with ids and defaults added, and with false flags dropped and channel types sorted. */
function overwriteCommands(discord, { body }) {
  refuseIfAny(commandProblems(body));
  const needsUserInstall = ({ integration_types, contexts }) => integration_types?.includes(1) || contexts?.includes(2);
  if (discord.isUserInstallOff)
    refuseIfAny(body.filter(needsUserInstall).map(({ name }) => `${name}: no User Install`));
  const added = {
    type: 1,
    default_member_permissions: null,
    name_localizations: null,
    dm_permission: true,
    nsfw: false,
    description_localizations: null,
    application_id: discord.botUser.id,
  };
  const keep = (name, value) => {
    if (name === 'channel_types') return value.toSorted((a, b) => a - b);
    if (name === 'options') return value.length ? value.map((o) => ({ name_localizations: null, ...o })) : undefined;
    return value === false ? undefined : value;
  };
  const kept = JSON.parse(JSON.stringify(body, keep));
  discord.commands = kept
    .map((command) => ({ id: discord.newId(), version: discord.newId(), ...added, ...command }))
    .reverse();
  return discord.commands;
}

function listCommands(discord, { query }) {
  const isHidden = (name) => name.endsWith('_localizations') && query.get('with_localizations') !== 'true';
  return JSON.parse(JSON.stringify(discord.commands, (name, value) => (isHidden(name) ? undefined : value)));
}

function gatewayInfo(discord) {
  const remaining = discord.sessionStartsLeft ?? 1000;
  const session_start_limit = { total: 1000, remaining, reset_after: 86_400_000, max_concurrency: 16 };
  return { url: discord.gatewayUrl, shards: discord.recommendedShards, session_start_limit };
}

/** For a team's application, Discord gives a stand-in user as the owner. */
function application(discord) {
  const { botUser, team = null } = discord;
  const owner = team ? userNamed(team.id, `team${team.id}`) : userNamed('900000000000000002', 'owner');
  const integration_types_config = discord.isUserInstallOff ? { 0: {} } : { 0: {}, 1: {} };
  const interactions_endpoint_url = discord.endpointUrl ?? null;
  return { id: botUser.id, name: botUser.username, owner, team, integration_types_config, interactions_endpoint_url };
}

/** These need the bot's token and count towards the global rate limit. */
export const botRoutes = [
  ['GET', /^\/gateway\/bot$/, gatewayInfo],
  ['GET', /^\/applications\/@me$/, application],
  ['GET', /^\/applications\/\d+\/commands$/, listCommands],
  ['PUT', /^\/applications\/\d+\/commands$/, overwriteCommands],
  ['GET', /^\/users\/@me\/guilds$/, listGuilds],
  ['GET', /^\/channels\/(\d+)\/messages$/, history],
  ['POST', /^\/channels\/(\d+)\/messages$/, post],
  ['GET', /^\/channels\/(\d+)\/messages\/(\d+)$/, oneMessage],
  ['PATCH', /^\/channels\/(\d+)\/messages\/(\d+)$/, edit],
  ['POST', /^\/channels\/(\d+)\/messages\/(\d+)\/threads$/, startThread],
];
