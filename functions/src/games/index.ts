// The game handlers, bound to this project's database and task queue.
import { db } from '../platform.ts';
import { gameAdvancer } from './advance.ts';
import * as overdue from './overdue.ts';
import * as seating from './seating.ts';
import * as storage from './stored-game.ts';
import { enqueueTimer } from './task-queue.ts';

export type { NewGame } from './seating.ts';
export { seatHolders, type LoadedGame } from './stored-game.ts';

export const advanceGame = gameAdvancer(db, enqueueTimer);
export const addGame = seating.addGame.bind(null, db);
export const transferSeat = seating.transferSeat.bind(null, db);
export const loadGame = storage.loadGame.bind(null, db);
export const wakeOverdueGames = overdue.wakeOverdueGames.bind(null, db, advanceGame);
