import { addSite } from '../emulators/project.ts';
import { findChromium } from '../setup/chromium.ts';
import { TEST_PROJECT, useTestEmulators } from '../testing/emulators.ts';
import { main, run } from './processes.ts';

const args = process.argv.slice(2);

async function prepare(): Promise<NodeJS.ProcessEnv> {
  findChromium();
  await addSite(TEST_PROJECT);
  return useTestEmulators();
}

main(async () => {
  const env = args.includes('--help') ? process.env : await prepare();
  return (await run(['emulator-tests/bench/main.ts', ...args], { env })) ? 0 : 1;
});
