export { readSheet } from './read.ts';
export type { SheetColumns, SheetProblem, SheetRow } from './read.ts';
export { cellsOf, writeSheet } from './write.ts';
