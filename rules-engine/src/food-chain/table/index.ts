export { findNextWake, playUntil, receive, setAway, skippingFaults } from './play.ts';
export { tableSchema } from '../stored/table-schema.ts';
export { upgradeTableV1 } from '../stored/upgrade-table.ts';
export { openTable, type Input, type Table } from './table.ts';
export { hearLine } from './hear-line.ts';
export { messagesBetween, type Message } from './messages.ts';
export { Rehearsal } from './rehearsal.ts';
export { takeOrder } from './hosted.ts';
