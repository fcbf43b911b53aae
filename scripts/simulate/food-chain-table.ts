import { RULEBOOK_CAST, type Ruleset } from '@food-chain/rules-engine/food-chain';
import {
  checkCast,
  checkDesign,
  SHIPPED_DESIGN,
  withCastFields,
  type Design,
} from '@food-chain/rules-engine/food-chain/design';
import { readPairs, unlessRefused } from '../roles/pairs.ts';
import { readCastsFile, readRolesFile } from '../roles/roles-file.ts';
import { UserError } from '../setup/user-error.js';

/** The options that say what to simulate. */
export interface TableOptions {
  readonly cast?: string;
  readonly roles?: string;
  readonly casts?: string;
  readonly set?: readonly string[];
}

export async function loadRuleset({
  cast = RULEBOOK_CAST,
  set = [],
  ...files
}: TableOptions): Promise<Ruleset> {
  const { roles } = files.roles === undefined ? SHIPPED_DESIGN : await readRolesFile(files.roles);
  const base = { ...SHIPPED_DESIGN, roles };
  const design =
    files.casts === undefined ? base : { ...base, casts: await readCastsFile(files.casts, base) };
  if (Object.hasOwn(design.casts, cast)) {
    return unlessRefused(checkCast(unlessRefused(withCastFields(design, cast, readPairs(set))), cast))
      .ruleset;
  }
  const ids = Object.keys(design.casts);
  if (cast !== RULEBOOK_CAST)
    throw new UserError(`There is no cast ${cast}. Choose from: ${[RULEBOOK_CAST, ...ids].join(', ')}.`);
  if (files.casts !== undefined)
    throw new UserError(`Say which cast of ${files.casts} to play, with --cast: ${ids.join(', ')}.`);
  return unlessRefused(checkDesign(Object.entries(readPairs(set)).reduce(withChange, design)));
}

/** Changes are checked together afterwards, as one may be playable only with another. */
function withChange(design: Design, [key, value]: [string, unknown]): Design {
  const [, id, field] = /^(.+)\.([^.]+)$/.exec(key) ?? [];
  if (id === undefined || field === undefined)
    return { ...design, settings: { ...design.settings, [key]: value } };
  if (!Object.hasOwn(design.roles, id))
    throw new UserError(`There is no role ${id}. Choose from: ${Object.keys(design.roles).join(', ')}.`);
  return { ...design, roles: { ...design.roles, [id]: { ...design.roles[id], [field]: value } } };
}
