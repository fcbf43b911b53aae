import type { Seat, Signal } from '@food-chain/rules-engine/food-chain';
import type { Message } from '../link.ts';
import type { Names } from '../words/events.ts';

/**
 * The messages that the screen goes by. Muting hides what a player says, but not the public fact that they
 * whispered. A writer's own device fills in the signals, so those that name nothing at this table are dropped.
 */
export function heardMessages(messages: readonly Message[], table: Names, muted: readonly Seat[]): Message[] {
  const makesSense = (signal: Signal): boolean =>
    (!('seat' in signal) || table.players.some(({ seat }) => seat === signal.seat)) &&
    (!('role' in signal) || table.roles.some(({ id }) => id === signal.role));
  return messages
    .filter(({ kind, seat }) => kind === 'whisper-notice' || !muted.includes(seat))
    .map((message) => (message.signals.every(makesSense) ? message : { ...message, signals: [] }));
}
