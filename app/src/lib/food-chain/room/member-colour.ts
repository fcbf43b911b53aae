import type { MemberId } from '@food-chain/rules-engine/lobby';

const GOLDEN_ANGLE = 137.5;

export function memberColour(id: MemberId): string {
  return `hsl(${(id * GOLDEN_ANGLE + 265) % 360} 65% 76%)`;
}
