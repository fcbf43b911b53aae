import * as z from 'zod';

export const LETHAL_GAUGES = ['entropy', 'panic', 'resistance'] as const;
export const GAUGES = [...LETHAL_GAUGES, 'risk'] as const;
export const TOKENS = ['budget', 'personnel', 'intel'] as const;
export const RESOURCE_TAGS = ['wealth', 'force', 'surveillance'] as const;
export const CURRENCIES = ['trust', 'entropy', 'data', 'clout'] as const;
export const BUILD_TAGS = ['military', 'science', 'intelligence', 'occult', 'capital'] as const;
export const DISPOSITIONS = ['domination', 'compliance', 'concealment', 'chaos'] as const;
export const LEVELS = ['ally', 'friendly', 'neutral', 'hostile', 'ruptured'] as const;
export const SIDES = ['left', 'right', 'up'] as const;
export const STATS = [
  ...GAUGES,
  ...TOKENS,
  ...RESOURCE_TAGS,
  'trust',
  'data',
  'clout',
  ...BUILD_TAGS,
  ...DISPOSITIONS,
] as const;

export type Gauge = (typeof GAUGES)[number];
export type Token = (typeof TOKENS)[number];
export type BuildTag = (typeof BUILD_TAGS)[number];
export type Disposition = (typeof DISPOSITIONS)[number];
export type Level = (typeof LEVELS)[number];
export type Side = (typeof SIDES)[number];
export type Stat = (typeof STATS)[number];

export const WEEK = 7;
export const FULL = 100;

export type Effects<Name extends string = Stat> = Partial<Record<Name, number>>;

export const bilingualSchema = z.object({ ko: z.string(), en: z.string() });
export const countSchema = z.int().min(0);
export const streamSchema = z.tuple([z.int(), z.int(), z.int(), z.int()]).readonly();

export function effectsSchema<Name extends string>(names: readonly Name[]): z.ZodType<Effects<Name>> {
  return z.partialRecord(z.enum(names), z.number()) as z.ZodType<Effects<Name>>;
}

/** Every clause must hold. A keyword is a fact whose value is 1 once it is held. */
export const conditionSchema = z.array(
  z.object({ fact: z.string(), test: z.enum(['>=', '<=']), value: z.number() }),
);
export type Condition = z.infer<typeof conditionSchema>;
export type Facts = Effects<string>;

export function holds(condition: Condition, facts: Facts): boolean {
  return condition.every(({ fact, test, value }) =>
    test === '>=' ? (facts[fact] ?? 0) >= value : (facts[fact] ?? 0) <= value,
  );
}

export function keywordFacts(keywords: readonly string[]): Facts {
  return Object.fromEntries(keywords.map((keyword) => [keyword, 1]));
}

export function amounts<Name extends string>(effects: Effects<Name>): [Name, number][] {
  return Object.entries(effects) as [Name, number][];
}

export function tabulate<Name extends string, Value>(
  names: readonly Name[],
  valueOf: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, valueOf(name)])) as Record<Name, Value>;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The first of the items with the highest score. */
export function highest<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(...scores))];
}
