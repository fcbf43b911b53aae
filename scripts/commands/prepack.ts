// `npm pack -w rules-engine` runs this first.
import { buildEngine } from '../build/engine.ts';
import { main } from './processes.ts';

main(async () => {
  await buildEngine();
  return 0;
});
