import { stripVTControlCharacters } from 'node:util';

// Each request, sweep and save.
const ROUTINE =
  /(Beginning execution of|Finished) "|hosting: 127\.0\.0\.1|emulators: .*export|Env variable override/i;
const TROUBLE = /^(⚠|!|Error)|"severity":"(WARNING|ERROR)"/;
// The Auth emulator sends no e-mail, and prints the link instead.
const EMAIL_LINK = /To sign in as .+, follow this link/;

export function showAllButRoutine(line: string): void {
  if (!ROUTINE.test(stripVTControlCharacters(line))) console.error(line);
}

export function showTrouble(line: string): void {
  const text = stripVTControlCharacters(line);
  if (TROUBLE.test(text) || EMAIL_LINK.test(text)) showAllButRoutine(line);
}
