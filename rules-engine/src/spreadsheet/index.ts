export { decodeText } from './decode.ts';
export { MAX_SHEET_BYTES, SHEET_TOO_LARGE, readSheet } from './read.ts';
export type { Sheet, SheetColumns, SheetProblem, SheetRow } from './read.ts';
export { writeSheet } from './write.ts';
