import type { Replay, ReplayAttack, ReplayRound, Seat } from '@food-chain/rules-engine/food-chain';

export type Beat =
  | { readonly kind: 'meeting' | 'arrival' | 'results' }
  | { readonly kind: 'attack'; readonly attack: ReplayAttack }
  | { readonly kind: 'hunger'; readonly starved: readonly Seat[] };

/** One press of "next". */
export interface Step {
  /** 0 is the meeting, then come the rounds, and the results are last. */
  readonly chapter: number;
  readonly beat: Beat;
  /** Where everyone stands; null in the meeting and the results. */
  readonly areas: ReplayRound['areas'] | null;
  /** All who have died by the end of this step. */
  readonly dead: readonly Seat[];
}

export function stepsOf({ rounds }: Replay): Step[] {
  const steps: Step[] = [];
  const add = (chapter: number, areas: Step['areas'], beat: Beat): void => {
    steps.push({ chapter, areas, beat, dead: [...(steps.at(-1)?.dead ?? []), ...victimsOf(beat)] });
  };
  add(0, null, { kind: 'meeting' });
  rounds.forEach(({ areas, attacks, starved }, index) => {
    add(index + 1, areas, { kind: 'arrival' });
    for (const attack of attacks) add(index + 1, areas, { kind: 'attack', attack });
    if (starved.length > 0) add(index + 1, areas, { kind: 'hunger', starved });
  });
  add(rounds.length + 1, null, { kind: 'results' });
  return steps;
}

function victimsOf(beat: Beat): readonly Seat[] {
  if (beat.kind === 'hunger') return beat.starved;
  if (beat.kind !== 'attack' || beat.attack.outcome === 'nothing') return [];
  return [beat.attack.outcome === 'kill' ? beat.attack.target : beat.attack.attacker];
}
