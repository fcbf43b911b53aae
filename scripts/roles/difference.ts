import type { DocumentEdit } from '@food-chain/rules-engine/food-chain/design';

export function describeEdit({ path, before, after, fields }: DocumentEdit): string[] {
  if (!before) return [`+ ${path} ${show(after)}`];
  if (!after) return [`- ${path} ${show(before)}`];
  return fields.map((field) => `~ ${path} ${field}: ${show(before[field])} → ${show(after[field])}`);
}

function show(value: unknown): string {
  return value === undefined ? '(no field)' : JSON.stringify(value);
}
