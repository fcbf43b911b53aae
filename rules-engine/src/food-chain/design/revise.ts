import { fail, ok, type Result } from '../../core/index.ts';
import type { Ruleset } from '../model/ruleset.ts';
import { checkDesign, type Design, type TypedCasts } from './check-design.ts';
import type { TypedRoles } from './check-roles.ts';
import { fieldsOfSettings, readControls, type Controls } from './check-settings.ts';
import { problemsOf, type TypedFields } from './fields.ts';
import { describeProblem, type DesignProblem } from './problem.ts';
import { fieldsOfRole } from './role-fields.ts';

/** The design that publishes as this ruleset. */
export function designOf({ roles, settings }: Ruleset): Design {
  return {
    roles: Object.fromEntries(roles.map((role) => [role.id, fieldsOfRole(role)])),
    settings: fieldsOfSettings(settings),
    casts: {},
  };
}

/** A role that `roles` lacks is disabled rather than deleted, so that nobody's draft is lost by accident. */
export function withRoles(
  design: Design,
  roles: TypedRoles,
  { prune = false }: { prune?: boolean } = {},
): Design {
  return { ...design, roles: { ...(prune ? {} : allDisabled(design.roles)), ...roles } };
}

/** The same for casts. */
export function withCasts(
  design: Design,
  casts: TypedCasts,
  { prune = false }: { prune?: boolean } = {},
): Design {
  return { ...design, casts: { ...(prune ? {} : allDisabled(design.casts)), ...casts } };
}

function allDisabled(documents: TypedRoles | TypedCasts): Record<string, TypedFields> {
  return Object.fromEntries(
    Object.entries(documents).map(([id, fields]) => [id, { ...fields, enabled: false }]),
  );
}

/** Notes, and the controls such as `paused`, are no part of a ruleset and stay as they are. */
export function withRuleset(design: Design, ruleset: Ruleset, controls: Controls | undefined): Design {
  const restored = designOf(ruleset);
  const roles = Object.entries(restored.roles).map(([id, role]) => [
    id,
    { ...role, note: design.roles[id]?.note ?? '' },
  ]);
  const settings = { ...restored.settings, ...readControls(design.settings, controls) };
  return { ...withRoles(design, Object.fromEntries(roles)), settings };
}

/** Changes fields of a role, or with `null` of the settings. Fails with the problems that this would add. */
export function withFields(
  design: Design,
  roleId: string | null,
  fields: TypedFields,
): Result<Design, DesignProblem[]> {
  const revised =
    roleId === null
      ? { ...design, settings: { ...design.settings, ...fields } }
      : { ...design, roles: { ...design.roles, [roleId]: { ...design.roles[roleId], ...fields } } };
  return unlessWorse(revised, problemsOf(checkDesign(design)), problemsOf(checkDesign(revised)));
}

/** Fails with the problems that are new. */
export function unlessWorse(
  revised: Design,
  before: readonly DesignProblem[],
  after: readonly DesignProblem[],
): Result<Design, DesignProblem[]> {
  const known = new Set(before.map((problem) => describeProblem(problem).en));
  const added = after.filter((problem) => !known.has(describeProblem(problem).en));
  return added.length > 0 ? fail(added) : ok(revised);
}
