import type { Moment } from '../food-chain/index.ts';

export const NOTICE_KINDS = [
  'game-lost',
  'room-lost',
  'removed',
  'seat-moved',
  'claim-declined',
  'claim-unanswered',
  'claim-unjudged',
] as const;

/** Something that happened to a player's place without their asking. The site shows the latest, on any page. */
export interface Notice {
  readonly kind: (typeof NOTICE_KINDS)[number];
  readonly at: Moment;
  /** The room that it concerns. */
  readonly code: string | null;
  /** The member whose place it concerns. */
  readonly name: string | null;
}
