import type {
  Action,
  BattleEvent,
  BattleView,
  Content,
  Item,
  Rarity,
  Refusal,
  Risk,
  RunSummary,
  Side,
  StageKind,
  Stat,
  Status,
  Threat,
} from '@food-chain/rules-engine/colosseum';
import { m } from '#lib/paraglide/messages.js';
import { localized } from '#lib/ui/language.svelte.ts';

type Names<Key extends string> = Readonly<Record<Key, () => string>>;
type Tuning = Content['tuning'];

export const RISK_NAMES: Names<Risk> = {
  safe: m.colosseum_safe,
  normal: m.colosseum_normal,
  risky: m.colosseum_risky,
};

export const MOVE_NAMES: Readonly<Record<Action, Names<Risk>>> = {
  attack: {
    safe: m.colosseum_attack_safe,
    normal: m.colosseum_attack_normal,
    risky: m.colosseum_attack_risky,
  },
  defend: {
    safe: m.colosseum_defend_safe,
    normal: m.colosseum_defend_normal,
    risky: m.colosseum_defend_risky,
  },
};

export const STAT_NAMES: Names<Stat> = {
  atk: m.colosseum_stat_atk,
  def: m.colosseum_stat_def,
  hp: m.colosseum_stat_hp,
  dodge: m.colosseum_stat_dodge,
  luck: m.colosseum_stat_luck,
  riposte: m.colosseum_stat_riposte,
  cunning: m.colosseum_stat_cunning,
  grit: m.colosseum_stat_grit,
  recovery: m.colosseum_stat_recovery,
  spoils: m.colosseum_stat_spoils,
};

export const STATUS_NAMES: Names<Status> = {
  stun: m.colosseum_status_stun,
  vulnerable: m.colosseum_status_vulnerable,
  bleed: m.colosseum_status_bleed,
  defenseForbidden: m.colosseum_status_defense_forbidden,
  disarmed: m.colosseum_status_disarmed,
  attackUp: m.colosseum_status_attack_up,
};

export const STAGE_NAMES: Names<StageKind> = {
  battle: m.colosseum_kind_battle,
  elite: m.colosseum_kind_elite,
  shop: m.colosseum_kind_shop,
  rest: m.colosseum_kind_rest,
};

export const SLOT_NAMES: Names<Item['slot']> = {
  weapon: m.colosseum_slot_weapon,
  armor: m.colosseum_slot_armor,
  shield: m.colosseum_slot_shield,
  accessory: m.colosseum_slot_accessory,
  consumable: m.colosseum_slot_consumable,
};

export const RARITY_NAMES: Names<Rarity> = {
  normal: m.colosseum_rarity_normal,
  magic: m.colosseum_rarity_magic,
  rare: m.colosseum_rarity_rare,
  legendary: m.colosseum_rarity_legendary,
  unique: m.colosseum_rarity_unique,
};

export const REFUSALS: Names<Refusal> = {
  'not-now': m.colosseum_refusal_not_now,
  'no-such-item': m.colosseum_refusal_not_now,
  'wrong-item': m.colosseum_refusal_not_now,
  'defense-forbidden': m.colosseum_refusal_defense_forbidden,
  'one-consumable-a-turn': m.colosseum_refusal_one_consumable,
  'battle-only': m.colosseum_refusal_battle_only,
  'no-effect': m.colosseum_refusal_no_effect,
  'bag-full': m.colosseum_refusal_bag_full,
  'too-poor': m.colosseum_refusal_too_poor,
};

const PERCENTAGES: readonly Stat[] = ['dodge', 'riposte', 'cunning', 'recovery', 'spoils'];

export function statValue(stat: Stat, value: number, signed = false): string {
  const sign = value < 0 ? '−' : signed ? '+' : '';
  return `${sign}${Math.abs(value)}${PERCENTAGES.includes(stat) ? '%' : ''}`;
}

export function itemName(item: Item): string {
  return localized(item.name) + (item.slot !== 'consumable' && item.honed > 0 ? ` +${item.honed}` : '');
}

export function statHelp({ combat }: Tuning, stat: Stat): string {
  const help: Names<Stat> = {
    atk: m.colosseum_stat_atk_help,
    def: m.colosseum_stat_def_help,
    hp: m.colosseum_stat_hp_help,
    dodge: () => m.colosseum_stat_dodge_help({ cap: combat.dodgeCap }),
    luck: () => m.colosseum_stat_luck_help({ cap: combat.luckCap }),
    riposte: m.colosseum_stat_riposte_help,
    cunning: m.colosseum_stat_cunning_help,
    grit: m.colosseum_stat_grit_help,
    recovery: m.colosseum_stat_recovery_help,
    spoils: m.colosseum_stat_spoils_help,
  };
  return help[stat]();
}

export function statusHelp({ statuses }: Tuning, status: Status): string {
  const turns = statuses.turns[status];
  const help: Names<Status> = {
    stun: () => m.colosseum_status_stun_help({ immunity: statuses.immunity.stun }),
    vulnerable: () => m.colosseum_status_vulnerable_help({ turns, percent: statuses.vulnerable - 100 }),
    bleed: () => m.colosseum_status_bleed_help({ turns, amounts: statuses.bleed.join('/') }),
    defenseForbidden: () => m.colosseum_status_defense_forbidden_help({ turns }),
    disarmed: () => m.colosseum_status_disarmed_help({ turns, percent: 100 - statuses.disarmed }),
    attackUp: () => m.colosseum_status_attack_up_help({ turns, percent: statuses.attackUp - 100 }),
  };
  return help[status]();
}

export function fateOf({ death }: RunSummary): string {
  if (!death) return m.colosseum_outcome_retired();
  const enemy = localized(death.enemy);
  if (death.cause === 'bleed') return m.colosseum_death_by_bleeding({ enemy });
  const move = death.cause === 'counter' ? m.colosseum_attack() : MOVE_NAMES.attack[death.cause]();
  return m.colosseum_death_by_move({ enemy, move: move.toLowerCase() });
}

export function intentMeaning({ intent, threat, ifLost }: BattleView): string {
  const meanings: Names<Threat> = {
    'enemy-bleeds-out': m.colosseum_intent_enemy_bleeds_out,
    'player-bleeds-out': m.colosseum_intent_bleeds_out,
    hindered: () => m.colosseum_intent_hindered({ status: STATUS_NAMES[intent.hindrance ?? 'stun']() }),
    'no-attack': m.colosseum_intent_open,
    lethal: m.colosseum_intent_lethal,
    'lethal-by-bleeding': m.colosseum_intent_lethal_bleed,
    'lethal-by-stun': () => m.colosseum_intent_lethal_stun({ amount: intent.wound }),
    wound: () => m.colosseum_intent_wound({ amount: intent.wound }),
    absorbed: () =>
      ifLost.riposte > 0
        ? m.colosseum_intent_riposted({ amount: ifLost.riposte })
        : m.colosseum_intent_absorbed(),
  };
  return meanings[threat]();
}

export function logLine(event: BattleEvent, names: Readonly<Record<Side, string>>): string {
  if (event.type === 'turn') return m.colosseum_turn(event);
  const name = names[event.side];
  switch (event.type) {
    case 'bet': {
      const move = MOVE_NAMES[event.action][event.risk]().toLowerCase();
      return (event.won ? m.colosseum_log_bet_won : m.colosseum_log_bet_lost)({ name, move });
    }
    case 'damage':
      if (event.cause === 'bleed') return m.colosseum_log_bleed({ name, ...event });
      if (event.amount === 0) return m.colosseum_log_blocked({ name, ...event });
      return (event.blocked > 0 ? m.colosseum_log_damage_blocked : m.colosseum_log_damage)({
        name,
        ...event,
      });
    case 'counter':
      return m.colosseum_log_counter({ name });
    case 'dodge':
      return m.colosseum_log_dodge({ name });
    case 'armor':
      return m.colosseum_log_armor({ name, ...event });
    case 'heal':
      return m.colosseum_log_heal({ name, ...event });
    case 'status':
      return m.colosseum_log_status({ name, status: STATUS_NAMES[event.status]() });
    case 'immune':
      return m.colosseum_log_immune({ name, status: STATUS_NAMES[event.status]() });
    case 'cleanse':
      return m.colosseum_log_cleanse({ name });
    case 'pass':
      return m.colosseum_log_pass({ name, status: STATUS_NAMES[event.because]() });
    case 'use':
      return m.colosseum_log_use({ item: localized(event.item) });
    case 'tip':
      return m.colosseum_log_tip(event);
    case 'wounded':
      return m.colosseum_log_wounded({ name });
    case 'fall':
      return m.colosseum_log_fall({ name });
  }
}
