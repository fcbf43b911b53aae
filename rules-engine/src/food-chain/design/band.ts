import type { RoleId } from '../model/ruleset.ts';

/** What a balanced cast reaches among bots, as shares from 0 to 1. */
export const BAND = { low: 0.25, high: 0.65, mostAlone: 0.15 } as const;

export interface Figures {
  readonly winRate: Readonly<Record<RoleId, number>>;
  readonly aloneShare?: number;
}

/** One figure that lies outside the band. */
export interface Miss {
  /** Null for the share of rounds spent alone. */
  readonly animal: RoleId | null;
  readonly share: number;
  /** How far outside. */
  readonly by: number;
}

/** The worst first. `margin` narrows the band. */
export function missesOf({ winRate, aloneShare = 0 }: Figures, margin = 0): Miss[] {
  const wins = Object.entries(winRate).map(([animal, share]) => ({
    animal,
    share,
    by: Math.max(BAND.low - share, share - BAND.high) + margin,
  }));
  // Every player of every game counts towards this share, so it is surer and needs less margin.
  const alone = { animal: null, share: aloneShare, by: aloneShare - BAND.mostAlone + margin / 3 };
  return [...wins, alone].filter(({ by }) => by > 0).sort((a, b) => b.by - a.by);
}
