import { Command } from 'commander';
import { buildEngine } from '../build/engine.ts';
import { buildRelease } from '../deploy/release.ts';
import { DEFAULT_SETTINGS } from '../deploy/settings.ts';
import { main } from './processes.ts';

new Command('npm run build')
  .description('Builds app/build, functions/dist and rules-engine/dist for production.')
  .parse();

main(async () => {
  await Promise.all([buildRelease(DEFAULT_SETTINGS), buildEngine()]);
  return 0;
});
