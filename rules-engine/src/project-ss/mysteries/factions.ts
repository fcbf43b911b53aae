import { required } from '../../core/index.ts';
import { DISPOSITIONS, LEVELS, sum, tabulate, type Disposition, type Level } from '../vocabulary.ts';
import type { Faction } from '../world.ts';
import type { Mysteries, Standing } from './state.ts';
import { POLITICS } from './tuning.ts';

/** Percentages. Raw counts would drift until every faction was extreme. */
export function shares({ stats }: Mysteries): Record<Disposition, number> {
  const total = sum(DISPOSITIONS.map((disposition) => stats[disposition] + POLITICS.prior));
  return tabulate(DISPOSITIONS, (disposition) =>
    Math.round((100 * (stats[disposition] + POLITICS.prior)) / total),
  );
}

export function resentsFenceSitting(run: Mysteries, faction: Faction): boolean {
  return faction.hatesFenceSitters && Math.max(...Object.values(shares(run))) < POLITICS.convictionShare;
}

export function score(run: Mysteries, faction: Faction): number {
  const share = shares(run);
  const lead = share[faction.likes] - share[faction.dislikes];
  return resentsFenceSitting(run, faction) ? Math.min(lead, -POLITICS.friendly) : lead;
}

function levelOf(points: number): Level {
  if (points >= POLITICS.ally) return 'ally';
  if (points >= POLITICS.friendly) return 'friendly';
  if (points <= -POLITICS.ally) return 'ruptured';
  return points <= -POLITICS.friendly ? 'hostile' : 'neutral';
}

/** Each faction moves one level towards its score, unless it is on the blacklist. */
export function realign(run: Mysteries): Standing[] {
  return run.standings.map(({ faction, level, blacklistedFor }) => {
    if (blacklistedFor > 0) {
      return {
        faction,
        level: blacklistedFor > 1 ? 'ruptured' : 'hostile',
        blacklistedFor: blacklistedFor - 1,
      };
    }
    const now = LEVELS.indexOf(level);
    const step = Math.sign(LEVELS.indexOf(levelOf(score(run, faction))) - now);
    return { faction, level: required(LEVELS[now + step], 'level'), blacklistedFor };
  });
}
