import type { Moment } from '../food-chain/index.ts';

/** A silence stops a player's chat and whispers. A ban also stops their play. The player may read all of this. */
export interface Sanction {
  readonly id: string;
  readonly kind: 'silence' | 'ban';
  /** Empty for a ban that was made in the console. */
  readonly reason: string;
  /** Null is for good. */
  readonly until: Moment | null;
}

/** When a player may next talk, and next play: plain numbers, for the security rules to compare with the time. */
export interface Restraint {
  readonly silencedUntil: Moment;
  readonly bannedUntil: Moment;
}

const endOf = ({ until }: Sanction): Moment => until ?? Number.MAX_SAFE_INTEGER;

export function stillInForce(sanctions: readonly Sanction[], now: Moment): Sanction[] {
  return sanctions.filter((each) => now < endOf(each));
}

/** The one that matters now: a ban before a silence, and then the one that lasts longest. */
export function sanctionAt(sanctions: readonly Sanction[], now: Moment): Sanction | null {
  const inForce = stillInForce(sanctions, now).sort((a, b) => endOf(b) - endOf(a));
  return inForce.find(({ kind }) => kind === 'ban') ?? inForce[0] ?? null;
}

export function restraintOf(sanctions: readonly Sanction[]): Restraint {
  return {
    silencedUntil: Math.max(0, ...sanctions.map(endOf)),
    bannedUntil: Math.max(0, ...sanctions.filter(({ kind }) => kind === 'ban').map(endOf)),
  };
}
