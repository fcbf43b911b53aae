import type { HouseRules, Pace, Settings } from '../food-chain/index.ts';
import { DEFAULT_TIMERS, holdsBlame, paceChanges, type PaceChoice } from './pace.ts';

export const RULE_CHOICES = ['rulebook', 'television'] as const;

export interface RoomOptions extends PaceChoice {
  /** Null for the cast that fits the head count. */
  readonly cast: string | null;
  readonly rules: (typeof RULE_CHOICES)[number];
  readonly showNames: boolean;
  readonly predatorsToPeople: boolean;
  readonly openMap: boolean;
}

export const DEFAULT_OPTIONS: RoomOptions = {
  cast: null,
  pace: 'rulebook',
  timers: DEFAULT_TIMERS,
  rules: 'rulebook',
  showNames: false,
  predatorsToPeople: false,
  openMap: false,
};

export const TELEVISION = { allianceRule: 'survivors', attacksPerRound: 12, hungerRule: 'total' } as const;

/** What a room or a practice game changes in its cast's ruleset. "Rulebook" changes nothing. */
export function roomSettings(options: RoomOptions, published: Pace): Partial<Settings> {
  return { ...paceChanges(options, published), ...(options.rules === 'television' && TELEVISION) };
}

/** For a room or a practice game. The public queue has no house rules. */
export function houseRules(options: RoomOptions, people: number, seats: number): HouseRules {
  return {
    predatorsToPeople: options.predatorsToPeople && people < seats,
    openMap: options.openMap || people === 1,
    holdsBlame: holdsBlame(options),
  };
}
