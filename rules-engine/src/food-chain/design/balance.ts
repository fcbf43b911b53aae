import { required } from '../../core/index.ts';
import { withSettings, type Ruleset } from '../model/ruleset.ts';
import { checkSettings, DEFAULT_SETTINGS } from './check-settings.ts';

/** How often something happened, from 0 to 1, in so many games. */
export interface Rate {
  readonly share: number;
  readonly games: number;
}

export interface Interval {
  readonly low: number;
  readonly high: number;
}

export interface Change {
  readonly difference: number;
  /** Whether it is more than chance would give, at 95% confidence. */
  readonly isClear: boolean;
}

const Z_95 = 1.959964;

/** Wilson's 95% interval, which stays honest for few games and for rates near 0 or 1. */
export function intervalOf({ share, games }: Rate): Interval {
  const spread = Z_95 ** 2 / games;
  const centre = (share + spread / 2) / (1 + spread);
  const reach = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4) / (1 + spread);
  return { low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

/** Newcombe's test, which is built on the two Wilson intervals. */
export function changeBetween(before: Rate, after: Rate): Change {
  const [lower, higher] = before.share < after.share ? [before, after] : [after, before];
  const chance = Math.hypot(intervalOf(lower).high - lower.share, higher.share - intervalOf(higher).low);
  return { difference: after.share - before.share, isClear: higher.share - lower.share > chance };
}

/**
 * What is simulated in a ruleset's place. How bots cope with a short phase says nothing of how people would, so
 * balance is always measured at the rulebook's pace.
 */
export function atRulebookPace(ruleset: Ruleset): Ruleset {
  const rulebook = checkSettings(DEFAULT_SETTINGS, []);
  const { rounds, allianceRule, attacksPerRound, hungerRule } = ruleset.settings;
  const defaults = required(rulebook.ok ? rulebook.value : null, 'default settings');
  return withSettings(ruleset, { ...defaults, rounds, allianceRule, attacksPerRound, hungerRule });
}
