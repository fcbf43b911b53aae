import { LONGEST_SANCTION_HOURS } from '@food-chain/rules-engine/calls';
import { looseKey } from '@food-chain/rules-engine/core';
import { idField, STAFF_ROLES, type StaffRole } from '@food-chain/rules-engine/documents';
import { cleanText, MAX_TEXT_LENGTH, visibleText } from '@food-chain/rules-engine/food-chain';
import { InvalidArgumentError } from 'commander';

const MINUTE_MS = 60_000;
const MINUTES_IN: Readonly<Record<string, number>> = { m: 1, h: 60, d: 24 * 60, w: 7 * 24 * 60 };

export function readId(typed: string): string {
  const id = idField.safeParse(typed.trim());
  if (!id.success) throw new InvalidArgumentError('An id has only letters, digits, - and _.');
  return id.data;
}

export function readReason(typed: string): string {
  const reason = cleanText(typed);
  if (visibleText(reason) === '' || reason.length > MAX_TEXT_LENGTH)
    throw new InvalidArgumentError(`A reason has 1 to ${MAX_TEXT_LENGTH} characters.`);
  return reason;
}

/** In milliseconds. A capital M is refused, since it may mean months. */
export function readDuration(typed: string): number {
  const [, count, unit = ''] =
    /^(\d+(?:\.\d+)?) ?(m|min(?:ute)?s?|[hH]|hours?|[dD]|days?|[wW]|weeks?)$/.exec(typed.trim()) ?? [];
  const minutes = Number(count) * (MINUTES_IN[unit.charAt(0).toLowerCase()] ?? NaN);
  if (!(minutes > 0 && minutes <= LONGEST_SANCTION_HOURS * 60))
    throw new InvalidArgumentError(
      'Give minutes, hours, days or weeks, such as 30m, 12h, 7d or 2w, up to ten years. Leave it out for good.',
    );
  return Math.round(minutes * MINUTE_MS);
}

export function readRoles(typed: string, earlier: readonly StaffRole[] = []): StaffRole[] {
  const roles = typed
    .split(',')
    .filter((each) => each.trim() !== '')
    .map((each) => {
      const role = STAFF_ROLES.find((known) => known === looseKey(each));
      if (!role) throw new InvalidArgumentError(`Allowed: ${STAFF_ROLES.join(', ')}.`);
      return role;
    });
  if (roles.length === 0) throw new InvalidArgumentError(`Allowed: ${STAFF_ROLES.join(', ')}.`);
  return [...earlier, ...roles];
}
