import { startDaily, submitDaily } from './attempts.ts';
import { getDailyBoard } from './board.ts';
import { syncSave } from './sync.ts';

export const SOLO_HANDLERS = [syncSave, startDaily, submitDaily, getDailyBoard];
