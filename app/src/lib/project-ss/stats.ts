import type { Stat } from '@food-chain/rules-engine/project-ss';
import type { Component } from 'svelte';
import type { SvelteHTMLElements } from 'svelte/elements';
import Banknote from '~icons/lucide/banknote';
import Briefcase from '~icons/lucide/briefcase-business';
import Cctv from '~icons/lucide/cctv';
import Crown from '~icons/lucide/crown';
import Dices from '~icons/lucide/dices';
import Dna from '~icons/lucide/dna';
import EyeOff from '~icons/lucide/eye-off';
import FileSearch from '~icons/lucide/file-search';
import Flame from '~icons/lucide/flame';
import Flask from '~icons/lucide/flask-conical';
import Gavel from '~icons/lucide/gavel';
import Gem from '~icons/lucide/gem';
import Fist from '~icons/lucide/hand-fist';
import Handshake from '~icons/lucide/handshake';
import Radio from '~icons/lucide/radio-tower';
import Scroll from '~icons/lucide/scroll-text';
import Shield from '~icons/lucide/shield';
import ShieldCheck from '~icons/lucide/shield-check';
import Siren from '~icons/lucide/siren';
import Sunrise from '~icons/lucide/sunrise';
import Swords from '~icons/lucide/swords';
import Users from '~icons/lucide/users';
import { m } from '#lib/paraglide/messages.js';

export type Icon = Component<SvelteHTMLElements['svg']>;

interface StatLook {
  readonly name: () => string;
  readonly icon: Icon;
  /** Whether more of it helps the Director. A disposition is neither good nor bad. */
  readonly more: 'good' | 'bad' | 'plain';
}

export const STAT_LOOKS: Record<Stat, StatLook> = {
  entropy: { name: m.ss_entropy, icon: Sunrise, more: 'bad' },
  panic: { name: m.ss_panic, icon: Siren, more: 'bad' },
  resistance: { name: m.ss_resistance, icon: Fist, more: 'bad' },
  risk: { name: m.ss_risk, icon: Gavel, more: 'bad' },
  budget: { name: m.ss_budget, icon: Banknote, more: 'good' },
  personnel: { name: m.ss_personnel, icon: Users, more: 'good' },
  intel: { name: m.ss_intel, icon: FileSearch, more: 'good' },
  wealth: { name: m.ss_wealth, icon: Gem, more: 'good' },
  force: { name: m.ss_force, icon: Shield, more: 'good' },
  surveillance: { name: m.ss_surveillance, icon: Cctv, more: 'good' },
  trust: { name: m.ss_trust, icon: ShieldCheck, more: 'good' },
  data: { name: m.ss_data, icon: Dna, more: 'good' },
  clout: { name: m.ss_clout, icon: Handshake, more: 'good' },
  military: { name: m.ss_military, icon: Swords, more: 'good' },
  science: { name: m.ss_science, icon: Flask, more: 'good' },
  intelligence: { name: m.ss_intelligence, icon: Radio, more: 'good' },
  occult: { name: m.ss_occult, icon: Flame, more: 'good' },
  capital: { name: m.ss_capital, icon: Briefcase, more: 'good' },
  domination: { name: m.ss_domination, icon: Crown, more: 'plain' },
  compliance: { name: m.ss_compliance, icon: Scroll, more: 'plain' },
  concealment: { name: m.ss_concealment, icon: EyeOff, more: 'plain' },
  chaos: { name: m.ss_chaos, icon: Dices, more: 'plain' },
};

export function toneOf(stat: Stat, change: number): StatLook['more'] {
  const { more } = STAT_LOOKS[stat];
  if (more === 'plain' || change > 0) return more;
  return more === 'good' ? 'bad' : 'good';
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
