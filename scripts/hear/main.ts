import { Command } from 'commander';
import rolesCsv from '@food-chain/rules-engine/content/food-chain/roles.js';
import { hear, type Signal } from '@food-chain/rules-engine/food-chain';
import { defaultRuleset } from '@food-chain/rules-engine/food-chain/design';
import { readLines } from '../files/chat-file.ts';
import { runProgram } from '../terminal/program.ts';

const { roles } = defaultRuleset(rolesCsv);
// Nicknames are dealt anew in each game, so here a player has only a number.
const table = {
  roles,
  players: roles.map((_, index) => ({ seat: index + 1, nickname: { ko: '', en: '' } })),
};

function describe(signals: readonly Signal[]): string {
  return signals.map((signal) => Object.values(signal).join(' ')).join(', ') || '-';
}

async function hearFile(file: string, { json }: { json?: true }): Promise<void> {
  const lines = await readLines(file);
  const signals = lines.map((line) => hear(line, table));
  if (json) console.log(JSON.stringify({ signals }));
  else
    for (const [index, line] of lines.entries()) console.log(`${line}  →  ${describe(signals[index] ?? [])}`);
}

await runProgram(
  new Command('npm run -s hear --')
    .description(
      "Reads lines of chat as the game does, for the rulebook's cast. docs/talk.md lists the signals.",
    )
    .argument('<FILE>', 'a text file with one line of chat on each line')
    .option('--json', 'print one JSON object, with a list of signals for each line')
    .showHelpAfterError('Add --help to see the usage.')
    .action(hearFile),
);
