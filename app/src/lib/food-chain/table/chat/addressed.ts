import type { Mentions, RoleId, Seat } from '@food-chain/rules-engine/food-chain';
import type { Message } from '../link.ts';

/** A player's next line counts as their answer if it comes this soon. */
const ANSWER_MS = 15_000;

/**
 * The ids of the open lines that are meant for the reader. Such a line names them by number or nickname, calls the
 * animal that they have claimed, or comes next from a player whom they spoke to.
 */
export function addressedTo(
  reader: Seat,
  messages: readonly Message[],
  mentionsOf: (text: string) => Mentions,
): Set<string> {
  const ids = new Set<string>();
  const spokenToAt = new Map<Seat, number>();
  let claim: RoleId | undefined;

  for (const { id, kind, seat, text, signals, at } of messages) {
    if (kind !== 'chat') continue;
    const { seats, called } = mentionsOf(text);
    const named = [...seats, ...signals.flatMap((signal) => ('seat' in signal ? (signal.seat ?? []) : []))];
    if (seat === reader) {
      for (const other of named) spokenToAt.set(other, at);
      claim = signals.findLast((signal) => signal.kind === 'i-am')?.role ?? claim;
      continue;
    }
    const isAnswer = at - (spokenToAt.get(seat) ?? -Infinity) <= ANSWER_MS;
    spokenToAt.delete(seat);
    if (isAnswer || named.includes(reader) || (claim !== undefined && called === claim)) ids.add(id);
  }
  return ids;
}
