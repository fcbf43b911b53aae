import {
  describeProblem,
  withFields,
  type Design,
  type TypedFields,
} from '@food-chain/rules-engine/food-chain/design';
import { UserError } from '../setup/user-error.js';
import { inUsersLanguage } from '../terminal/language.ts';

/** Applies `field=value` pairs to the role that `target` names, or to the settings. */
export function withPairs(design: Design, target: string, pairs: readonly string[]): Design {
  const roleId = /^settings(\/food-chain)?$/.test(target) ? null : target.replace(/^roles\//, '');
  if (roleId !== null && !Object.hasOwn(design.roles, roleId)) {
    throw new UserError(
      `There is no role ${roleId}. Choose from: settings, ${Object.keys(design.roles).join(', ')}.`,
    );
  }
  const revised = withFields(design, roleId, readPairs(pairs));
  if (revised.ok) return revised.value;
  const problems = revised.error.map((problem) => inUsersLanguage(describeProblem(problem)));
  throw new UserError([...problems, 'Nothing was changed.'].join('\n'));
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
