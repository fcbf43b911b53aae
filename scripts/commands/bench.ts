import { useTestEmulators } from '../testing/emulators.ts';
import { main, run } from './processes.ts';

const args = process.argv.slice(2);

main(async () => {
  const env = args.includes('--help') ? process.env : await useTestEmulators();
  const csvHook = import.meta.resolve('../build/csv-hook.ts');
  return (await run(['--import', csvHook, 'emulator-tests/bench/main.ts', ...args], { env })) ? 0 : 1;
});
