export { possibleRoles } from './think/facts.ts';
export { simulate, Simulation, type Balance, type DeathRates, type SimulationRequest } from './simulate.ts';
export { tune, type Proposal, type TuningRequest } from './tune/tune.ts';
export { ENGINE_VERSION } from './engine-version.ts';
export { readPhraseSheet } from './words/phrase-sheet.ts';
