import type { Difficulty } from '../model/difficulty.ts';

export interface Skill {
  /** The share of its moves and attacks that it makes without thinking. */
  readonly lapses: number;
  /** The chance that it ends a round by attacking just anyone. */
  readonly rashness: number;
  /** How much weight it gives to what strangers say of themselves, against the usual. */
  readonly credulity: number;
  /** The share of an attack's worth that a plea takes off. */
  readonly mercy: number;
  /** The share of an attack's worth that it takes off when the target claims an animal that would kill it. */
  readonly dread: number;
  /** What it is worth not to attack a player that it has promised to spare. 1 is the whole game. */
  readonly loyalty: number;
  /** Whether it holds lies and broken promises against a player. */
  readonly remembers: boolean;
  /** The chance that it tells the truth about itself where a lie would serve it better. */
  readonly candour: number;
  /** Whether it knows the tricks: it reads what others give away, and bluffs and begs before it is in danger. */
  readonly isSly: boolean;
  /** Whether it plays the rest of the game out in its head before it moves or hunts. */
  readonly foresees: boolean;
}

// prettier-ignore
export const SKILLS: Record<Difficulty, Skill> = {
  easy: { lapses: 0.7, rashness: 0.5, credulity: 3, mercy: 0.7, dread: 0.95, loyalty: 1, remembers: false, candour: 0.7, isSly: false, foresees: false },
  normal: { lapses: 0, rashness: 0, credulity: 1, mercy: 0.25, dread: 0.6, loyalty: 0.35, remembers: true, candour: 0, isSly: false, foresees: false },
  hard: { lapses: 0, rashness: 0, credulity: 0.4, mercy: 0, dread: 0.15, loyalty: 0.1, remembers: true, candour: 0, isSly: true, foresees: true },
};
