import { readFileSync } from 'node:fs';
import { CONTENT } from './sheets.ts';

export const REPLAYS_FILE = new URL('fixtures/replays.json', import.meta.url);

/** By ruleset and ending: a seed, and the moves with a space between them. */
export const storedReplays = () => JSON.parse(readFileSync(REPLAYS_FILE, 'utf8'));

export const moveName = (command) =>
  command.type === 'swipe' ? command.side : Object.values(command).join('/');

/** The run after the moves, or undefined if one of them is not legal. */
export function replay(ruleset, { seed, moves }) {
  const content = CONTENT[ruleset.name];
  let run = ruleset.start(content, seed, {}).value;
  for (const move of moves.split(' ')) {
    const command = ruleset.view(content, run).legal.find((legal) => moveName(legal) === move);
    if (!command) return undefined;
    run = ruleset.apply(content, run, command).value.run;
  }
  return run;
}
