import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { APIUser } from 'discord-api-types/v10';
import type { Message, MessageFile } from '../../platform/messages/message.js';
import { buttonsOn } from '../../platform/messages/reading.js';
import { type Reader, render } from './render.js';
import { TypingError } from './slash.js';

export interface Shown {
  id: string;
  channelId: string;
  message: Message;
  /** The member whom it answers; a channel post has none. */
  asker?: APIUser;
  isPrivate: boolean;
}

/** The messages so far, numbered from 1, and their printing. */
export class Screen {
  private readonly messages: Shown[] = [];
  private folder: string | undefined;

  constructor(
    readonly print: (text: string) => void,
    private readonly reader: () => Reader,
  ) {}

  add(shown: Shown): void {
    this.messages.push(shown);
    this.show(shown, '');
  }

  /**
   * With `quietly`, a minor edit such as disabled buttons is not printed. The edit that turns a ping into the full post
   * is always printed.
   */
  edit(id: string, message: Message, quietly = false): void {
    const shown = this.messages.find((candidate) => candidate.id === id);
    if (!shown) return;
    const gainsLayout = Boolean(shown.message.content);
    shown.message = message;
    if (!quietly || gainsLayout) this.show(shown, ', edited');
  }

  /** The message with this number or, by default, the latest with buttons, of those that the member can see. */
  visibleTo(userId: string, number?: number): Shown {
    const canSee = (shown: Shown): boolean => !shown.isPrivate || shown.asker?.id === userId;
    const shown = number
      ? this.messages[number - 1]
      : this.messages.findLast((candidate) => canSee(candidate) && buttonsOn(candidate.message).length > 0);
    if (!shown || !canSee(shown)) throw new TypingError('This member sees no such message with buttons.');
    return shown;
  }

  render(message: Message): string {
    return render(message, this.reader());
  }

  private save(file: MessageFile): void {
    this.folder ??= mkdtempSync(join(tmpdir(), 'keypad-bot-'));
    const path = join(this.folder, `${this.messages.length}-${file.name}`);
    writeFileSync(path, file.data);
    this.print(`Saved ${path}${file.description ? `\nAlt text: ${file.description}` : ''}`);
  }

  private show(shown: Shown, note: string): void {
    const reader = this.reader();
    const audience = shown.isPrivate
      ? `only ${shown.asker?.username} sees this`
      : `in #${reader.nameOf(shown.channelId)}`;
    const heading = `── message ${this.messages.indexOf(shown) + 1}, ${audience}${note} ──`;
    this.print(`\n${heading}\n${this.render(shown.message)}`);
    for (const file of shown.message.files) this.save(file);
  }
}
