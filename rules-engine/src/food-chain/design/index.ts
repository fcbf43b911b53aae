export { checkDesign, type BaseDesign, type Design, type TypedCasts } from './check-design.ts';
export { DEFAULT_SETTINGS, SETTINGS_READERS, type Controls } from './check-settings.ts';
export { editsBetween, type DocumentEdit } from './difference.ts';
export type { TypedFields } from './fields.ts';
export { hashRuleset } from './hash.ts';
export { describeProblem, type DesignProblem } from './problem.ts';
export { reviewDesign, type Published, type RulesetStatus } from './publish.ts';
export { designOf, withCasts, withFields, withRoles, withRuleset } from './revise.ts';
export { RULEBOOK } from './rulebook.ts';
export { checkRoleSheet, defaultRuleset, writeRoleSheet, type CheckedSheet } from './role-sheet.ts';
export { atRulebookPace, changeBetween, intervalOf, type Change, type Rate } from './balance.ts';
export { BAND, missesOf, type Miss } from './band.ts';
export {
  changeableFields,
  changesToReach,
  writeChange,
  writeChanges,
  type CastChange,
} from './cast-changes.ts';
export { checkCastSheet, holdsCasts, writeCastSheet } from './cast-sheet.ts';
export { CAST_READERS, checkCast, enabledCasts, isCastId, readLineup } from './check-cast.ts';
export type { CastStatus, Publication } from './publish-casts.ts';
export { withCastFields, withCastRuleset } from './revise-cast.ts';
export { ROLE_READERS } from './role-fields.ts';
export { SHIPPED_DESIGN, shippedRuleset } from './shipped.ts';
export { warningsAbout } from './warnings.ts';
export { BAD_ID, isDisabled, isRoleId } from './check-roles.ts';
export * from './draft/index.ts';
