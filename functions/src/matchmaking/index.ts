import { advanceGame } from '../games/index.ts';
import { db } from '../platform.ts';
import { createMatchmaker } from './matchmaker.ts';

export const matchmaker = createMatchmaker({ db, advanceGame });
