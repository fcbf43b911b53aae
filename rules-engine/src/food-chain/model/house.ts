/** What a room or a practice game adds to its ruleset. The whole table is told. */
export interface HouseRules {
  /** The predators were dealt to people before bots. */
  readonly predatorsToPeople: boolean;
  /** The dead see every animal, and where it is. */
  readonly openMap: boolean;
  /** Blame time is long, and the host is expected to end it. */
  readonly holdsBlame: boolean;
}

export const NO_HOUSE_RULES: HouseRules = { predatorsToPeople: false, openMap: false, holdsBlame: false };

export const HOST_ORDERS = ['pause', 'resume', 'abort', 'move-on'] as const;

/** What a room's host can do to its running game. `move-on` ends blame time. */
export type HostOrder = (typeof HOST_ORDERS)[number];
