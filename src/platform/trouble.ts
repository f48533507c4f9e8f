import type { Logger } from './log.js';

/** A fault that can last. The log gets one line when it starts and one when it is over, not one for each try. */
export class Trouble {
  private readonly told = new Set<string>();

  constructor(
    private readonly log: Logger,
    private readonly overMessage: string,
  ) {}

  get isOn(): boolean {
    return this.told.size > 0;
  }

  /** Each different message is logged once. `details` has what varies from try to try. */
  note(message: string, details: object = {}, level: 'warn' | 'error' = 'warn'): void {
    if (!this.told.has(message)) this.log[level](details, message);
    this.told.add(message);
  }

  end(): void {
    if (!this.isOn) return;
    this.log.info(this.overMessage);
    this.told.clear();
  }
}
