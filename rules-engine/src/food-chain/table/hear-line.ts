import { signalsSchema } from '../model/signal.ts';
import { phaseId, type Moment, type Seat } from '../model/state.ts';
import { receive } from './play.ts';
import type { Table } from './table.ts';

/** A person's open line, as their client stored it. */
export interface Line {
  readonly seat: Seat;
  readonly channel: string;
  readonly at: Moment;
  readonly text: string;
  readonly signals: unknown;
}

/**
 * Lets the bots hear a person's line. Call `playUntil` to its moment first. People have read the line already, so one
 * that comes after its room has closed, or whose signals make no sense, is simply not heard.
 */
export function hearLine(table: Table, { seat, channel, at, text, signals }: Line): Table {
  const command = {
    type: 'say',
    channel,
    signals: signalsSchema.safeParse(signals).data ?? [],
  } as const;
  const heard = receive(table, { seat, phase: phaseId(table.game.phase), at, command }, text);
  return heard.ok ? heard.value : table;
}
