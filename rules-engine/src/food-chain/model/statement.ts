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

/** The round that a line's word on a place is for: the one after it is said, unless it names a later one. */
export function roundMeant(
  { signals, cues, round }: Meaning & { readonly round: number },
  signal: Signal,
): number {
  const named =
    cues?.rounds?.[signals.filter((each) => 'area' in each).findIndex((each) => each === signal)] ?? 0;
  return Math.max(named, round + 1);
}

export function isForLater(line: Parameters<typeof roundMeant>[0], signal: Signal): boolean {
  return roundMeant(line, signal) > line.round + 1;
}

/** A line or a whisper. Only the seats in `to` hear it. */
export interface Statement extends Chat, Meaning {
  readonly seat: number;
  readonly at: number;
  readonly round: number;
  readonly whisperedTo: number | null;
}

export const GRAVEYARD = 'graveyard';
