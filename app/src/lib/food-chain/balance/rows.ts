import type { BalanceDoc, ResultsDoc } from '@food-chain/rules-engine/documents';
import type { Role, Ruleset } from '@food-chain/rules-engine/food-chain';
import type { DeathRates } from '@food-chain/rules-engine/food-chain/bots';
import { changeBetween, type Change, type Rate } from '@food-chain/rules-engine/food-chain/design';

export interface WinRow {
  readonly role: Role;
  readonly rate: Rate;
  /** Absent for a role that the earlier ruleset lacked, and when there is none to compare with. */
  readonly earlier?: Change & { readonly share: number };
}

export interface DeathRow extends DeathRates {
  readonly role: Role;
  readonly dies: number;
}

const byWins = (a: WinRow, b: WinRow): number => b.rate.share - a.rate.share;

type Wins = Pick<BalanceDoc, 'games' | 'winRate'>;

export function botRows({ roles }: Ruleset, balance: Wins, baseline?: Wins | null): WinRow[] {
  return roles
    .map((role): WinRow => {
      const rate = { share: balance.winRate[role.id] ?? 0, games: balance.games };
      const share = baseline?.winRate[role.id];
      if (!baseline || share === undefined) return { role, rate };
      return { role, rate, earlier: { share, ...changeBetween({ share, games: baseline.games }, rate) } };
    })
    .sort(byWins);
}

/** Only the roles that a person has played. */
export function peopleRows({ roles }: Ruleset, results: ResultsDoc): WinRow[] {
  return roles
    .flatMap((role) => {
      const { games = 0, wins = 0 } = results.roles[role.id] ?? {};
      return games > 0 ? [{ role, rate: { share: wins / games, games } }] : [];
    })
    .sort(byWins);
}

export function deathRows({ roles }: Ruleset, balance: BalanceDoc): DeathRow[] {
  return roles
    .flatMap((role) => {
      const deaths = balance.deaths[role.id];
      if (!deaths) return [];
      const dies = deaths.byRound.reduce((sum, share) => sum + share, 0);
      return [{ role, ...deaths, dies: Math.min(1, dies) }];
    })
    .sort((a, b) => a.dies - b.dies);
}
