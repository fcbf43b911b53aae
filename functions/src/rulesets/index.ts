export { currentRuleset, ensureRuleset, loadRuleset, type CurrentRuleset } from './current.ts';
