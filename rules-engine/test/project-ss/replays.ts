import { readFileSync } from 'node:fs';
import { CONTENT } from './sheets.ts';

export const REPLAYS_FILE = new URL('fixtures/replays.json', import.meta.url);

/** By ruleset and ending: a seed, and the moves with a space between them. */
export const storedReplays = () => JSON.parse(readFileSync(REPLAYS_FILE, 'utf8'));

export const moveName = (command) =>
  command.type === 'swipe' ? command.side : Object.values(command).join('/');

/** The run after the moves, or undefined if one of them is not legal. */
export function replay(ruleset, { seed, moves }) {
  let run = ruleset.start(CONTENT[ruleset.name], seed);
  for (const move of moves.split(' ')) {
    const command = ruleset.view(run).legal.find((legal) => moveName(legal) === move);
    if (!command) return undefined;
    run = ruleset.apply(run, command).value.state;
  }
  return run;
}
