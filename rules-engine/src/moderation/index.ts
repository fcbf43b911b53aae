// The word lists are large, so a page loads this module with `import()`, after its first paint.
export { abuseCheck, isAbusiveName, type AbuseCheck, type GameWords } from './abuse.ts';
