import { MINUTE, timeOfId } from '../../src/platform/time.js';
import { ApiError, refuseIfAny } from './api-error.js';
import { editProblems, messageProblems, responseProblems } from './limits.js';

/** The response types that each type of interaction takes. */
const ALLOWED = { 2: [4, 5, 9], 3: [4, 5, 6, 7, 9], 4: [8], 5: [4, 5, 6, 7] };

function newMessage(discord, exchange, body, files) {
  const { interaction } = exchange;
  const user = interaction.member?.user ?? interaction.user;
  const { id, type, authorizing_integration_owners } = interaction;
  const interaction_metadata = { id, type, user, authorizing_integration_owners };
  return discord.storeMessage(interaction.channel_id, { ...body, interaction_metadata }, files);
}

function callback(discord, { body, files, at }, id, token) {
  const exchange = discord.exchanges.get(token);
  if (exchange?.interaction.id !== id) throw new ApiError(404, 10062, 'Unknown interaction');
  if (exchange.response) throw new ApiError(400, 40060, 'Interaction has already been acknowledged.');
  if (performance.now() - exchange.sentAt > discord.acknowledgeWithin)
    throw new ApiError(404, 10062, 'Unknown interaction');
  const { interaction } = exchange;
  const fits = ALLOWED[interaction.type].includes(body.type) && (![6, 7].includes(body.type) || interaction.message);
  refuseIfAny(
    fits
      ? responseProblems(body, files, exchange.source)
      : [`response ${body.type} to interaction ${interaction.type}`],
  );

  exchange.response = body;
  exchange.latency = at - exchange.sentAt;
  exchange.answeredAt = at;
  const isNew = body.type === 4 || body.type === 5;
  if (isNew) exchange.original = newMessage(discord, exchange, body.data, files);
  if (body.type === 6 || body.type === 7) exchange.original = exchange.source;
  if (body.type === 7) discord.editMessage(exchange.source, body.data, files);
  if (body.type === 8 || body.type === 9) exchange.finish(body.data);
  if (body.type === 4 || body.type === 7) exchange.finish(exchange.original);
}

function acknowledged(discord, token, at: number) {
  const exchange = discord.exchanges.get(token);
  if (!exchange?.response) throw new ApiError(404, 10015, 'Unknown Webhook');
  if (discord.now() - timeOfId(exchange.interaction.id) > 15 * MINUTE)
    throw new ApiError(401, 50027, 'Invalid Webhook Token');
  exchange.answeredAt = at;
  return exchange;
}

function editOriginal(discord, { body, files, at }, token) {
  const exchange = acknowledged(discord, token, at);
  refuseIfAny(editProblems(exchange.original, body, files));
  discord.editMessage(exchange.original, body, files);
  exchange.finish(exchange.original);
  return exchange.original;
}

function editFollowUp(discord, { body, files, at }, token, id) {
  const message = acknowledged(discord, token, at).followUps?.find((followUp) => followUp.id === id);
  if (!message) throw new ApiError(404, 10008, 'Unknown Message');
  refuseIfAny(editProblems(message, body, files));
  return discord.editMessage(message, body, files);
}

function followUp(discord, request, token) {
  const exchange = acknowledged(discord, token, request.at);
  if (exchange.response.type === 5 && !exchange.finished) return editOriginal(discord, request, token);
  refuseIfAny(messageProblems(request.body, request.files));
  const message = newMessage(discord, exchange, request.body, request.files);
  exchange.followUps = [...(exchange.followUps ?? []), message];
  exchange.finish(message);
  return message;
}

/** These take no bot token and are exempt from the global rate limit. */
export const interactionRoutes = [
  ['POST', /^\/interactions\/(\d+)\/([^/]+)\/callback$/, callback],
  ['PATCH', /^\/webhooks\/\d+\/([^/]+)\/messages\/@original$/, editOriginal],
  ['PATCH', /^\/webhooks\/\d+\/([^/]+)\/messages\/(\d+)$/, editFollowUp],
  ['POST', /^\/webhooks\/\d+\/([^/]+)$/, followUp],
];
