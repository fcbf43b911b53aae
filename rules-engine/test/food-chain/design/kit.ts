import { checkDesign, DEFAULT_SETTINGS, RULEBOOK as DEFAULTS } from '../../../src/food-chain/design/index.ts';

export { default as ROLES_CSV } from '../../../content/food-chain/roles.js';
export const { roles: ROLES, ruleset: RULEBOOK } = DEFAULTS;

/** Checks the default design with some fields changed. A new role starts as a copy of the template. */
export function edited({ settings = {}, ...edits }) {
  const roles = { ...ROLES };
  for (const [id, fields] of Object.entries(edits))
    roles[id] = { ...(ROLES[id] ?? ROLES.template), ...fields };
  return checkDesign({ roles, settings: { ...DEFAULT_SETTINGS, ...settings } });
}
