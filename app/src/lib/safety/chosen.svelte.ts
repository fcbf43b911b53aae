import type { MemberId } from '@food-chain/rules-engine/lobby';

/** Whose sheet is open in a room. It outlives the member's leaving, as a half-written report must. */
export const chosen: { current: { member: MemberId; name: string; isReporting: boolean } | null } = $state({
  current: null,
});
