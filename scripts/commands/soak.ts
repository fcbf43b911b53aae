import { TOOLS } from '../setup/tools.ts';
import { useTestEmulators } from '../testing/emulators.ts';
import { main, run } from './processes.ts';

main(async () => {
  const env = { SOAK_GAMES: '200', ...(await useTestEmulators()) };
  const tests = ['--config', 'emulator-tests/vitest.config.ts', 'functions/faults.test.ts'];
  return (await run([TOOLS.vitest, 'run', ...tests, ...process.argv.slice(2)], { env })) ? 0 : 1;
});
