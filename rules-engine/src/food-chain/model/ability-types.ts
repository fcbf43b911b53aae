// Each ability's file adds its own members to these interfaces with `declare module`. So roles, views and replays
// are fully typed, and the model still names no ability.
/* eslint-disable @typescript-eslint/no-empty-object-type */

/** The fields of a role that give it an ability. */
export interface Traits {}

/** What each ability remembers, by its id: `never` if it remembers nothing. */
export interface MemoryOf {}

/** The keys are the ways to die. */
export interface DeathCauses {
  eaten: true;
  backfire: true;
  starved: true;
}

/** What each kind of win condition takes beside its name. */
export interface WinArguments {
  survives: unknown;
  'role-dead': { readonly role: string };
  'role-wins': { readonly role: string };
  deaths: { readonly count: number };
}

export type AbilityId = keyof MemoryOf;

/** The memories of a player's abilities, or of the table's. */
export type Memories = Readonly<Partial<MemoryOf>>;

export type DeathCause = keyof DeathCauses;
