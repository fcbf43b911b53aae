import type { Holding } from '../holding.ts';
import { history } from './history.ts';
import { profile } from './profile.ts';

/** All that a player owns, in the order in which it is merged and erased. Each key is a section of their download. */
export const HOLDINGS: Readonly<Record<string, Holding>> = {
  profile,
  history,
};
