import { stripVTControlCharacters } from 'node:util';

/** Prints warnings and errors. */
export function showTrouble(line: string): void {
  if (/^(⚠|!|Error)|"severity":"(WARNING|ERROR)"/.test(stripVTControlCharacters(line))) console.error(line);
}

/** Prints all but the line for each request. */
export function showAllButRequests(line: string): void {
  const routine = /(Beginning execution of|Finished) "|hosting: 127\.0\.0\.1/;
  if (!routine.test(stripVTControlCharacters(line))) console.error(line);
}
