import { fail, ok, type Result } from '../../core/index.ts';
import { RULESET_VERSION, type Ruleset } from '../model/ruleset.ts';
import { checkRoles, type TypedRoles } from './check-roles.ts';
import { checkSettings } from './check-settings.ts';
import { problemsOf, type TypedFields } from './fields.ts';
import type { DesignProblem } from './problem.ts';

/** The role documents and the settings document, as designers typed them. */
export interface BaseDesign {
  readonly roles: TypedRoles;
  readonly settings: TypedFields;
}

/** Cast documents by id. */
export type TypedCasts = Readonly<Record<string, TypedFields>>;

export interface Design extends BaseDesign {
  readonly casts: TypedCasts;
}

/** The only way from a design to a ruleset: whatever passes can be played to its end. */
export function checkDesign(design: BaseDesign): Result<Ruleset, DesignProblem[]> {
  const roles = checkRoles(design.roles);
  const settings = checkSettings(design.settings, roles.ok ? roles.value : []);
  if (!roles.ok || !settings.ok) return fail([...problemsOf(roles), ...problemsOf(settings)]);
  return ok({ version: RULESET_VERSION, roles: roles.value, settings: settings.value });
}
