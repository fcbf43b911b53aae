export const ACTIONS = ['attack', 'defend'] as const;
export type Action = (typeof ACTIONS)[number];

export const RISKS = ['safe', 'normal', 'risky'] as const;
export type Risk = (typeof RISKS)[number];

/** These define the game, so designers cannot tune them. Like every rate here, these are whole percentages. */
export const BETS: Readonly<Record<Risk, Readonly<Record<'chance' | Action, number>>>> = {
  safe: { chance: 100, attack: 50, defend: 100 },
  normal: { chance: 80, attack: 100, defend: 200 },
  risky: { chance: 40, attack: 200, defend: 300 },
};

export const AILMENTS = ['stun', 'vulnerable', 'bleed', 'defenseForbidden', 'disarmed'] as const;
export type Ailment = (typeof AILMENTS)[number];

export const STATUSES = [...AILMENTS, 'attackUp'] as const;
export type Status = (typeof STATUSES)[number];

/** The stats that grow when an item is honed, or has a prefix that scales it. */
export const MAIN_STATS = ['atk', 'def', 'hp'] as const;
const PERKS = ['riposte', 'cunning', 'grit', 'recovery', 'spoils'] as const;
export const STATS = [...MAIN_STATS, 'dodge', 'luck', ...PERKS] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Readonly<Record<Stat, number>>;

export const GEAR_SLOTS = ['weapon', 'armor', 'shield', 'accessory'] as const;
export type GearSlot = (typeof GEAR_SLOTS)[number];

export const RARITIES = ['normal', 'magic', 'rare', 'legendary', 'unique'] as const;
export type Rarity = (typeof RARITIES)[number];

export const TIERS = [1, 2, 3] as const;
export type Tier = (typeof TIERS)[number];

export const SIDES = ['player', 'enemy'] as const;
export type Side = (typeof SIDES)[number];

export function opponentOf(side: Side): Side {
  return side === 'player' ? 'enemy' : 'player';
}

/** Rounds down once, after all the percentages, in whole numbers so that every device agrees. */
export function percentOf(amount: number, ...percentages: number[]): number {
  const scaling = percentages.filter((percent) => percent !== 100);
  const scaled = scaling.reduce((product, percent) => product * percent, amount);
  return Math.floor(scaled / scaling.reduce((divisor) => divisor * 100, 1));
}
