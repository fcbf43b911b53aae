export { readSheet } from './read.ts';
export type { SheetProblem } from './read.ts';
export { writeSheet } from './write.ts';
