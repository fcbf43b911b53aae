import type { PaceChoice } from '@food-chain/rules-engine/lobby';
import { m } from '#lib/paraglide/messages.js';

export const PACE_NAMES: Record<PaceChoice['pace'], () => string> = {
  quick: m.night_pace_quick,
  rulebook: m.lobby_pace_rulebook,
  relaxed: m.lobby_pace_relaxed,
  custom: m.night_pace_custom,
};
