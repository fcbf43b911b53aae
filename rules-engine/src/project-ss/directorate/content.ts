import * as z from 'zod';
import { GRADES } from '../chronicle.ts';
import {
  bilingualSchema,
  DISPOSITIONS,
  effectsSchema,
  GAUGES,
  RESOURCE_TAGS,
  TOKENS,
  type Gauge,
} from '../vocabulary.ts';
import { endingSchema, factionSchema, fileShape, keywordsSchema, type Fate } from '../world.ts';

export const DIRECTORATE_STATS = [...GAUGES, ...TOKENS, ...RESOURCE_TAGS, ...DISPOSITIONS] as const;
export type DirectorateStat = (typeof DIRECTORATE_STATS)[number];

/** What conditions and the chiefs' formulas can read, besides keywords. */
export const DIRECTORATE_FACTS = [
  ...DIRECTORATE_STATS,
  'pollution',
  'assets',
  'keywords',
  'debt',
  'bribes',
  'audits',
  'supporters',
  'opponents',
] as const;
export type DirectorateFact = (typeof DIRECTORATE_FACTS)[number];

export const DIRECTORATE_FATES: readonly Fate[] = [
  'survival',
  'entropy',
  'panic',
  'resistance',
  'irreversible',
  'impeachment',
  'dismissal',
];

export const CARD_TYPES = ['daily', 'crisis', 'operation', 'project', 'pollution', 'news'] as const;
export const PHASES = [1, 2, 3] as const;
export const FAMILIES = ['myth', 'dissent', 'unrest', 'pressure'] as const;
export type Family = (typeof FAMILIES)[number];
export const FAMILY_GAUGE: Record<Family, Gauge> = {
  myth: 'entropy',
  dissent: 'resistance',
  unrest: 'panic',
  pressure: 'risk',
};

export const NODE_KINDS = ['input', 'transform', 'output'] as const;
export type NodeKind = (typeof NODE_KINDS)[number];
export const ASSET_ACTIONS = {
  device: ['transmute', 'quarantine', 'incinerate', 'force'],
  input: ['added', 'endured', 'paid', 'spent', 'council'],
  transform: ['yield'],
  output: ['transmute', 'quarantine', 'incinerate', 'dilute', 'purge'],
} as const;
export type Trigger = (typeof ASSET_ACTIONS.input)[number];

const effects = effectsSchema(DIRECTORATE_STATS);

const choiceSchema = z.object({
  label: bilingualSchema,
  effects,
  pollutes: z.enum(FAMILIES).nullable(),
  gives: z.array(z.string()),
  keyword: z.string().nullable(),
});
export type Choice = z.infer<typeof choiceSchema>;

export const cardSchema = z.object({
  ...fileShape,
  type: z.enum(CARD_TYPES),
  phases: z.array(z.int()),
  poison: z.object({ family: z.enum(FAMILIES), grade: z.enum(GRADES) }).nullable(),
  left: choiceSchema,
  right: choiceSchema,
});
export type Card = z.infer<typeof cardSchema>;

/** A device fires on a tap; the other three kinds are the nodes of a pipeline. */
export const assetSchema = z.object({
  id: z.string(),
  kind: z.enum(['device', ...NODE_KINDS]),
  action: z.enum(Object.values(ASSET_ACTIONS).flat()),
  families: z.array(z.enum(FAMILIES)),
  effects,
  starting: z.boolean(),
  name: bilingualSchema,
  text: bilingualSchema,
});
export type Asset = z.infer<typeof assetSchema>;

export const BILL_KINDS = ['benefit', 'targeting'] as const;
export const billSchema = z.object({
  id: z.string(),
  kind: z.enum(BILL_KINDS),
  effects,
  name: bilingualSchema,
  text: bilingualSchema,
});
export type Bill = z.infer<typeof billSchema>;

export const chiefSchema = z.object({
  id: z.string(),
  name: bilingualSchema,
  creed: bilingualSchema,
  base: z.number(),
  fact: z.enum(DIRECTORATE_FACTS),
  weight: z.number(),
});
export type Chief = z.infer<typeof chiefSchema>;

export const contentSchema = z.object({
  cards: z.array(cardSchema),
  assets: z.array(assetSchema),
  bills: z.array(billSchema),
  chiefs: z.array(chiefSchema),
  factions: z.array(factionSchema),
  endings: z.array(endingSchema),
  keywords: keywordsSchema,
});
export type DirectorateContent = z.infer<typeof contentSchema>;

export function offeredKeywords({ left, right }: Card): string[] {
  return [left.keyword, right.keyword].filter((keyword) => keyword !== null);
}

/** A card that something brought about, and not merely one that something can rule out. */
export function isSequel({ needs }: Card): boolean {
  return needs.some(({ test, value }) => test === '>=' || value !== 0);
}

/** A card that tells no part of a story, so it can be dealt at any time and dealt again. */
export function isRoutine(card: Card): boolean {
  return !card.poison && card.needs.length === 0 && offeredKeywords(card).length === 0;
}
