import { roleOf, roundsToStarve, type View } from '@food-chain/rules-engine/food-chain';
import { describeEffect } from '#lib/food-chain/abilities.ts';
import { m } from '#lib/paraglide/messages.js';

/** What the player can do now. While secrets are hidden, the words are the same for every animal. */
export function describeOptions(view: View, discreet: boolean): string {
  const { me, phase, legal } = view;
  const role = roleOf(view, me.role);
  if (me.death) {
    if (me.askedToFastForward) return m.table_prompt_waiting();
    return discreet || role.win.kind === 'survives' ? m.table_prompt_dead() : m.table_prompt_dead_hope();
  }
  if (phase.kind === 'meeting') {
    if (discreet || me.peeksLeft === 0) return m.table_prompt_meeting();
    return phase.peekOpensAt === null
      ? m.table_prompt_peek({ count: me.peeksLeft })
      : m.table_prompt_peeks_soon();
  }
  if (phase.kind === 'move') {
    const wasAway = !discreet && me.area !== null && me.area !== role.home;
    return wasAway
      ? (describeEffect(me.abilities, 'promptAway') ?? m.table_prompt_go_home())
      : m.table_prompt_move();
  }
  if (view.company.length === 1) return m.table_prompt_alone();
  if (discreet) return m.table_prompt_round();
  if (legal.peek.length > 0) return m.ability_round_peek_prompt({ count: me.peeksLeft });
  const effect = describeEffect(me.abilities);
  if (effect) return effect;
  if (!role.attacks) return m.table_prompt_bait();
  return me.attacksLeft > 0 ? m.table_prompt_attack({ count: me.attacksLeft }) : m.table_prompt_spent();
}

export interface Hunger {
  readonly words: string;
  readonly urgent: boolean;
}

/** Null for a player who has no hunger to think of. */
export function describeHunger(view: View): Hunger | null {
  const { me, phase, rules } = view;
  const count = roundsToStarve(roleOf(view, me.role), me.hunger);
  if (count === null || me.death || view.results) return null;
  if (me.ate) return { words: m.table_hunger_fed(), urgent: false };
  const roundsToPlay = rules.rounds - Math.max(phase.round, 1) + 1;
  if (count > roundsToPlay) return { words: m.table_hunger_safe(), urgent: false };
  if (count > 1) return { words: m.table_hunger_later({ count }), urgent: false };
  return {
    words: phase.kind === 'meeting' ? m.table_trait_starves_at_once() : m.table_hunger_now(),
    urgent: true,
  };
}
