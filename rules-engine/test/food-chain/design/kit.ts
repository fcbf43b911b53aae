import { readFileSync } from 'node:fs';
import { checkDesign, DEFAULT_SETTINGS, defaultRoles } from '../../../src/food-chain/design/index.ts';

export const ROLES_CSV = readFileSync(
  new URL('../../../content/food-chain/roles.csv', import.meta.url),
  'utf8',
);
export const { roles: ROLES, ruleset: RULEBOOK } = defaultRoles(ROLES_CSV);

/** Checks the default design with some fields changed. A new role starts as a copy of the template. */
export function edited({ settings = {}, ...edits }) {
  const roles = { ...ROLES };
  for (const [id, fields] of Object.entries(edits))
    roles[id] = { ...(ROLES[id] ?? ROLES.template), ...fields };
  return checkDesign({ roles, settings: { ...DEFAULT_SETTINGS, ...settings } });
}
