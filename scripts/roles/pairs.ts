import type { Result } from '@food-chain/rules-engine/core';
import {
  describeProblem,
  isCastId,
  withCastFields,
  withFields,
  type Design,
  type DesignProblem,
  type TypedFields,
} from '@food-chain/rules-engine/food-chain/design';
import { UserError } from '../setup/user-error.js';
import { inUsersLanguage } from '../terminal/language.ts';

/** Applies `field=value` pairs to the role or the cast that `target` names, or to the settings. */
export function withPairs(design: Design, target: string, pairs: readonly string[]): Design {
  return unlessRefused(revise(design, target, readPairs(pairs)), 'Nothing was changed.');
}

function revise(design: Design, target: string, fields: TypedFields): Result<Design, DesignProblem[]> {
  if (/^settings(\/food-chain)?$/.test(target)) return withFields(design, null, fields);
  const [roleId, castId] = [target.replace(/^roles\//, ''), target.replace(/^casts\//, '')];
  if (Object.hasOwn(design.roles, roleId)) return withFields(design, roleId, fields);
  // Only a cast that is given its animals is new, so that a misspelt id makes none.
  const isNewCast = castId !== target && 'animals' in fields && isCastId(castId);
  if (isNewCast || Object.hasOwn(design.casts, castId)) return withCastFields(design, castId, fields);
  const choices = ['settings', ...Object.keys(design.roles), ...Object.keys(design.casts)];
  throw new UserError(
    `There is no role or cast ${target}. Choose from: ${choices.join(', ')}.\nTo make a cast, give casts/ID (small letters, digits and -) its nameKo, nameEn and animals.`,
  );
}

export function unlessRefused<Value>(
  result: Result<Value, readonly DesignProblem[]>,
  ...more: string[]
): Value {
  if (result.ok) return result.value;
  throw new UserError(
    [...result.error.map((problem) => inUsersLanguage(describeProblem(problem))), ...more].join('\n'),
  );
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
