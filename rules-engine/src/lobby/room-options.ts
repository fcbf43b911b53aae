import type { Settings } from '../food-chain/index.ts';

export const PACES = ['rulebook', 'relaxed'] as const;
export const RULE_CHOICES = ['rulebook', 'television'] as const;

export interface RoomOptions {
  readonly pace: (typeof PACES)[number];
  readonly rules: (typeof RULE_CHOICES)[number];
  readonly showNames: boolean;
}

export const DEFAULT_OPTIONS: RoomOptions = { pace: 'rulebook', rules: 'rulebook', showNames: false };

const RELAXED = { meetingSeconds: 180, moveSeconds: 20, roundSeconds: 120, blameSeconds: 60 } as const;
const TELEVISION = { allianceRule: 'survivors', attacksPerRound: 12, hungerRule: 'total' } as const;

/** What a room changes in the live ruleset. "Rulebook" changes nothing. */
export function roomSettings({ pace, rules }: Pick<RoomOptions, 'pace' | 'rules'>): Partial<Settings> {
  return { ...(pace === 'relaxed' && RELAXED), ...(rules === 'television' && TELEVISION) };
}
