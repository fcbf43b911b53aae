export { catchUp, receive, wakeAt } from './advance.ts';
export { CLOSING_MARGIN_MS } from './schedule.ts';
export { openTable, replayInputs, type Input, type Table } from './table.ts';
export { hearLine } from './hear-line.ts';
export { messagesBetween, type Message } from './messages.ts';
