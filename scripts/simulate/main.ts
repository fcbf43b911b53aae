import { Command } from 'commander';
import { withProgressBar } from '../terminal/progress.ts';
import { countUpTo, runProgram } from '../terminal/program.ts';
import { colosseum } from './colosseum.ts';
import { foodChain } from './food-chain.ts';
import { directorate, mysteries } from './project-ss.ts';
import { rating } from './rating.ts';
import type { Simulation } from './simulation.ts';

const SIMULATIONS: readonly Simulation[] = [foodChain, rating, colosseum, directorate, mysteries];

const program = new Command('npm run -s simulate --')
  .description('Plays many games with bots, and reports the balance.')
  .showHelpAfterError('Add --help to see the usage.');

for (const simulation of SIMULATIONS) {
  const command = program
    .command(simulation.name)
    .description(simulation.description)
    .option('--games <N>', 'how many games to play', countUpTo(10_000_000), simulation.defaultGames)
    .option('--seed <S>', 'any text; the same seed gives the same report', '1')
    .option('--json', 'print the report as JSON');
  for (const option of simulation.options ?? []) command.addOption(option);

  command.action(async ({ games, seed, json, ...options }: { games: number; seed: string; json?: true }) => {
    const report = await withProgressBar(simulation.name, (onProgress) =>
      simulation.run({ games, seed, options, onProgress }),
    );
    console.log(json ? JSON.stringify(report.json) : report.text);
  });
}

await runProgram(program);
