import campaigns from '../../../content/project-ss/campaigns.json' with { type: 'json' };

export const CAMPAIGNS = campaigns;
export type CampaignName = keyof typeof CAMPAIGNS;

export const START = { gauge: 20, token: 4, chiefs: 5 } as const;
export const STAGE_WIDTH = 25;

export const DECK = {
  dilemmas: 8,
  keptAtPhaseChange: 1 / 3,
  /** How much likelier a card is when it follows from an earlier choice. */
  sequelWeight: 3,
  /** How likely each type of card is in phases 1, 2 and 3. */
  typeWeights: {
    daily: [1, 1, 1],
    crisis: [1, 1, 1],
    operation: [1, 3, 1],
    project: [1, 4, 1],
    news: [1, 1, 4],
    pollution: [0, 0, 0],
  },
} as const;

export const POLLUTION = {
  most: 12,
  overflow: 4,
  mostInARow: 3,
  injectedByPhase: [1, 2, 3],
  /** The countdown deals grades as if every gauge stood this many stages higher. */
  stagesAddedByPhase: [0, 0, 1],
  /** Weights of grades C, B, A and S at each stage of the family's gauge. */
  gradeWeights: [
    [70, 25, 5, 0],
    [45, 35, 17, 3],
    [20, 35, 33, 12],
    [5, 25, 45, 25],
    [0, 15, 45, 40],
  ],
} as const;

export const ASSETS = {
  transmutedTokens: 2,
  transmutedRelief: 5,
  quarantineCouncils: 2,
  lines: 3,
  firingsPerWeek: 2,
} as const;

export const DEBT = { floor: -5, warningAt: 3 } as const;

export const FAVOUR = {
  friendly: 20,
  ally: 60,
  perDisposition: 10,
  mostFromDispositions: 60,
  base: 5,
  perRisk: -0.8,
} as const;

export const COUNCIL = {
  votesToImpeach: 9,
  quietRelief: 5,
  doomClock: 6,
  finalApprovals: 14,
} as const;

export const INTERVENTIONS = {
  bribe: { token: 'budget', cost: 3, repeat: 1, gauge: 'risk', rise: 8 },
  audit: { token: 'personnel', cost: 2, repeat: 1, gauge: 'resistance', rise: 8 },
  defer: { token: 'intel', cost: 4, repeat: 0, gauge: 'entropy', rise: 10 },
} as const;
export type Intervention = keyof typeof INTERVENTIONS;
