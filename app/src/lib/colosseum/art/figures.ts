import { BEASTS, type Beast } from './beasts.ts';
import { HEADS } from './people.ts';
import type { Drawing } from './shapes.ts';

export type Likeness = { readonly cloth: string; readonly size: number; readonly skin?: string } & (
  { readonly beast: Beast } | { readonly head: Drawing; readonly cape?: boolean; readonly slender?: boolean }
);

const RED = '#b3261e';
const BLUE = '#27628f';
const GREEN = '#2f7055';
const PURPLE = '#6b2d84';
const LINEN = '#e6d5b0';
const ASH = '#5a5560';

/** Keyed by the `image` of a character or an enemy. Weapons, shields and armour come from their gear. */
export const FIGURES = {
  warrior: { head: HEADS.crested, cloth: RED, size: 1, cape: true },
  huntress: { head: HEADS.ponytail, cloth: GREEN, size: 0.98, slender: true },
  berserker: { head: HEADS.wild, cloth: BLUE, size: 1.05 },
  recruit: { head: HEADS.capped, cloth: LINEN, size: 0.9, slender: true },
  wolf: { beast: BEASTS.wolf, cloth: ASH, size: 0.9 },
  cutpurse: { head: HEADS.hooded, cloth: ASH, size: 0.9, slender: true, cape: true },
  boar: { beast: BEASTS.boar, cloth: ASH, size: 0.85 },
  murmillo: { head: HEADS.finned, cloth: BLUE, size: 1.03 },
  netter: { head: HEADS.bare, cloth: BLUE, size: 0.98 },
  thraex: { head: HEADS.griffin, cloth: GREEN, size: 1 },
  panther: { beast: BEASTS.panther, cloth: ASH, size: 0.95 },
  bear: { beast: BEASTS.bear, cloth: ASH, size: 1.08, skin: '#38200f' },
  hoplite: { head: HEADS.corinthian, cloth: BLUE, size: 1.02, cape: true },
  beastmaster: { head: HEADS.bare, cloth: RED, size: 1.02 },
  twinblade: { head: HEADS.hooded, cloth: PURPLE, size: 0.98, slender: true },
  praetorian: { head: HEADS.crested, cloth: PURPLE, size: 1.04, cape: true },
  executioner: { head: HEADS.masked, cloth: ASH, size: 1.1 },
  amazon: { head: HEADS.plumedPonytail, cloth: GREEN, size: 1.02, slender: true },
  bull: { beast: BEASTS.bull, cloth: RED, size: 1.08 },
  cobra: { beast: BEASTS.cobra, cloth: GREEN, size: 1.08 },
  shade: { head: HEADS.skull, cloth: '#6fb3ad', size: 1.04, cape: true, slender: true, skin: '#1f3d42' },
  giant: { head: HEADS.horned, cloth: GREEN, size: 1.2 },
  lion: { beast: BEASTS.lion, cloth: RED, size: 1.15 },
  minotaur: { head: HEADS.bull, cloth: RED, size: 1.2 },
  achillia: { head: HEADS.plumedPonytail, cloth: LINEN, size: 1.08, slender: true, cape: true },
  talos: { head: HEADS.corinthian, cloth: '#3f8f7f', size: 1.24, skin: '#7a4a17' },
  emperor: { head: HEADS.laurelled, cloth: PURPLE, size: 1.12, cape: true },
} as const satisfies Record<string, Likeness>;

/** A save may hold an enemy whose picture has since been removed. */
export function likenessOf(image: string): Likeness {
  return (FIGURES as Record<string, Likeness>)[image] ?? FIGURES.recruit;
}
