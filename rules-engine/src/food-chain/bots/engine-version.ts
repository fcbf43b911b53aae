/**
 * Raise this whenever a change to the rules or the bots alters what a simulation gives. Stored balance figures are
 * keyed by it as well as by the ruleset's hash, so those of an older engine are measured again.
 */
export const ENGINE_VERSION = 5;
