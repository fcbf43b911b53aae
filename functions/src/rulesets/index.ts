export { currentRuleset, ensureRuleset, type CurrentRuleset } from './current.ts';
