import rolesCsv from '@food-chain/rules-engine/content/food-chain/roles.js';
import { defaultRoles } from '@food-chain/rules-engine/food-chain/design';

export const DEFAULTS = defaultRoles(rolesCsv);
