import * as z from 'zod/mini';
import { rule } from '../solo/json-table.ts';
import { ACTIONS, AILMENTS, RISKS, STATS, STATUSES, TIERS, type Tier } from './vocabulary.ts';

// The shapes that content and saves have in common.

export const count = z.int().check(z.gte(0));
export const positive = z.int().check(z.gte(1));
export const percent = z.int().check(z.gte(0), z.lte(100));
export const id = z.string().check(
  rule((text: string) => /^[a-z0-9-]+$/.test(text), {
    ko: '영문 소문자, 숫자, 붙임표(-)만 쓰세요',
    en: 'use lower-case letters, digits and hyphens',
  }),
);
export const tier = z.literal(TIERS);
export const ailments = z.array(z.enum(AILMENTS));

const phrase = z.string().check(
  z.trim(),
  rule((text: string) => text !== '', { ko: '비워 둘 수 없습니다', en: 'must not be empty' }),
);
export const bilingual = z.strictObject({ ko: phrase, en: phrase });

export const someStats = z.partialRecord(z.enum(STATS), z.int());

export const byTier = z.tuple([count, count, count]);
export function atTier<Value>(values: readonly [Value, Value, Value], at: Tier): Value {
  return values[(at - 1) as 0 | 1 | 2];
}

export const move = z.object({
  action: z.enum(ACTIONS),
  risk: z.enum(RISKS),
  /** An attack inflicts it by drawing blood; a defence gains it by succeeding. */
  status: z.optional(z.enum(STATUSES)),
});
export type Move = z.infer<typeof move>;

/** `heal` and `armor` are percentages of maximum HP, so that swapping gear cannot magnify them. */
export const effect = z.strictObject({
  heal: z.optional(percent),
  armor: z.optional(percent),
  cleanse: z.optional(z.boolean()),
  gains: z.optional(z.literal('attackUp')),
  inflicts: z.optional(ailments),
});
