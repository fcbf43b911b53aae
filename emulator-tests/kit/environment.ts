// Imported before any SDK starts, so that nothing a test does can reach a real project or `npm start`.
import { emulatorVariables, TEST_PORTS } from '../../scripts/emulators/addresses.ts';

Object.assign(process.env, emulatorVariables(TEST_PORTS));
