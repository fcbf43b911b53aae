import { required } from '../core/result.ts';
import { castFor, type Cast } from '../food-chain/model/cast.ts';
import type { RoomOptions } from './room-options.ts';
import type { Member } from './room.ts';

type Waiting = Pick<Member, 'away' | 'watching'>;

/**
 * The cast of a room's next game, and who of `line` sits at it. The cast is the host's choice while that is live,
 * and otherwise the one that fits the head count.
 */
export function nextGame<Each extends Waiting>(
  line: readonly Each[],
  { cast: chosen }: Pick<RoomOptions, 'cast'>,
  casts: readonly Cast[],
): { cast: Cast; table: Each[] } {
  const people = line.filter(({ away, watching }) => !away && !watching);
  const cast = required(casts.find(({ id }) => id === chosen) ?? castFor(casts, people.length), 'cast');
  return { cast, table: people.slice(0, cast.seats) };
}
