export { playScenario, type ScenarioResult, type ScenarioRound } from './play-scenario.ts';
export { readScenario } from './read-scenario.ts';
export type { Scenario } from './scenario.ts';
