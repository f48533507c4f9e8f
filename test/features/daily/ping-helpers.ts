import { expect } from 'vitest';
import { V2 } from '../../support/limits.js';
import { textOf } from '../../support/member.js';
import { SEOUL_AT_NINE, setUpDaily } from '../../support/play.js';

export const BEFORE = { at: '2027-01-04T08:00+09:00' };
export const NINE = '2027-01-04T09:00+09:00';
export const POST = /^POST \/channels\/\d+\/messages$/;
export const EDIT = /^PATCH \/channels/;

export const setUp = (world) => setUpDaily(world, `${SEOUL_AT_NINE} thread:true role:${world.discord.newId()}`);

export function expectOneWholePost(world) {
  expect(world.channel.messages).toMatchObject([{ flags: V2, content: '', thread: { type: 11 } }]);
  expect(textOf(world.channel.messages[0])).toContain('### Daily challenge · 2027-01-04');
  const pings = world.discord.rest
    .matching(/^(POST|PATCH) \/channels/)
    .filter(({ body }) => body.allowed_mentions?.roles);
  expect(pings).toHaveLength(1);
}
