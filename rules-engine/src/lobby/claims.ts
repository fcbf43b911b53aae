import { fail, ok, required, type Result } from '../core/index.ts';
import { REMEMBERED_UIDS } from './hosting.ts';
import { leaveRoom } from './membership.ts';
import { isSameName } from './names.ts';
import type { LobbyRefusal } from './request.ts';
import { isPlaying, judgeOf, ROOM_SIZE, withMember, type Room } from './room.ts';

/** A slip of either finger is forgiven, but nobody can go on interrupting the host's game. */
const CLAIMS_ALLOWED = 3;

/** Asks to carry on as the member called `name`. Whether that member has dropped out is not told. */
export function claimSeat(room: Room, uid: string, name: string): Result<Room, LobbyRefusal> {
  if (room.removed.includes(uid)) return fail('removed');
  if (room.members.some((member) => member.uid === uid && isPlaying(room, member))) return fail('in-game');
  const member = room.members.find((other) => other.uid !== uid && isSameName(other.name, name));
  if (!member) return fail('no-such-member');
  if (room.claims.some((claim) => claim.uid === uid && claim.member === member.id)) return ok(room);
  if (room.claimants.filter((other) => other === uid).length >= CLAIMS_ALLOWED) return fail('claim-declined');

  const others = room.claims.filter((claim) => claim.uid !== uid);
  if (others.length >= ROOM_SIZE) return fail('room-full');
  const claims = [...others, { id: room.nextId, uid, member: member.id }];
  const claimants = [...room.claimants, uid].slice(-REMEMBERED_UIDS);
  return ok({ ...room, claims, claimants, nextId: room.nextId + 1 });
}

export interface Verdict {
  readonly room: Room;
  /** Set when a place changes hands. */
  readonly handover: { readonly from: string; readonly to: string } | null;
}

export function judgeClaim(
  room: Room,
  uid: string,
  id: number,
  approve: boolean,
): Result<Verdict, LobbyRefusal> {
  const claim = room.claims.find((other) => other.id === id);
  if (!claim) return fail('no-such-member');
  if (judgeOf(room, claim)?.uid !== uid) return fail('not-host');

  if (!approve) {
    const claims = room.claims.filter((other) => other !== claim);
    return ok({ room: { ...room, claims }, handover: null });
  }
  const { uid: from } = required(
    room.members.find((member) => member.id === claim.member),
    'claimed member',
  );
  const settled = {
    ...room,
    claims: room.claims.filter((other) => other.member !== claim.member),
    claimants: room.claimants.filter((other) => other !== claim.uid),
  };
  return ok({
    room: withMember(leaveRoom(settled, claim.uid), claim.member, {
      uid: claim.uid,
      away: false,
      left: false,
    }),
    handover: { from, to: claim.uid },
  });
}
