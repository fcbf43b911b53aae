import type { MemberId, QueueCount, Room, RoomView, TabState } from '../lobby/index.ts';
import type { Stamp } from './common.ts';

/** A player has one request at a time. The server deletes it as it answers in `PlayerDoc.answer`. */
export const REQUESTS_PATH = 'requests';
export const requestPath = (uid: string): string => `${REQUESTS_PATH}/${uid}`;

export interface RequestDoc {
  readonly id: string;
  /** A `LobbyRequest` as JSON, so that the security rules bound its whole size at once. */
  readonly body: string;
}

/** Heartbeats. They fire no trigger, and only their sender can read them. */
export const presencePath = (uid: string): string => `presence/${uid}`;
export const PRESENCE_KEPT_DAYS = 7;

export interface PresenceDoc {
  readonly at: Stamp;
  readonly tab: TabState;
  readonly expireAt: Stamp;
}

export const QUEUE_STATUS_PATH = 'status/queue';
export const QUEUE_STATUS_VERSION = 1;

export interface QueueStatusDoc extends QueueCount {
  readonly version: typeof QUEUE_STATUS_VERSION;
}

export const roomPath = (code: string): string => `rooms/${code}`;
export const ROOM_STATES_PATH = 'roomStates';
export const roomStatePath = (code: string): string => `${ROOM_STATES_PATH}/${code}`;
export const ROOM_VERSION = 1;

export interface RoomDoc extends RoomView {
  readonly version: typeof ROOM_VERSION;
}

export interface RoomStateDoc {
  readonly version: typeof ROOM_VERSION;
  readonly room: Room;
  /** The sweep leaves the room alone until then. */
  readonly reviewAt: number;
}

export const roomChatPath = (code: string): string => `rooms/${code}/chat`;

/**
 * Each member writes round a ring of ids, and may overwrite a line only once it is this old. That bounds both
 * the rate and the storage. `firestore.rules` repeats these figures, and its tests hold the two together.
 */
export const ROOM_CHAT = { slots: 30, reuseSeconds: 30 } as const;

export const roomLineId = (member: MemberId, slot: number): string => `${member}-${slot}`;

export interface RoomLineDoc {
  readonly member: MemberId;
  readonly slot: number;
  readonly name: string;
  readonly text: string;
  readonly at: Stamp;
}
