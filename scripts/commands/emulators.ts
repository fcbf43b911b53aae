import { Command } from 'commander';
import { origin, TEST_PORTS } from '../emulators/addresses.ts';
import { addSite } from '../emulators/project.ts';
import { keepTestEmulators, TEST_PROJECT } from '../testing/emulators.ts';
import { main } from './processes.ts';

const { site } = new Command('npm run emulators --')
  .description('Keeps the tests’ emulators up, reloading functions and rules as they change.')
  .option('--site', 'also build the site and serve it')
  .parse()
  .opts<{ site?: boolean }>();

main(async () => {
  const [suite] = await Promise.all([keepTestEmulators(), site && addSite(TEST_PROJECT)]);
  console.log(
    `The test emulators are ready${site ? ` at ${origin(TEST_PORTS.hosting)}` : ''}. Ctrl-C stops them.`,
  );
  return suite.crashed;
});
