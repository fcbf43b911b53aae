export { playScenario, type ScenarioResult, type ScenarioRound } from './play-scenario.ts';
export { readScenario, type Scenario } from './read-scenario.ts';
