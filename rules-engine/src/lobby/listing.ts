import { fail, ok, type Result } from '../core/index.ts';
import type { Moment } from '../food-chain/index.ts';
import { readName } from './names.ts';
import type { LobbyRefusal } from './request.ts';
import type { RoomOptions } from './room-options.ts';
import { isHost, looksAway, ROOM_SIZE, type Room } from './room.ts';

export const MAX_TITLE_LENGTH = 24;

/** What anyone may read of a listed room. It holds no code and no member's name. */
export interface OpenRoom extends Pick<RoomOptions, 'cast' | 'pace' | 'rules'> {
  readonly title: string;
  /** Those who want a seat. */
  readonly people: number;
  readonly watchers: number;
  readonly isPlaying: boolean;
}

/** A title lists the room, and null takes it off the list. Each listing has a new id, so an old one leads nowhere. */
export function listRoom(
  room: Room,
  uid: string,
  typed: string | null,
  freshId: string,
  now: Moment,
): Result<Room, LobbyRefusal> {
  if (!isHost(room, uid)) return fail('not-host');
  if (typed === null) return ok({ ...room, listing: null });
  const title = readName(typed, MAX_TITLE_LENGTH);
  if (!title.ok) return fail(title.error === 'name-needed' ? 'title-needed' : 'title-too-long');
  const listing = { id: room.listing?.id ?? freshId, title: title.value };
  return ok({ ...room, listing, listedAt: room.listing ? room.listedAt : now });
}

/** Whether `uid` knows the code of a room that is private again only from having found it on the list. */
export function isShutOut({ listing, members, pastMembers, strangers }: Room, uid: string): boolean {
  if (listing || members.some((member) => member.uid === uid)) return false;
  return pastMembers.some((past) => past.uid === uid && strangers.includes(past.id));
}

/** Null while the room is private, full or deserted. */
export function openRoomOf(room: Room): { id: string; shown: OpenRoom } | null {
  const here = room.members.filter((member) => !looksAway(room, member));
  if (!room.listing || here.length === 0 || room.members.length >= ROOM_SIZE) return null;
  const { cast, pace, rules } = room.options;
  const { id, title } = room.listing;
  const watchers = here.filter(({ watching }) => watching).length;
  const isPlaying = room.playing.length > 0;
  return { id, shown: { title, people: here.length - watchers, watchers, isPlaying, cast, pace, rules } };
}
