export { readSheet } from './read.ts';
export type { SheetColumns, SheetProblem, SheetRow } from './read.ts';
export { writeSheet } from './write.ts';
