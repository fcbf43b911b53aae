import type { Moment } from '@food-chain/rules-engine/food-chain';
import type { LobbyRefusal } from '@food-chain/rules-engine/lobby';
import type { CurrentRuleset } from '../rulesets/index.ts';
import type { Ledger } from './ledger.ts';

/** What the handler of a request works with. The asker's record is loaded. */
export interface Asking {
  readonly uid: string;
  readonly now: Moment;
  readonly ledger: Ledger;
  readonly rules: CurrentRuleset;
  /** The room that the asker has agreed to leave. */
  readonly leaving: string | null;
}

/** A handler that refuses has done nothing that was asked, though it may have mended a record. */
export type Outcome = LobbyRefusal | null;
