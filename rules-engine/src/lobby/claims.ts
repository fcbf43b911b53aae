// A claim asks to carry on as a member from another device. The member's own device is asked, and so is a judge.
// The place moves if that device agrees, or if it has gone and the judge vouches for the claimant. Both are always
// asked, so that the question does not show who has dropped out of a game.
import { fail, ok, type Result } from '../core/index.ts';
import { isShutOut } from './listing.ts';
import { leaveRoom, type RoomFacts } from './membership.ts';
import { isSameName } from './names.ts';
import type { Notice } from './notice.ts';
import { isHere } from './presence.ts';
import type { LobbyRefusal } from './request.ts';
import type { RoomChange } from './room-change.ts';
import { isPlaying, judgeOf, memberWithId, REMEMBERED_UIDS, ROOM_SIZE, withMember } from './room.ts';
import type { Claim, Member, Room } from './room.ts';

/** A slip of either finger is forgiven, but nobody can go on interrupting a game. */
const CLAIMS_ALLOWED = 3;
/** Longer than a hidden tab is trusted, so that a phone that has just died is found to be gone in time. */
const CLAIM_OPEN_MS = 3 * 60_000;
const FORMER_DEVICES_KEPT = 10;

/** A device that held the place earlier in this game gets it back at once. */
export function claimSeat(room: Room, uid: string, name: string): Result<RoomChange, LobbyRefusal> {
  const member = room.members.find((other) => other.uid !== uid && isSameName(other.name, name));
  if (room.members.some((other) => other.uid === uid && isPlaying(room, other))) return fail('in-game');
  if (member?.formerUids.includes(uid)) return ok(movePlace(room, member, uid));
  if (room.removed.includes(uid)) return fail('removed');
  if (isShutOut(room, uid)) return fail('not-listed');
  if (!member) return fail('no-such-member');
  if (room.claims.some((claim) => claim.uid === uid && claim.member === member.id)) return ok({ room });
  if (room.claimants.filter((other) => other === uid).length >= CLAIMS_ALLOWED)
    return fail('too-many-claims');

  const others = room.claims.filter((claim) => claim.uid !== uid);
  if (others.length >= ROOM_SIZE) return fail('room-full');
  const claims = [...others, { id: room.nextId, uid, member: member.id, endsAt: null, vouched: false }];
  const claimants = [...room.claimants, uid].slice(-REMEMBERED_UIDS);
  return ok({ room: { ...room, claims, claimants, nextId: room.nextId + 1 } });
}

export function judgeClaim(
  room: Room,
  uid: string,
  id: number,
  approve: boolean,
): Result<RoomChange, LobbyRefusal> {
  const claim = room.claims.find((other) => other.id === id);
  if (!claim) return fail('no-such-claim');
  const member = memberWithId(room, claim.member);
  if (member.uid !== uid && judgeOf(room, claim)?.uid !== uid) return fail('not-host');

  if (!approve) return ok(endClaim({ room }, claim, 'claim-declined'));
  if (member.uid === uid) return ok(movePlace(room, member, claim.uid));
  const claims = room.claims.map((other) => (other === claim ? { ...claim, vouched: true } : other));
  return ok({ room: { ...room, claims } });
}

/** Grants or ends each claim that has nothing more to wait for. */
export function settleClaims(start: RoomChange, { sightings, now }: RoomFacts): RoomChange {
  const claims = start.room.claims.map((claim) => ({
    ...claim,
    endsAt: claim.endsAt ?? now + CLAIM_OPEN_MS,
  }));
  const timed: RoomChange = { ...start, room: { ...start.room, claims } };
  return claims.reduce((change, claim) => {
    const { room, notices = [] } = change;
    if (!room.claims.includes(claim)) return change;
    const member = memberWithId(room, claim.member);
    const hasGone = !isHere(sightings.get(member.uid), now);
    if (hasGone && claim.vouched) {
      if (change.seatMove) return change;
      const moved = movePlace(room, member, claim.uid);
      return { ...change, ...moved, notices: [...notices, ...(moved.notices ?? [])] };
    }
    if (hasGone && !judgeOf(room, claim)) return endClaim(change, claim, 'claim-unjudged');
    return now < claim.endsAt ? change : endClaim(change, claim, 'claim-unanswered');
  }, timed);
}

function endClaim(change: RoomChange, claim: Claim, kind: Notice['kind']): RoomChange {
  const { room, notices = [] } = change;
  return {
    ...change,
    room: { ...room, claims: room.claims.filter((other) => other !== claim) },
    notices: [...notices, { uid: claim.uid, kind, name: memberWithId(room, claim.member).name }],
  };
}

function movePlace(room: Room, member: Member, to: string): RoomChange {
  const { id, uid: from, name, formerUids } = member;
  // Whoever a place is taken back from has no right to it.
  const former = formerUids.includes(to)
    ? formerUids.slice(0, formerUids.indexOf(to))
    : [...formerUids, from];
  const settled = {
    ...room,
    claims: room.claims.filter((claim) => claim.member !== id),
    claimants: room.claimants.filter((other) => other !== to),
    removed: room.removed.filter((other) => other !== to),
    moved: [...new Set([...room.moved, id])],
  };
  const taken = { uid: to, away: false, left: false, formerUids: former.slice(0, FORMER_DEVICES_KEPT) };
  return {
    room: withMember(leaveRoom(settled, to), id, taken),
    notices: [{ uid: from, kind: 'seat-moved', name }],
    ...(isPlaying(room, member) && { seatMove: { from, to } }),
  };
}
