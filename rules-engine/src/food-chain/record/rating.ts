/** How much likelier a player is to win than a bot with the same animal. */
export interface Rating {
  /** In log odds. At 0 they win at each animal's base rate. */
  readonly skill: number;
  /** How much their games have shown. The more there is, the less one game moves the skill. */
  readonly evidence: number;
  readonly games: number;
}

/** As much evidence as twenty average games give, so that a lucky start does not top the board. */
export const UNRATED: Rating = { skill: 0, evidence: 4, games: 0 };

/** About a hundred games' worth. Beyond it, old games fade and a player who improves still rises. */
const MOST_EVIDENCE = 24;
/** A simulation may never see an animal win, or lose. A person still can. */
const SUREST_RATE = 0.97;

/** Elo's scale: 400 points more is ten times the odds of winning. */
export function pointsOf({ skill }: Rating): number {
  return Math.round(1000 + (400 / Math.LN10) * skill);
}

/** Glicko's update, with the animal's base rate in the place of an opponent. */
export function afterGame({ skill, evidence, games }: Rating, baseRate: number, won: boolean): Rating {
  const rate = Math.min(Math.max(baseRate, 1 - SUREST_RATE), SUREST_RATE);
  const odds = (rate / (1 - rate)) * Math.exp(skill);
  const expected = odds / (1 + odds);
  const gathered = Math.min(evidence + expected * (1 - expected), MOST_EVIDENCE);
  return { skill: skill + (Number(won) - expected) / gathered, evidence: gathered, games: games + 1 };
}
