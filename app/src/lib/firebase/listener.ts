import type { FirestoreError, SnapshotMetadata } from 'firebase/firestore';
import type { Stop } from './cell.ts';
import type { HealthMonitor } from './health.ts';
import { ANSWER_MS, BLINK_MS, retryMs } from './timing.ts';

export type Attach<Snapshot> = (
  next: (snapshot: Snapshot) => void,
  error: (error: FirestoreError) => void,
) => Stop;

/**
 * Keeps one of the SDK's listeners going, whatever befalls it, and tells the monitor while it is owed a snapshot.
 * It passes on only snapshots from the server, as an empty cache answers that nothing exists, and null for a refusal.
 */
export class Listener<Snapshot extends { readonly metadata: SnapshotMetadata }> {
  readonly #monitor: HealthMonitor;
  readonly #attach: Attach<Snapshot>;
  readonly #onChange: (snapshot: Snapshot | null, isFirst: boolean) => void;
  #detach: Stop | undefined;
  #endWait: Stop | undefined;
  #failures = 0;

  constructor(
    monitor: HealthMonitor,
    attach: Attach<Snapshot>,
    onChange: (snapshot: Snapshot | null, isFirst: boolean) => void,
  ) {
    this.#monitor = monitor;
    this.#attach = attach;
    this.#onChange = onChange;
    this.reattach();
  }

  reattach(withinMs = ANSWER_MS): void {
    this.#detach?.();
    this.#endWait ??= this.#monitor.expect(withinMs);
    let isFirst = true;
    this.#detach = this.#attach(
      (snapshot) => {
        // The stream has broken. Left alone, the SDK would ask the old query again, and be billed for all of it.
        if (snapshot.metadata.fromCache) return void (isFirst || this.reattach(BLINK_MS));
        const wasFirst = isFirst;
        isFirst = false;
        this.#failures = 0;
        this.#onChange(snapshot, wasFirst);
        this.#answered();
      },
      ({ code }) => this.#failed(code === 'permission-denied'),
    );
  }

  stop(): void {
    this.#detach?.();
    this.#answered();
  }

  /** The SDK gives up on a listener that the server ends. */
  #failed(isDenied: boolean): void {
    const retry = setTimeout(() => this.reattach(), retryMs(this.#failures++));
    this.#detach = () => clearTimeout(retry);
    if (!isDenied) return void (this.#endWait ??= this.#monitor.expect(BLINK_MS));
    if (this.#failures === 1) this.#monitor.refused();
    this.#answered();
    this.#onChange(null, false);
  }

  #answered(): void {
    this.#endWait?.();
    this.#endWait = undefined;
  }
}
