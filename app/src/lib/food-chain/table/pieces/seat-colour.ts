import type { Seat } from '@food-chain/rules-engine/food-chain';

const GOLDEN_ANGLE = 137.5;

/** Neighbouring seats get far-apart hues at any size of table. */
export function seatHue(seat: Seat): number {
  return (seat * GOLDEN_ANGLE) % 360;
}

export function seatColour(seat: Seat): string {
  return `hsl(${seatHue(seat)} 80% 78%)`;
}
