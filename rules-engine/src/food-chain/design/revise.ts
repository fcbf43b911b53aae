import { fail, ok, type Result } from '../../core/index.ts';
import type { Ruleset } from '../model/ruleset.ts';
import { checkDesign, type Design } from './check-design.ts';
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
  };
}

/** A role that `roles` lacks is disabled rather than deleted, so that nobody's draft is lost by accident. */
export function withRoles(
  design: Design,
  roles: TypedRoles,
  { prune = false }: { prune?: boolean } = {},
): Design {
  const kept = prune ? [] : Object.entries(design.roles);
  const disabled = Object.fromEntries(kept.map(([id, role]) => [id, { ...role, enabled: false }]));
  return { ...design, roles: { ...disabled, ...roles } };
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
  const known = new Set(problemsOf(checkDesign(design)).map((problem) => describeProblem(problem).en));
  const added = problemsOf(checkDesign(revised)).filter((problem) => !known.has(describeProblem(problem).en));
  return added.length > 0 ? fail(added) : ok(revised);
}
