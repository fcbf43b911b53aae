export { checkDesign, type Design } from './check-design.ts';
export type { TypedRoles } from './check-roles.ts';
export { DEFAULT_SETTINGS, fieldsOfSettings, readControls, type Controls } from './check-settings.ts';
export { editsBetween, type DocumentEdit } from './difference.ts';
export type { TypedFields } from './fields.ts';
export { hashRuleset } from './hash.ts';
export { describeProblem, type DesignProblem } from './problem.ts';
export { reviewDesign, type Publication, type Published, type RulesetStatus } from './publish.ts';
export { designOf, withFields, withRoles, withRuleset } from './revise.ts';
export { RULEBOOK } from './rulebook.ts';
export { fieldsOfRole, tidyRole } from './role-fields.ts';
export { checkRoleSheet, defaultRuleset, writeRoleSheet, type CheckedSheet } from './role-sheet.ts';
export {
  atRulebookPace,
  changeBetween,
  intervalOf,
  type Change,
  type Interval,
  type Rate,
} from './balance.ts';
