export * from './icons.ts';
export * from './ruleset.ts';
