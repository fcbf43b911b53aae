export { possibleRoles } from './facts.ts';
export { simulate, type Balance, type DeathRates, type SimulationRequest } from './simulate.ts';
