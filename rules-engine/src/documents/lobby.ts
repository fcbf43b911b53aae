import * as z from 'zod/mini';
import type { MemberId, OpenRoom, QueueCount, Room, RoomView, TabState } from '../lobby/index.ts';
import { DEFAULT_TIMERS, PACES } from '../lobby/pace.ts';
import { TAB_STATES } from '../lobby/presence.ts';
import { RULE_CHOICES } from '../lobby/room-options.ts';
import type { Stamp } from './common.ts';
import { idField, stampField } from './fields.ts';
import type { Format } from './format.ts';

/** A player has one request at a time. The server deletes it as it answers in `PlayerDoc.answers`. */
export const REQUESTS_PATH = 'requests';
export const requestPath = (uid: string): string => `${REQUESTS_PATH}/${uid}`;

export interface RequestDoc {
  /** A request whose id has been answered is not carried out again. */
  readonly id: string;
  /** A `LobbyRequest` as JSON, so that the security rules bound its whole size at once. */
  readonly body: string;
  /** The rules refuse it after this moment, which is at most a minute ahead. One that is stored is carried out. */
  readonly sendBy: number;
}

export const REQUEST: Format<RequestDoc, [uid: string]> = {
  path: requestPath,
  version: 1,
  schema: z.object({ id: z.string(), body: z.string(), sendBy: z._default(z.number(), 0) }),
};

/** Heartbeats. They fire no trigger, and only their sender can read them. */
export const presencePath = (uid: string): string => `presence/${uid}`;
export const PRESENCE_KEPT_DAYS = 7;

export interface PresenceDoc {
  readonly at: Stamp;
  readonly tab: TabState;
  /** Each heartbeat adds one, up to the daily limit. The day's first request sets it back. */
  readonly beats: number;
  readonly expireAt: Stamp;
}

export const PRESENCE: Format<PresenceDoc, [uid: string]> = {
  path: presencePath,
  version: 1,
  schema: z.object({
    at: stampField,
    tab: z.enum(TAB_STATES),
    beats: z._default(z.int(), 0),
    expireAt: stampField,
  }),
};

export const QUEUE_STATUS_PATH = 'status/queue';

export interface QueueStatusDoc extends QueueCount {
  readonly version: 1;
}

export const QUEUE_STATUS: Format<QueueStatusDoc, []> = {
  path: () => QUEUE_STATUS_PATH,
  version: 1,
  schema: z.object({
    version: z.literal(1),
    waiting: z.int(),
    withBots: z.int(),
    botsAt: z.nullable(z.number()),
  }),
};

export const roomPath = (code: string): string => `rooms/${code}`;
export const ROOM_STATES_PATH = 'roomStates';
export const roomStatePath = (code: string): string => `${ROOM_STATES_PATH}/${code}`;

const off = z._default(z.boolean(), false);
const listedOptions = {
  cast: z._default(z.nullable(z.string()), null),
  pace: z.enum(PACES),
  rules: z.enum(RULE_CHOICES),
};
const timers = z.object({
  meetingSeconds: z.number(),
  moveSeconds: z.number(),
  roundSeconds: z.number(),
  blameSeconds: z.nullable(z.number()),
});

const sharedRoomFields = {
  options: z.object({
    ...listedOptions,
    timers: z._default(timers, DEFAULT_TIMERS),
    showNames: z.boolean(),
    predatorsToPeople: off,
    openMap: off,
  }),
  readyCheck: z._default(z.nullable(z.object({ ready: z.array(z.int()), unready: z.array(z.int()) })), null),
  scores: z._default(
    z.array(z.object({ member: z.int(), garnets: z.int(), wins: z.int(), games: z.int() })),
    [],
  ),
  gameId: z.nullable(idField),
  playing: z.array(z.int()),
  moved: z._default(z.array(z.int()), []),
  hostCall: z._default(z.nullable(z.object({ host: z.int(), by: z.int(), until: z.number() })), null),
};
const memberView = z.object({ id: z.int(), name: z.string(), away: z.boolean(), watching: off });

/** What members see. It is derived from the room's state, and written again whenever the two differ. */
export interface RoomDoc extends RoomView {
  readonly version: 1;
}

export const ROOM: Format<RoomDoc, [code: string]> = {
  path: roomPath,
  version: 1,
  schema: z.object({
    version: z.literal(1),
    ...sharedRoomFields,
    host: z.nullable(z.int()),
    members: z.array(memberView),
    title: z._default(z.nullable(z.string()), null),
  }),
};

export interface RoomStateDoc {
  readonly version: 1;
  readonly room: Room;
  /** Everyone whom the room remembers, where a query can find them. */
  readonly uids: readonly string[];
  /** The sweep leaves the room alone until then. */
  readonly reviewAt: number;
  /** The room's own, where a query can find it. */
  readonly listingId: string | null;
}

const member = z.extend(memberView, {
  uid: idField,
  left: z.boolean(),
  readsFrom: z._default(z.number(), 0),
  gamesPlayed: z.int(),
  lastPlayed: z.int(),
  formerUids: z._default(z.array(idField), []),
});
const claim = z.object({
  id: z.int(),
  uid: idField,
  member: z.int(),
  endsAt: z._default(z.nullable(z.number()), null),
  vouched: z._default(z.boolean(), false),
});
const room = z.object({
  ...sharedRoomFields,
  code: idField,
  members: z.array(member),
  claims: z.array(claim),
  nextId: z.int(),
  gamesPlayed: z.int(),
  removed: z.array(z.string()),
  claimants: z.array(z.string()),
  pastMembers: z._default(z.array(z.object({ id: z.int(), uid: z.string() })), []),
  movedEarlier: z._default(z.array(z.int()), []),
  mayCallHostAt: z._default(z.number(), 0),
  listing: z._default(z.nullable(z.object({ id: idField, title: z.string() })), null),
  listedAt: z._default(z.number(), 0),
  strangers: z._default(z.array(z.int()), []),
  closesAt: z.nullable(z.number()),
});

function namesOnlyMembers({ members, claims }: Room): boolean {
  return claims.every((open) => members.some(({ id }) => id === open.member));
}

export const ROOM_STATE: Format<RoomStateDoc, [code: string]> = {
  path: roomStatePath,
  version: 1,
  schema: z.object({
    version: z.literal(1),
    room: room.check(z.refine(namesOnlyMembers, 'a claim names no member')),
    uids: z._default(z.array(z.string()), []),
    reviewAt: z.number(),
    listingId: z._default(z.nullable(z.string()), null),
  }),
};

export const OPEN_ROOMS_PATH = 'openRooms';
/** `firestore.rules` repeats this figure, and its tests hold the two together. */
export const OPEN_ROOMS_SHOWN = 20;

/** A listed room, under its listing's id. It is derived from the room's state. */
export const OPEN_ROOM: Format<OpenRoom, [listingId: string]> = {
  path: (listingId) => `${OPEN_ROOMS_PATH}/${listingId}`,
  version: 1,
  schema: z.object({
    ...listedOptions,
    title: z.string(),
    people: z.int(),
    watchers: z.int(),
    isPlaying: z.boolean(),
  }),
};

export const roomChatPath = (code: string): string => `rooms/${code}/chat`;

/**
 * Each member has this many ids to write lines under, and may overwrite a line only once it is this old. That
 * bounds both the rate and the storage. `firestore.rules` repeats these figures, and its tests hold the two together.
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

export const ROOM_LINE: Format<RoomLineDoc, [code: string, id: string]> = {
  path: (code, id) => `${roomChatPath(code)}/${id}`,
  version: 1,
  schema: z.object({ member: z.int(), slot: z.int(), name: z.string(), text: z.string(), at: stampField }),
};
