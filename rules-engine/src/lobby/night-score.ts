import type { Payout } from '../food-chain/index.ts';
import type { RoomView } from './room-view.ts';
import type { MemberId, Room, Score } from './room.ts';

export type Takings = Pick<Payout, 'won' | 'garnets'>;

export interface NightStanding extends Score {
  readonly name: string;
  /** From 1. Equal garnets share a place. */
  readonly place: number;
}

/** Adds a finished game. `takings` are in the order of `playing`. Members who have left keep theirs for their return. */
export function withTakings(room: Room, takings: readonly Takings[]): Room {
  const known = [...room.members, ...room.pastMembers].map(({ id }) => id);
  const scores = room.playing.reduce((sum, id, person) => plus(sum, id, takings[person]), room.scores);
  return { ...room, scores: scores.filter(({ member }) => known.includes(member)) };
}

/** The members who have played tonight, the richest first. `uncounted` is, by name, a game that the room has yet to add. */
export function nightStandings(
  { members, scores: counted }: Pick<RoomView, 'members' | 'scores'>,
  uncounted: ReadonlyMap<string, Takings> = new Map(),
): NightStanding[] {
  const scores = members.reduce((sum, { id, name }) => plus(sum, id, uncounted.get(name)), counted);
  const named = members.flatMap(({ id, name }) =>
    scores.filter(({ member }) => member === id).map((score) => ({ ...score, name })),
  );
  return named
    .sort((a, b) => b.garnets - a.garnets || b.wins - a.wins || a.member - b.member)
    .map((score) => ({ ...score, place: 1 + named.filter(({ garnets }) => garnets > score.garnets).length }));
}

function plus(scores: readonly Score[], member: MemberId, taken: Takings | undefined): readonly Score[] {
  if (!taken) return scores;
  const { garnets = 0, wins = 0, games = 0 } = scores.find((score) => score.member === member) ?? {};
  return [
    ...scores.filter((score) => score.member !== member),
    { member, garnets: garnets + taken.garnets, wins: wins + Number(taken.won), games: games + 1 },
  ];
}
