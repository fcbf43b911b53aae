import { required } from '../core/result.ts';
import type { Moment } from '../food-chain/index.ts';
import { DEFAULT_OPTIONS, type RoomOptions } from './room-options.ts';

export const ROOM_SIZE = 30;

/** Bounds each of a room's lists of uids, and so the size of its document. */
export const REMEMBERED_UIDS = 200;

/** Stands for a member in all that other members read. Never given to anyone else within a room. */
export type MemberId = number;

export interface Member {
  readonly id: MemberId;
  readonly uid: string;
  readonly name: string;
  /** Has gone quiet, or is at another table. */
  readonly away: boolean;
  /** Has left while holding a seat, and stays on the list until that game ends. */
  readonly left: boolean;
  /** Has chosen to take no seat. */
  readonly watching: boolean;
  /** The room's chat from before this is kept from them, since it was private then. */
  readonly readsFrom: Moment;
  readonly gamesPlayed: number;
  /** The room's count of games when this member last played. */
  readonly lastPlayed: number;
  /** The devices that held this place before, oldest first. Each can take it back until the game ends. */
  readonly formerUids: readonly string[];
}

/** Someone on another device who says that they are `member`. */
export interface Claim {
  readonly id: number;
  readonly uid: string;
  readonly member: MemberId;
  /** When it ends unanswered. Null until the room is next settled. */
  readonly endsAt: Moment | null;
  /** The judge believes them. That is enough only once the member's own device has gone. */
  readonly vouched: boolean;
}

/** A member has asked to host in place of a host who does not seem to be looking. */
export interface HostCall {
  readonly host: MemberId;
  readonly by: MemberId;
  /** When the asker takes over, unless the host has answered. */
  readonly until: Moment;
}

/** One member's night. */
export interface Score {
  readonly member: MemberId;
  readonly garnets: number;
  readonly wins: number;
  readonly games: number;
}

/** Whoever is on neither list has yet to answer. */
export interface ReadyCheck {
  readonly ready: readonly MemberId[];
  readonly unready: readonly MemberId[];
}

/** The whole truth about a room, which only the server reads. */
export interface Room {
  readonly code: string;
  readonly options: RoomOptions;
  /** In order of arrival, except that whoever is made host moves to the front. */
  readonly members: readonly Member[];
  readonly claims: readonly Claim[];
  readonly nextId: number;
  /** The game being played, or else the last one. */
  readonly gameId: string | null;
  /** Empty between games. */
  readonly playing: readonly MemberId[];
  readonly gamesPlayed: number;
  /** The uids that the host removed. */
  readonly removed: readonly string[];
  /** A uid for each claim made since that device last had one approved. */
  readonly claimants: readonly string[];
  /** Those who have left. They come back under the same id, so that mutes and the chat limit still hold. */
  readonly pastMembers: readonly Pick<Member, 'id' | 'uid'>[];
  /** The members whose place has moved to another device since the latest game started. */
  readonly moved: readonly MemberId[];
  /** Those whose place moved around the game before, so that a quick rematch hides nothing. */
  readonly movedEarlier: readonly MemberId[];
  readonly hostCall: HostCall | null;
  /** A host who has just answered is left in peace until then. */
  readonly mayCallHostAt: Moment;
  readonly readyCheck: ReadyCheck | null;
  /** They last until the room is empty. */
  readonly scores: readonly Score[];
  /** Set while the room is public. The id is random, and stands for the code in the lobby's list. */
  readonly listing: { readonly id: string; readonly title: string } | null;
  /** When it last went on the list, or 0. */
  readonly listedAt: Moment;
  /** Those who first came in from the list. Once they leave, the code lets them back only while it is listed. */
  readonly strangers: readonly MemberId[];
  /** Set while the room is empty. */
  readonly closesAt: Moment | null;
}

export function emptyRoom(code: string): Room {
  return {
    code,
    options: DEFAULT_OPTIONS,
    members: [],
    claims: [],
    nextId: 1,
    gameId: null,
    playing: [],
    gamesPlayed: 0,
    removed: [],
    claimants: [],
    pastMembers: [],
    moved: [],
    movedEarlier: [],
    hostCall: null,
    mayCallHostAt: 0,
    readyCheck: null,
    scores: [],
    listing: null,
    listedAt: 0,
    strangers: [],
    closesAt: null,
  };
}

export function memberOf(room: Room, uid: string): Member | undefined {
  return room.members.find((member) => member.uid === uid && !member.left);
}

export function isPlaying(room: Room, member: Member): boolean {
  return room.playing.includes(member.id);
}

/** A player who is seen to drop out could be matched to the nickname that fell silent. */
export function looksAway(room: Room, member: Member): boolean {
  return member.away && !isPlaying(room, member);
}

/** The first member who seems to be here. So a host who comes back is the host again. */
export function hostOf(room: Room): Member | undefined {
  return room.members.find((member) => !looksAway(room, member)) ?? room.members[0];
}

export function isHost(room: Room, uid: string): boolean {
  const member = memberOf(room, uid);
  return member !== undefined && member === hostOf(room);
}

/** Who can vouch for a claim: the first member who is here, other than the two whom it concerns. */
export function judgeOf(room: Room, claim: Claim): Member | undefined {
  return room.members.find(
    ({ id, uid, away, left }) => !away && !left && uid !== claim.uid && id !== claim.member,
  );
}

export function memberWithId(room: Room, id: MemberId): Member {
  return required(
    room.members.find((member) => member.id === id),
    'member',
  );
}

/** Those who have waited longest for a game come first, then those who have played least. */
export function inLineForSeats(members: readonly Member[]): Member[] {
  return [...members].sort((a, b) => a.lastPlayed - b.lastPlayed || a.gamesPlayed - b.gamesPlayed);
}

export function withMember(room: Room, id: MemberId, changes: Partial<Member>): Room {
  const members = room.members.map((member) => (member.id === id ? { ...member, ...changes } : member));
  return { ...room, members };
}

export function withoutMember(room: Room, { id, uid }: Member): Room {
  return {
    ...room,
    members: room.members.filter((member) => member.id !== id),
    claims: room.claims.filter((claim) => claim.member !== id),
    pastMembers: [...room.pastMembers.filter((past) => past.uid !== uid), { id, uid }].slice(
      -REMEMBERED_UIDS,
    ),
  };
}
