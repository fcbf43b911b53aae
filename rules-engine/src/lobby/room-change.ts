import type { Notice } from './notice.ts';
import type { Member, Room } from './room.ts';

/** A room's next state, with what must happen outside it in the same commit. */
export interface RoomChange {
  readonly room: Room;
  readonly notices?: readonly ({ readonly uid: string } & Pick<Notice, 'kind' | 'name'>)[];
  /** A seat in the room's running game goes to another device. One at most, as a commit writes the game once. */
  readonly seatMove?: { readonly from: string; readonly to: string };
  /** These members start a game. */
  readonly table?: readonly Member[];
}
