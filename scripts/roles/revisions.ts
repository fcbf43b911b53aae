import type { Ruleset } from '@food-chain/rules-engine/food-chain';
import {
  checkDesign,
  describeProblem,
  fieldsOfRole,
  fieldsOfSettings,
  readControls,
  type Controls,
  type Design,
  type TypedFields,
  type TypedRoles,
} from '@food-chain/rules-engine/food-chain/design';
import { UserError } from '../setup/user-error.js';
import { inUsersLanguage } from '../terminal/language.ts';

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
  const roles = ruleset.roles.map((role) => [
    role.id,
    { ...fieldsOfRole(role), note: design.roles[role.id]?.note ?? '' },
  ]);
  const settings = { ...fieldsOfSettings(ruleset.settings), ...readControls(design.settings, controls) };
  return { ...withRoles(design, Object.fromEntries(roles)), settings };
}

/** Applies `field=value` pairs to a role or to the settings, unless that would add a problem. */
export function withFields(design: Design, target: string, pairs: readonly string[]): Design {
  const fields = readPairs(pairs);
  const id = target.replace(/^roles\//, '');
  const isSettings = /^settings(\/food-chain)?$/.test(target);
  if (!isSettings && !Object.hasOwn(design.roles, id)) {
    throw new UserError(
      `There is no role ${id}. Choose from: settings, ${Object.keys(design.roles).join(', ')}.`,
    );
  }
  const revised = isSettings
    ? { ...design, settings: { ...design.settings, ...fields } }
    : { ...design, roles: { ...design.roles, [id]: { ...design.roles[id], ...fields } } };

  const known = problemsIn(design);
  const added = problemsIn(revised).filter((problem) => !known.includes(problem));
  if (added.length > 0) throw new UserError([...added, 'Nothing was changed.'].join('\n'));
  return revised;
}

export function readPairs(pairs: readonly string[]): TypedFields {
  return Object.fromEntries(pairs.map(readPair));
}

function readPair(pair: string): [string, unknown] {
  const [, field, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (field === undefined || value === undefined)
    throw new UserError(`Expected FIELD=VALUE, such as rank=2, but got: ${pair}`);
  return [field, /^(true|false|(0|[1-9]\d*)(\.\d+)?)$/.test(value) ? JSON.parse(value) : value];
}

function problemsIn(design: Design): string[] {
  const checked = checkDesign(design);
  return checked.ok ? [] : checked.error.map((problem) => inUsersLanguage(describeProblem(problem)));
}
