import { ANSWER_LENGTH, PRINTED_LENGTH } from './limits.js';

/**
 * The start of what a run has printed. Both threads share it, so it outlives an interpreter that is stopped.
 * The first cell holds the length, and the others hold the characters.
 */
export type SharedStart = Uint16Array;

export const createSharedStart = (): SharedStart => new Uint16Array(new SharedArrayBuffer(2 * (PRINTED_LENGTH + 1)));

export function readStart(start: SharedStart): string {
  const text = String.fromCharCode(...start.subarray(1, 1 + (start[0] ?? 0)));
  // The cut may have fallen between the two halves of an emoji.
  return text.replace(/[\ud800-\udbff]$/, '');
}

/** Takes any amount of printing, and keeps only its start and its last line. */
export class Printout {
  private finishedLine = '';
  private openLine = '';

  constructor(private readonly start: SharedStart) {}

  clear(): void {
    this.start[0] = 0;
    this.finishedLine = '';
    this.openLine = '';
  }

  /** Standard error is shown to the member, but is never a script's answer. */
  write(text: string, isStandardError: boolean): void {
    this.addToStart(text);
    if (isStandardError) return;
    for (const [index, piece] of text.split('\n').entries()) {
      if (index > 0) {
        if (this.openLine.trim()) this.finishedLine = this.openLine;
        this.openLine = '';
      }
      this.openLine += piece.slice(0, ANSWER_LENGTH - this.openLine.length);
    }
  }

  /** The last line of standard output that is not blank, or '' if there is none. */
  lastLine(): string {
    return this.openLine.trim() ? this.openLine : this.finishedLine;
  }

  private addToStart(text: string): void {
    const length = this.start[0] ?? 0;
    const added = Math.min(text.length, PRINTED_LENGTH - length);
    for (let index = 0; index < added; index++) this.start[1 + length + index] = text.charCodeAt(index);
    this.start[0] = length + added;
  }
}
