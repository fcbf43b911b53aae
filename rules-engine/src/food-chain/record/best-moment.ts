import type { RoleId } from '../model/ruleset.ts';
import type { Seat } from '../model/state.ts';
import type { Replay } from '../rules/replay.ts';
import { isPredator, SeatStory, type Attack } from './seat-story.ts';

export type BestMoment = { readonly round: number } & (
  | { readonly kind: 'attack'; readonly attack: Attack }
  | { readonly kind: 'lie'; readonly seat: Seat; readonly role: RoleId }
  | { readonly kind: 'starved'; readonly seat: Seat }
);

/** The rarer a thing, the more it is worth telling. A player's own part outweighs anything of the same kind. */
const WORTH = { lie: 5, defence: 4, backfire: 4, bigGame: 3, starved: 2, kill: 1, tie: 0, own: 3.5 };

/** What the player in `seat` would most like to tell of the game. Null if nothing happened in it. */
export function bestMoment(replay: Replay, seat: Seat): BestMoment | null {
  const story = new SeatStory(replay, seat);
  const own = (...seats: Seat[]): number => (seats.includes(seat) ? WORTH.own : 0);
  const lie = story.believedLie;

  const moments: (readonly [worth: number, BestMoment])[] = [
    ...replay.rounds.flatMap(({ starved }, index) =>
      starved.map((dead) => [WORTH.starved, { kind: 'starved', round: index + 1, seat: dead }] as const),
    ),
    ...story.attacks.map(
      (attack) =>
        [
          worthOf(story, attack) + own(attack.attacker, attack.target),
          { kind: 'attack', round: attack.round, attack },
        ] as const,
    ),
    ...(lie ? [[WORTH.lie + WORTH.own, { kind: 'lie', seat, ...lie }] as const] : []),
  ];
  // Among equals, the latest.
  return moments.sort(([a], [b]) => a - b).at(-1)?.[1] ?? null;
}

function worthOf(story: SeatStory, { reason, target }: Attack): number {
  if (reason === 'stronger') return isPredator(story.roleAt(target)) ? WORTH.bigGame : WORTH.kill;
  if (reason === 'equal') return WORTH.tie;
  return reason === 'weaker' ? WORTH.backfire : WORTH.defence;
}
