import { dataText } from '../../i18n/data.js';
import type { Language } from '../../i18n/language.js';
import type { Db } from '../../platform/db/schema.js';
import { inShards, type Shards } from '../../platform/db/shards.js';
import { Refusal } from '../../platform/interactions/refusal.js';
import type { Request } from '../../platform/interactions/request.js';
import { serverOf } from '../../platform/interactions/server.js';
import { plain } from '../../platform/messages/message.js';
import { type Channels, DeliveryError, isRefusal } from '../../platform/outbox/channels.js';
import { type Clock, doubling, MINUTE, SECOND } from '../../platform/time.js';
import { beginErasure, eraseStep, MEMBERS_A_STEP, nextMembers } from './erase.js';

/** Discord's token for an interaction lasts 15 minutes. This leaves a minute's margin. */
const EDITABLE_FOR = 14 * MINUTE;

/** Discord restricts an address that keeps using tokens that it does not know. */
const MOST_TRIES = 5;

interface StoredReply {
  applicationId: string;
  token: string;
  language: Language;
  expiresAt: number;
}

export interface ErasuresParts {
  db: Db;
  scrub(): Promise<void>;
  deliver: Channels['deliver'];
  clock: Clock;
}

/** Carries out the rows of `erasures` beside the ticks, and keeps their servers' members out meanwhile. */
export class Erasures {
  /** The servers that are half erased. It is kept in memory, since a form cannot wait for the database. */
  private readonly closed = new Set<string>();
  private readonly loaded: Promise<unknown>;
  private readonly running = new Map<string, Promise<unknown>>();
  private readonly failures: unknown[] = [];
  private isHeld = false;

  constructor(private readonly parts: ErasuresParts) {
    // If this fails, the first tick meets the same fault and reports it.
    this.loaded = this.refresh().catch(() => {});
  }

  /** Refuses whatever comes from a server that is being erased. */
  async admit({ guildId, language }: Request): Promise<void> {
    await this.loaded;
    if (guildId && this.closed.has(guildId)) throw new Refusal(dataText[language].beingErased);
  }

  /** Erases a small server at once. A large one is left to the ticks, which then edit the reply to this request. */
  erase(request: Request): Promise<'erased' | 'erasing'> {
    const { db } = this.parts;
    const { interaction, language, now } = request;
    const guildId = serverOf(request);
    const { application_id: applicationId, token } = interaction;
    const reply: StoredReply = { applicationId, token, language, expiresAt: now + EDITABLE_FOR };
    this.closed.add(guildId);
    return this.track(guildId, async () => {
      const isLarge = (await nextMembers(db, guildId)).length === MEMBERS_A_STEP;
      await beginErasure(db, guildId, now, isLarge ? JSON.stringify(reply) : null);
      if (isLarge) return 'erasing';
      await this.carryOut(guildId);
      return 'erased';
    });
  }

  /** Starts on what is waiting, and throws what has failed since the last tick. */
  async tick(shards: Shards, now: number): Promise<void> {
    this.isHeld = false;
    if (await this.refresh()) {
      const due = this.parts.db.selectFrom('erasures').select('guild_id').where('due_at', '<=', now);
      for (const { guild_id } of await due.where(inShards(shards)).execute()) {
        if (this.running.has(guild_id)) continue;
        this.track(guild_id, () => this.carryOut(guild_id)).catch((error) => this.failures.push(error));
      }
    }
    if (this.failures.length > 0) throw this.failures.splice(0)[0];
  }

  /** Takes no further step until the next tick. */
  hold(): void {
    this.isHeld = true;
  }

  async settle(): Promise<void> {
    await Promise.allSettled(this.running.values());
  }

  /** Brings `closed` up to date, and resolves with whether there are any rows. */
  private async refresh(): Promise<boolean> {
    // Note which erasures this process is running, since the rows read below may already be out of date for those.
    const idle = [...this.closed].filter((guildId) => !this.running.has(guildId));
    const busy = new Set(this.running.keys());
    const rows = await this.parts.db.selectFrom('erasures').select(['guild_id', 'erased']).execute();
    for (const guildId of idle) this.closed.delete(guildId);
    for (const { guild_id, erased } of rows) if (!erased && !busy.has(guild_id)) this.closed.add(guild_id);
    return rows.length > 0;
  }

  private track<Result>(guildId: string, work: () => Promise<Result>): Promise<Result> {
    const done = work().finally(() => this.running.delete(guildId));
    this.running.set(guildId, done);
    return done;
  }

  private async carryOut(guildId: string): Promise<void> {
    const { db, scrub, clock } = this.parts;
    while (!(await eraseStep(db, guildId))) if (this.isHeld) return;
    this.closed.delete(guildId);
    await scrub();
    const row = await db.selectFrom('erasures').selectAll().where('guild_id', '=', guildId).executeTakeFirst();
    const failures = row?.failures ?? 0;
    const failure = row?.reply ? await this.tell(JSON.parse(row.reply)) : undefined;
    if (failure && !isRefusal(failure.reason) && failures + 1 < MOST_TRIES) {
      const due_at = clock() + Math.max(failure.retryAfter, doubling(2 * SECOND, failures, MINUTE));
      await db
        .updateTable('erasures')
        .set({ due_at, failures: failures + 1 })
        .where('guild_id', '=', guildId)
        .execute();
    } else {
      await db.deleteFrom('erasures').where('guild_id', '=', guildId).where('erased', '=', 1).execute();
    }
  }

  private async tell({ applicationId, token, language, expiresAt }: StoredReply): Promise<DeliveryError | undefined> {
    if (this.parts.clock() >= expiresAt) return undefined;
    const message = plain(dataText[language].erased);
    try {
      await this.parts.deliver({ type: 'replyEdit', applicationId, token, message }, token);
      return undefined;
    } catch (error) {
      if (error instanceof DeliveryError) return error;
      throw error;
    }
  }
}
