import type { Side } from '@food-chain/rules-engine/project-ss';

/** Pixels from where the card was picked up, or pixels a millisecond. */
export interface Pull {
  readonly x: number;
  readonly y: number;
}

const LEAN_AT = 16;
const SIGN_AT = 96;
/** How long a choice that ends the run must show its warning before letting go signs it. */
export const WARNING_MS = 600;
const FLICK = { distance: 44, speed: 0.8 };

function along(side: Side, { x, y }: Pull): number {
  return { left: -x, right: x, up: -y }[side];
}

/** The way that a pull mostly goes, if the card has a choice on that side. */
export function leaningTo(pull: Pull, sides: readonly Side[]): Side | null {
  const length = Math.max(Math.abs(pull.x), Math.abs(pull.y));
  return (length >= LEAN_AT && sides.find((side) => along(side, pull) === length)) || null;
}

export function progress(side: Side, pull: Pull): number {
  return Math.min(1, along(side, pull) / SIGN_AT);
}

/** Letting go signs if the card is far enough out, or is being thrown there. Otherwise it returns. */
export function signs(side: Side, pull: Pull, velocity: Pull): boolean {
  const thrown = along(side, pull) >= FLICK.distance && along(side, velocity) >= FLICK.speed;
  const pulledBack = along(side, velocity) <= -FLICK.speed;
  return thrown || (progress(side, pull) === 1 && !pulledBack);
}
