import type { Request } from '../platform/interactions/request.js';
import { MINUTE } from '../platform/time.js';

const KEPT_FOR = 15 * MINUTE;
export const MOST_CHARACTERS = 2_000_000;

interface Printout {
  userId: string;
  text: string;
  keptAt: number;
}

/** What members' programs printed. It may quote their code, so it stays in memory, briefly, and is theirs alone. */
export class Printouts {
  /** By the id of the interaction that sent the code, oldest first. */
  private readonly kept = new Map<string, Printout>();
  private characters = 0;

  keep({ interaction, userId }: Request, text: string, now: number): void {
    this.kept.set(interaction.id, { userId, text, keptAt: now });
    this.characters += text.length;
    this.prune(now);
  }

  read({ userId, now }: Request, id: string): string | undefined {
    this.prune(now);
    const printout = this.kept.get(id);
    return printout?.userId === userId ? printout.text : undefined;
  }

  /** Drops what is too old, and then the oldest while there is too much. */
  prune(now: number): void {
    for (const [id, { text, keptAt }] of this.kept) {
      if (now - keptAt < KEPT_FOR && this.characters <= MOST_CHARACTERS) return;
      this.kept.delete(id);
      this.characters -= text.length;
    }
  }
}
