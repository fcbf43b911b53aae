import type { Ability } from './ability.ts';
import { alliance } from './alliance.ts';
import { disguise } from './disguise.ts';
import { prediction } from './prediction.ts';
import { roundPeek } from './round-peek.ts';
import { scavenge } from './scavenge.ts';
import { shell } from './shell.ts';
import { stray } from './stray.ts';
import { venom } from './venom.ts';
import { wager } from './wager.ts';

/** In the order in which their hooks run: the first defence that holds decides an attack. */
export const ABILITIES: readonly Ability[] = [
  venom,
  disguise,
  prediction,
  alliance,
  shell,
  roundPeek,
  stray,
  scavenge,
  wager,
];
