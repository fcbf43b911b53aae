import type { Cast, HostOrder } from '../food-chain/index.ts';
import type { Notice } from './notice.ts';
import type { Member, Room } from './room.ts';

/** A room's next state, with what must happen outside it in the same commit. */
export interface RoomChange {
  readonly room: Room;
  readonly notices?: readonly ({ readonly uid: string } & Pick<Notice, 'kind' | 'name'>)[];
  /** A seat in the room's running game goes to another device. One at most, as a commit writes the game once. */
  readonly seatMove?: { readonly from: string; readonly to: string };
  /** These members start a game, with this cast. */
  readonly table?: readonly Member[];
  readonly cast?: Cast;
  /** For the room's running game. */
  readonly order?: HostOrder;
}
