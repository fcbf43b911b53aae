import type { Component } from 'svelte';
import type { SVGAttributes } from 'svelte/elements';
import {
  ABILITIES,
  hasAbility,
  type AbilityId,
  type Choice,
  type Memories,
  type MemoryOf,
  type Role,
  type RoleId,
  type Seat,
  type SeatPair,
  type Switches,
} from '@food-chain/rules-engine/food-chain';
import Coins from '~icons/lucide/coins';
import Shell from '~icons/lucide/shell';
import Trophy from '~icons/lucide/trophy';
import Mask from '~icons/lucide/venetian-mask';
import { m } from '#lib/paraglide/messages.js';

/** How the screen at hand names animals and players. */
export interface Naming {
  animal(id: RoleId): string;
  player(seat: Seat): string;
}

/** `roles` names the animals that have the ability. */
interface Holders {
  readonly roles: string;
  readonly rules: Switches;
}

interface AbilityWords<Memory> {
  /** On the card of a role that has it. */
  card(holders: Holders, role: Role): string;
  /** On the rules page. */
  rule(holders: Holders): string;
  /** For a defence: when it decides an attack, the replay's reason, and any warning to an attacker. */
  readonly defence?: { when(holders: Holders): string; reason(): string; caution?(): string };
  /** For an ability that its owner uses. */
  readonly action?: {
    readonly Icon: Component<SVGAttributes<SVGSVGElement>>;
    title(): string;
    hint(): string;
    /** The choice that stands. */
    chosen(memory: Memory): Choice;
    /** On its button. */
    status(memory: Memory, naming: Naming): string;
  };
  /** In place of a round's usual prompt, if it is in effect. */
  prompt?(memory: Memory): string | null;
  /** In place of a move's usual prompt, for a player who has just spent a round away from home. */
  promptAway?(memory: Memory): string | null;
  /** In the results and the replay. */
  result?(memory: Memory, naming: Naming): string;
}

const disguisedAs = (animal: RoleId, naming: Naming): string =>
  m.table_disguised({ role: naming.animal(animal) });
const predicted = (seat: Seat, naming: Naming): string => m.table_predicted({ name: naming.player(seat) });

const wagered = (seats: SeatPair, naming: Naming): string =>
  m.ability_wager_on({ names: describeChoice(seats, naming) });

/** Every ability's words and icon. An ability of the engine's that is missing here is a type error. */
const WORDS: { readonly [Id in AbilityId]: AbilityWords<MemoryOf[Id]> } = {
  venom: {
    card: () => m.table_trait_venomous(),
    rule: m.learn_rule_venom,
    defence: { when: m.learn_attack_venom, reason: m.learn_reason_venom },
  },
  disguise: {
    card: () => m.table_trait_disguises(),
    rule: m.learn_rule_disguise,
    action: {
      Icon: Mask,
      title: m.table_disguise,
      hint: m.table_disguise_hint,
      chosen: (animal) => animal,
      status: disguisedAs,
    },
    result: disguisedAs,
  },
  prediction: {
    card: () => m.table_trait_predicts(),
    rule: m.learn_rule_predict,
    action: {
      Icon: Trophy,
      title: m.table_predict,
      hint: m.table_predict_hint,
      chosen: (seat) => seat,
      status: predicted,
    },
    result: predicted,
  },
  alliance: {
    card: ({ roles: allies, rules }) =>
      (rules.allianceRule === 'all-alive' ? m.table_trait_allied_all : m.table_trait_allied_survivors)({
        allies,
      }),
    rule({ roles, rules }) {
      const shield =
        rules.allianceRule === 'all-alive' ? m.learn_rule_alliance_all : m.learn_rule_alliance_survivors;
      return `${shield({ roles })} ${m.learn_rule_alliance_secret()}`;
    },
    defence: { when: m.learn_attack_shield, reason: m.learn_reason_shield, caution: m.table_outlook_shield },
  },
  shell: {
    card: (_, { shells = 0 }) => m.table_shell_card({ count: shells }),
    rule: m.learn_rule_shell,
    defence: { when: m.learn_attack_shell, reason: m.learn_reason_shell, caution: m.table_shell_caution },
    action: {
      Icon: Shell,
      title: m.table_shell,
      hint: m.table_shell_hint,
      chosen: ({ asked }) => asked,
      status: ({ asked, left }) => (asked ? m.table_shell_asked() : m.table_shell_left({ count: left })),
    },
    prompt: ({ withdrawn }) => (withdrawn ? m.table_shell_withdrawn() : null),
    result: ({ spentIn }) =>
      spentIn.length > 0 ? m.table_shell_spent({ rounds: spentIn.join(', ') }) : m.table_shell_unused(),
  },
  'round-peek': {
    card: (_, { roundPeeks = 0 }) => m.ability_round_peek_card({ count: roundPeeks }),
    rule: m.ability_round_peek_rule,
  },
  stray: {
    card: (_, { strays = 0 }) => m.ability_stray_card({ count: strays }),
    rule: m.ability_stray_rule,
    promptAway: ({ left }) => (left > 0 ? m.ability_stray_prompt({ count: left }) : null),
    result: ({ spentIn }) =>
      spentIn.length > 0 ? m.ability_stray_spent({ rounds: spentIn.join(', ') }) : m.ability_stray_unused(),
  },
  scavenge: {
    card: () => m.ability_scavenge_card(),
    rule: m.ability_scavenge_rule,
    result: (eaten, naming) =>
      eaten.length > 0
        ? m.ability_scavenge_ate({ names: eaten.map(naming.player).join(', ') })
        : m.ability_scavenge_none(),
  },
  wager: {
    card: () => m.ability_wager_card(),
    rule: m.ability_wager_rule,
    action: {
      Icon: Coins,
      title: m.ability_wager,
      hint: m.ability_wager_hint,
      chosen: (seats) => seats,
      status: wagered,
    },
    result: wagered,
  },
};

export function wordsOf(id: AbilityId): AbilityWords<unknown> {
  return WORDS[id];
}

/** The abilities that any of these roles has, in the engine's order, each with the roles that have it. */
export function abilitiesAmong(roles: readonly Role[]): { id: AbilityId; holders: Role[] }[] {
  return ABILITIES.map((ability) => ({
    id: ability.id,
    holders: roles.filter((role) => hasAbility(role, ability)),
  })).filter(({ holders }) => holders.length > 0);
}

/** A line for each ability that the end of a game reveals. */
export function describeAbilities(memories: Memories, naming: Naming): string[] {
  return ABILITIES.flatMap(({ id }) =>
    id in memories ? (wordsOf(id).result?.(memories[id], naming) ?? []) : [],
  );
}

/** What a player is told while one of their abilities is in effect. */
export function describeEffect(
  memories: Memories,
  when: 'prompt' | 'promptAway' = 'prompt',
): string | undefined {
  return ABILITIES.flatMap(({ id }) => (id in memories ? (wordsOf(id)[when]?.(memories[id]) ?? []) : []))[0];
}

export function describeChoice(choice: Choice, naming: Naming): string {
  if (typeof choice === 'boolean') return choice ? m.table_ability_yes() : m.table_ability_no();
  if (typeof choice === 'object') return choice.map(naming.player).join(', ');
  return typeof choice === 'number' ? naming.player(choice) : naming.animal(choice);
}
