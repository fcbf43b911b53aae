import * as z from 'zod';
import { cuesSchema, type Cues } from './cues.ts';
import { signalsSchema, signalSchema, type Signal } from './signal.ts';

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
  /** The players that it is meant for, if not the whole room. */
  readonly addressed?: readonly number[];
  /** What it means beyond its own words, given the line that it answers. */
  readonly implied?: readonly Signal[];
}

export const meaningFields = {
  signals: signalsSchema,
  cues: cuesSchema.exactOptional(),
  addressed: z.array(z.int()).readonly().exactOptional(),
  implied: z.array(signalSchema).readonly().exactOptional(),
};

export function meantBy({ signals, implied }: Meaning): readonly Signal[] {
  return implied ? [...implied, ...signals] : signals;
}

/** A line or a whisper. Only the seats in `to` hear it. */
export interface Statement extends Chat, Meaning {
  readonly seat: number;
  readonly at: number;
  readonly round: number;
  readonly whisperedTo: number | null;
}

export const GRAVEYARD = 'graveyard';
