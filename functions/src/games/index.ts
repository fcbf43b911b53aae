// The game handlers, bound to this project's database and task queue.
import { db } from '../platform.ts';
import { gameAdvancer } from './advance.ts';
import { enqueueTimer } from './task-queue.ts';

export const advanceGame = gameAdvancer(db, enqueueTimer);
