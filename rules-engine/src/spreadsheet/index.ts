export { readSheet } from './read.ts';
export type { SheetProblem, SheetRow } from './read.ts';
export { writeSheet } from './write.ts';
