export { catchUp, receive } from './advance.ts';
export { CLOSING_MARGIN_MS, wakeAt } from './schedule.ts';
export { openTable, replayInputs, type Input, type Table } from './table.ts';
