import type { FirstStep } from '@food-chain/rules-engine/food-chain';
import { m } from '#lib/paraglide/messages.js';
import { localized } from '#lib/ui/language.svelte.ts';
import { HABITATS } from '../habitats.ts';
import { roleNames } from './roles.ts';

const WORDS = {
  serve: m.table_first_serve,
  expose: m.table_first_expose,
  disguise: m.table_first_disguise,
  hunt: m.table_first_hunt,
  scavenge: m.table_first_scavenge,
  gather: m.table_first_gather,
  hide: m.table_first_hide,
  lure: m.table_first_lure,
  stir: m.table_first_stir,
  predict: m.table_first_predict,
  wager: m.table_first_wager,
  wait: m.table_first_wait,
};

export function describeFirstStep(step: FirstStep): string {
  const words = WORDS[step.kind]({
    role: 'role' in step ? localized(step.role.name) : '',
    area: 'area' in step ? HABITATS[step.area].name() : '',
  });
  const shun = step.kind === 'hunt' ? step.shun : [];
  return shun.length > 0 ? `${words} ${m.table_first_shun({ roles: roleNames(shun) })}` : words;
}
