import type { Cues } from './cues.ts';
import type { Signal } from './signal.ts';

/** The room that a player speaks in, and who reads it. */
export interface Chat {
  /** `meeting`, `round2_forest`, `graveyard` or `blame`. */
  readonly channel: string;
  readonly to: readonly number[];
}

/** What the engine knows of a line. The words that a person typed are never kept in a game. */
export interface Meaning {
  readonly signals: readonly Signal[];
  readonly cues?: Cues;
}

/** A line or a whisper. Only the seats in `to` hear it. */
export interface Statement extends Chat, Meaning {
  readonly seat: number;
  readonly at: number;
  readonly round: number;
  readonly whisperedTo: number | null;
}

export const GRAVEYARD = 'graveyard';
