export * from './common.ts';
export * from './games.ts';
export * from './lobby.ts';
export * from './packed-view.ts';
export * from './players.ts';
export * from './reports.ts';
export * from './results.ts';
export * from './rulesets.ts';
