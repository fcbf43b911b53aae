export * from './common.ts';
export * from './games.ts';
export * from './players.ts';
export * from './results.ts';
export * from './rulesets.ts';
