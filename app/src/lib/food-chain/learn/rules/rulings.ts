import type { PublicView, Role } from '@food-chain/rules-engine/food-chain';
import { abilitiesAmong, wordsOf } from '#lib/food-chain/abilities.ts';
import { roleNames } from '#lib/food-chain/table/words/roles.ts';
import { m } from '#lib/paraglide/messages.js';

export interface Chapter {
  readonly title: string;
  readonly rules: readonly string[];
}

/** The rules in full. One that concerns a trait names the animals that have it, and goes if none does. */
export function chaptersOf(
  { roles, rules: settings }: Pick<PublicView, 'roles' | 'rules'>,
  peekOpensSeconds = 0,
): Chapter[] {
  const about = (
    test: (role: Role) => boolean,
    words: (names: { roles: string }) => string,
  ): string | false => roles.some(test) && words({ roles: roleNames(roles.filter(test)) });
  const canStarve = (role: Role): boolean => role.starvesAfter !== null;
  const chapter = (title: string, ...rules: (string | false)[]): Chapter => ({
    title,
    rules: rules.filter((rule) => rule !== false),
  });

  return [
    chapter(
      m.table_phase_meeting(),
      about((role) => role.peeks > 0, m.learn_rule_peek),
      peekOpensSeconds > 0 && m.learn_rule_peek_opens({ seconds: peekOpensSeconds }),
    ),
    chapter(
      m.learn_rules_talk(),
      m.learn_rule_typing(),
      m.learn_rule_reading(),
      m.learn_rule_signal(),
      m.learn_rule_whisper(),
    ),
    chapter(m.learn_rules_move(), m.learn_rule_move(), m.learn_rule_go_home(), m.learn_rule_move_silent()),
    chapter(
      m.learn_rules_round(),
      m.learn_rule_sight(),
      m.learn_rule_attack({ count: settings.attacksPerRound }),
      about((role) => !role.attacks, m.learn_rule_peaceful),
      m.learn_rule_attack_spent(),
      m.learn_rule_witness(),
    ),
    chapter(
      m.learn_rules_abilities(),
      ...abilitiesAmong(roles).map(({ id, holders }) =>
        wordsOf(id).rule({ roles: roleNames(holders), rules: settings }),
      ),
    ),
    chapter(
      m.learn_rules_hunger(),
      about(canStarve, m.learn_rule_hunger),
      about(
        canStarve,
        settings.hungerRule === 'consecutive' ? m.learn_rule_hunger_consecutive : m.learn_rule_hunger_total,
      ),
      about(canStarve, m.learn_rule_hunger_secret),
    ),
    chapter(m.table_graveyard(), m.learn_rule_graveyard(), m.learn_rule_graveyard_blind()),
    chapter(
      m.learn_rules_end(),
      m.learn_rule_all_rounds({ rounds: settings.rounds }),
      about((role) => role.win.kind !== 'survives', m.learn_rule_wins_dead),
      about((role) => role.win.kind === 'deaths', m.learn_rule_deaths),
      m.learn_rule_blame(),
    ),
    chapter(
      m.learn_rules_seats(),
      m.learn_rule_bots(),
      m.learn_rule_drop(),
      m.learn_rule_leave(),
      m.learn_rule_skip(),
    ),
  ].filter(({ rules }) => rules.length > 0);
}
