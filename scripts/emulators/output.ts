import { stripVTControlCharacters } from 'node:util';

// Each request, sweep and save.
const ROUTINE =
  /(Beginning execution of|Finished) "|hosting: 127\.0\.0\.1|emulators: .*export|Env variable override/i;
const TROUBLE = /^(⚠|!|Error)|"severity":"(WARNING|ERROR)"/;

export function showAllButRoutine(line: string): void {
  if (!ROUTINE.test(stripVTControlCharacters(line))) console.error(line);
}

export function showTrouble(line: string): void {
  if (TROUBLE.test(stripVTControlCharacters(line))) showAllButRoutine(line);
}
