import type { CallServer } from '@food-chain/rules-engine/calls';
import type { SoloRuleset, SoloTypes } from '@food-chain/rules-engine/solo';
import { keptAccount } from '#lib/account/remembered.ts';
import { m } from '#lib/paraglide/messages.js';
import { toast } from '#lib/ui/toasts.svelte.ts';
import type { SaveSlot } from '../save-slot.ts';
import type { ListedRun } from './parts.ts';
import { SaveSync, type SyncProblem } from './save-sync.ts';

export type SyncStatus = 'no-account' | 'waiting' | 'synced' | SyncProblem;

/** A save's syncing as the screens see it. Without an account it calls nothing, so Firebase is never loaded. */
export class AccountSave<T extends SoloTypes> {
  rivals: readonly ListedRun<T>[] = $state.raw([]);
  #status: SyncStatus = $state('waiting');
  readonly #sync: SaveSync<T>;

  constructor(ruleset: SoloRuleset<T>, slot: SaveSlot<T>, call: CallServer, mayReplaceRun: () => boolean) {
    this.#sync = new SaveSync(ruleset, slot, {
      call,
      account: () => keptAccount.current,
      mayReplaceRun,
      onRunReplaced: () => toast(m.solo_other_device()),
    });
  }

  get status(): SyncStatus {
    return keptAccount.current ? this.#status : 'no-account';
  }

  async sync(): Promise<void> {
    if (!keptAccount.current) return;
    const problem = await this.#sync.sync();
    this.#status = problem ?? (this.#sync.hasNews ? 'waiting' : 'synced');
    this.rivals = this.#sync.rivals;
  }

  /** Makes no call unless this device has something to tell. */
  async sendNews(): Promise<void> {
    if (keptAccount.current && this.#sync.hasNews) await this.sync();
  }

  /** Null is this device's own run. */
  choose(rival: ListedRun<T> | null): void {
    this.#sync.choose(rival);
    this.rivals = [];
    void this.sync();
  }
}
