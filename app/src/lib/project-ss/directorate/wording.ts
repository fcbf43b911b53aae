import type { Asset, DirectorateFact, DirectorateView, Family } from '@food-chain/rules-engine/project-ss';
import { m } from '#lib/paraglide/messages.js';
import { STAT_LOOKS } from '../stats.ts';
import { effectsText, phaseName, type Words } from '../wording.ts';

export const FAMILIES: Words<Family> = {
  myth: m.ss_family_myth,
  dissent: m.ss_family_dissent,
  unrest: m.ss_family_unrest,
  pressure: m.ss_family_pressure,
};

export const ASSET_KINDS: Words<Asset['kind']> = {
  device: m.ss_devices,
  input: m.ss_node_input,
  transform: m.ss_node_transform,
  output: m.ss_node_output,
};

const ACTIONS: Words<Exclude<Asset['action'], 'yield'>> = {
  transmute: m.ss_action_transmute,
  quarantine: m.ss_action_quarantine,
  incinerate: m.ss_action_incinerate,
  force: m.ss_action_force,
  dilute: m.ss_action_dilute,
  purge: m.ss_action_purge,
  added: m.ss_trigger_added,
  endured: m.ss_trigger_endured,
  paid: m.ss_trigger_paid,
  spent: m.ss_trigger_spent,
  council: m.ss_trigger_council,
};

export function assetRule({ kind, action, families, effects }: Asset): string {
  return [
    action !== 'yield' && ACTIONS[action](),
    kind === 'device' && action === 'quarantine' && m.ss_action_cellmate(),
    families.length > 0 &&
      m.ss_only_families({ families: families.map((family) => FAMILIES[family]()).join(', ') }),
    effectsText(effects),
  ]
    .filter(Boolean)
    .join(' ');
}

const TALLIES = {
  pollution: m.ss_fact_pollution,
  assets: m.ss_assets,
  keywords: m.ss_keywords,
  debt: m.ss_fact_debt,
  bribes: m.ss_bribe,
  audits: m.ss_audit,
  supporters: m.ss_stance_for,
  opponents: m.ss_stance_against,
};

function isTally(fact: string): fact is keyof typeof TALLIES {
  return fact in TALLIES;
}

export function factName(fact: DirectorateFact): string {
  return isTally(fact) ? TALLIES[fact]() : STAT_LOOKS[fact].name();
}

export function goal({
  phase,
  nextPhaseNeeds: needs,
  approvalsToLastCouncil: left,
}: DirectorateView): string {
  const name = phaseName(phase);
  if (needs?.keywords) return m.ss_goal_keywords({ name, count: needs.keywords });
  if (needs) return m.ss_goal_approvals({ name, count: needs.approvals });
  return left ? m.ss_goal_hold({ name, count: left }) : m.ss_goal_last_council({ name });
}
