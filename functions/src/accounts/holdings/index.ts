import { blocks, reports, sanctions } from '../../moderation/holdings.ts';
import type { Holding } from '../holding.ts';
import { dailyAttempts } from './daily-attempts.ts';
import { gameChat } from './game-chat.ts';
import { career } from './career.ts';
import { history } from './history.ts';
import { lobby } from './lobby.ts';
import { profile } from './profile.ts';
import { rooms } from './rooms.ts';
import { signIn } from './sign-in.ts';
import { soloSaves } from './solo-saves.ts';
import { staff } from './staff.ts';

/** All that a player owns, in the order in which it is merged and erased. Each key is a section of their download. */
export const HOLDINGS: Readonly<Record<string, Holding>> = {
  // First, so that no new token is issued while the rest is under way.
  signIn,
  sanctions,
  profile,
  soloSaves,
  dailyAttempts,
  reports,
  blocks,
  // Before the record, which names the player's room.
  rooms,
  lobby,
  // Before the history, by which it finds the games.
  gameChat,
  staff,
  history,
  career,
};
