import { Command } from 'commander';
import { packEngine } from '../build/engine.ts';
import { main } from './processes.ts';

new Command('npm run pack')
  .description('Compiles the rules engine and packs it for use in another project.')
  .parse();

main(async () => {
  console.log(await packEngine(process.cwd()));
  return 0;
});
