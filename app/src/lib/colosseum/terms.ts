import { STATS, type Content, type Stat, type Status } from '@food-chain/rules-engine/colosseum';
import { m } from '#lib/paraglide/messages.js';
import { STAT_ICONS, STATUS_ICONS } from './art/symbols.ts';
import type { Term } from './frame/Glossary.svelte';
import { STAT_NAMES, statHelp, STATUS_NAMES, statusHelp, statValue } from './wording.ts';

export function statTerm({ tuning }: Content, stat: Stat): Term {
  return { icon: STAT_ICONS[stat], name: STAT_NAMES[stat](), help: statHelp(tuning, stat) };
}

/** Those that are not zero, with their values. */
export function statTerms(content: Content, stats: Partial<Record<Stat, number>>, signed = false): Term[] {
  return STATS.flatMap((stat) => {
    const value = stats[stat];
    return value ? { ...statTerm(content, stat), value: statValue(stat, value, signed) } : [];
  });
}

export function statusTerm({ tuning }: Content, status: Status): Term {
  return { icon: STATUS_ICONS[status], name: STATUS_NAMES[status](), help: statusHelp(tuning, status) };
}

export function onHitTerm(content: Content, status: Status): Term {
  return { ...statusTerm(content, status), name: m.colosseum_on_hit({ status: STATUS_NAMES[status]() }) };
}

export function armorTerm({ tuning }: Content): Term {
  const help = m.colosseum_armor_help({ kept: tuning.combat.armorKept });
  return { icon: STAT_ICONS.def, name: m.colosseum_armor(), help };
}
