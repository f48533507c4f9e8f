import {
  CloseCodes,
  type IContextFetchingStrategy,
  WebSocketShard,
  type WebSocketShardDestroyOptions,
  WebSocketShardDestroyRecovery,
  WebSocketShardStatus,
} from '@discordjs/ws';

export interface SocketOwner {
  /** The socket is closing in a way that ends its session, so the next one cannot resume. */
  onSessionEnded(): void;
  onDestroyed(): void;
}

/**
 * A `WebSocketShard` that never reconnects. The library reconnects when `destroy` is given `recover`, so that option is
 * left out here, and the owner is told whether the session can be resumed.
 */
export class SingleUseSocket extends WebSocketShard {
  constructor(
    strategy: IContextFetchingStrategy,
    id: number,
    private readonly owner: SocketOwner,
  ) {
    super(strategy, id);
  }

  override async destroy({ recover, ...options }: WebSocketShardDestroyOptions = {}): Promise<void> {
    if (this.status === WebSocketShardStatus.Idle) return;
    const keepsSession = recover === WebSocketShardDestroyRecovery.Resume;
    if (!keepsSession) this.owner.onSessionEnded();
    await super.destroy({ code: keepsSession ? CloseCodes.Resuming : CloseCodes.Normal, ...options });
    this.owner.onDestroyed();
  }
}
