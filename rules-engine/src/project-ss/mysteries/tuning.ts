export const START = { trust: 80, entropy: 0, data: 20, clout: 30 } as const;

export const OFFICE = {
  entropyPerTurn: 1,
  shortfallPerTrust: 5,
  panicBand: 25,
  unfairChanceByStage: [0, 0.08, 0.16, 0.28],
  sequelWeight: 6,
  /** A department that has waited this many turns is on the next ordinary card. */
  longestWait: 4,
  resonanceEvery: 3,
  /** With this many of its tag ever gained, an asset works twice over. */
  synergyAt: 10,
  mandateWeeks: 10,
} as const;

export const BOARD = { mostOpen: 4, relief: 4, terminalRelief: 10 } as const;

export const POLITICS = {
  prior: 3,
  friendly: 12,
  ally: 35,
  /** A Director whose strongest disposition has a smaller share than this is sitting on the fence. */
  convictionShare: 35,
  dealCost: 50,
  blacklistWeeks: 2,
  blacklistMotions: 2,
  mostSabotagePerWeek: 3,
  sabotageTagCost: 2,
  bounty: { trust: 10, clout: 25 },
} as const;
