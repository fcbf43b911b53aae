import { MAX_SIGNALS, type Signal } from '../model/signal.ts';
import type { Seat } from '../model/state.ts';

/** A signal for each seat, or one with no seat. */
export function toEach(
  kind: 'distrust' | 'ally' | 'ask-role' | 'ask-peek' | 'ask-where',
  seats: readonly Seat[],
): Signal[] {
  return seats.length > 0 ? seats.map((seat) => ({ kind, seat })) : [{ kind }];
}

/** What a statement becomes in a line that mentions a peek. */
export function asSeen(signal: Signal): Signal {
  return signal.kind === 'they-are' ? { ...signal, kind: 'saw' } : signal;
}

/** One meaning said twice counts once. */
export function withoutRepeats(said: readonly Signal[]): Signal[] {
  return [...new Map(said.map((signal) => [JSON.stringify(signal), signal])).values()]
    .filter((signal) => !said.some((other) => outweighs(other, signal)))
    .slice(0, MAX_SIGNALS);
}

/** Of one seat, a peek says more than a guess, and a guess takes back a statement. A seat says more than none. */
function outweighs(one: Signal, other: Signal): boolean {
  if (!('seat' in one)) return false;
  if (!('seat' in other)) return one.kind === other.kind;
  const weights = ['they-are', 'suspect', 'saw'];
  return (
    one.seat === other.seat &&
    weights.includes(other.kind) &&
    weights.indexOf(one.kind) > weights.indexOf(other.kind)
  );
}
