import rolesCsv from '../../../content/food-chain/roles.js';
import { defaultRoles } from './role-sheet.ts';

/** The default roles, and the ruleset that they make with the default settings. */
export const RULEBOOK = /* @__PURE__ */ defaultRoles(rolesCsv);
