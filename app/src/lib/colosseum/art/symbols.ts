import type { Action, StageKind, Stat, Status } from '@food-chain/rules-engine/colosseum';
import type { Component } from 'svelte';
import Biceps from '~icons/game-icons/biceps';
import Broadsword from '~icons/game-icons/broadsword';
import Campfire from '~icons/game-icons/campfire';
import Clover from '~icons/game-icons/clover';
import CrackedShield from '~icons/game-icons/cracked-shield';
import CrossedSwords from '~icons/game-icons/crossed-swords';
import CrownedSkull from '~icons/game-icons/crowned-skull';
import Dodging from '~icons/game-icons/dodging';
import Drop from '~icons/game-icons/drop';
import Fist from '~icons/game-icons/fist';
import FoxHead from '~icons/game-icons/fox-head';
import Hearts from '~icons/game-icons/hearts';
import HerbsBundle from '~icons/game-icons/herbs-bundle';
import KnockedOutStars from '~icons/game-icons/knocked-out-stars';
import Manacles from '~icons/game-icons/manacles';
import Scales from '~icons/game-icons/scales';
import Shield from '~icons/game-icons/shield';
import ShieldReflect from '~icons/game-icons/shield-reflect';
import SwordBreak from '~icons/game-icons/sword-break';
import TwoCoins from '~icons/game-icons/two-coins';

export const GoldIcon: Component = TwoCoins;

export const ACTION_ICONS: Readonly<Record<Action, Component>> = { attack: Broadsword, defend: Shield };

export const STAT_ICONS: Readonly<Record<Stat, Component>> = {
  atk: Broadsword,
  def: Shield,
  hp: Hearts,
  dodge: Dodging,
  luck: Clover,
  riposte: ShieldReflect,
  cunning: FoxHead,
  grit: Fist,
  recovery: HerbsBundle,
  spoils: TwoCoins,
};

export const STATUS_ICONS: Readonly<Record<Status, Component>> = {
  stun: KnockedOutStars,
  vulnerable: CrackedShield,
  bleed: Drop,
  defenseForbidden: Manacles,
  disarmed: SwordBreak,
  attackUp: Biceps,
};

export const STAGE_ICONS: Readonly<Record<StageKind, Component>> = {
  battle: CrossedSwords,
  elite: CrownedSkull,
  shop: Scales,
  rest: Campfire,
};
