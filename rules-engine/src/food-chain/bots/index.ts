export { possibleRoles } from './think/facts.ts';
export { simulate, type Balance, type DeathRates, type SimulationRequest } from './simulate.ts';
export { ENGINE_VERSION } from './engine-version.ts';
export { readPhraseSheet } from './words/phrase-sheet.ts';
