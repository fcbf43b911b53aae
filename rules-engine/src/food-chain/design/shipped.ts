import castsCsv from '../../../content/food-chain/casts.js';
import { RULEBOOK_CAST } from '../model/cast.ts';
import type { Ruleset } from '../model/ruleset.ts';
import { CAST_SHEET } from './cast-sheet.ts';
import { checkCast } from './check-cast.ts';
import type { Design } from './check-design.ts';
import { DEFAULT_SETTINGS } from './check-settings.ts';
import { readDocumentSheet, requireSheet } from './document-sheet.ts';
import { describeProblem } from './problem.ts';
import { RULEBOOK } from './rulebook.ts';

function readShipped(): Design {
  const { documents } = requireSheet('casts.csv', readDocumentSheet(castsCsv, CAST_SHEET));
  return { roles: RULEBOOK.roles, settings: DEFAULT_SETTINGS, casts: documents };
}

/** The roles, settings and casts that a new project starts with. */
export const SHIPPED_DESIGN: Design = /* @__PURE__ */ readShipped();

/** Throws if no such cast ships, or if it has a mistake. */
export function shippedRuleset(id: string): Ruleset {
  if (id === RULEBOOK_CAST) return RULEBOOK.ruleset;
  const cast = checkCast(SHIPPED_DESIGN, id);
  if (cast.ok) return cast.value.ruleset;
  throw new Error(cast.error.map((problem) => describeProblem(problem).en).join('\n'));
}
