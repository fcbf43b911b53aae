import { required } from '../../core/index.ts';
import { hasAbility, type Ability, type ChoiceKind, type Owner } from '../abilities/ability.ts';
import { ABILITIES } from '../abilities/index.ts';
import type { AbilityId, Memories } from '../model/ability-types.ts';
import type { Refusal } from '../model/command.ts';
import { seatPairs, type Choice } from '../model/events.ts';
import { roleAt, updatePlayer, type Game } from '../model/game.ts';
import type { Role } from '../model/ruleset.ts';
import { isAlive, isDecided, type Phase, type Player } from '../model/state.ts';

/** The arguments of the `use` command. */
export interface Use {
  readonly ability: AbilityId;
  readonly choice: Choice;
}

interface ChoiceRule {
  /** Every choice of this kind at a table, whoever picks. */
  all(roles: readonly Role[]): Choice[];
  refuse(owner: Owner, choice: Choice): Refusal | null;
}

function refuseSeat({ seat, roles }: Owner, choice: Choice): Refusal | null {
  if (typeof choice !== 'number' || roles[choice - 1] === undefined) return 'no-such-player';
  return choice === seat ? 'self' : null;
}

const CHOICE_RULES: Record<ChoiceKind, ChoiceRule> = {
  'other-animal': {
    all: (roles) => roles.map(({ id }) => id),
    refuse({ role, roles }, choice) {
      if (!roles.some(({ id }) => id === choice)) return 'no-such-role';
      return choice === role.id ? 'own-role' : null;
    },
  },
  'other-player': { all: (roles) => roles.map((_, index) => index + 1), refuse: refuseSeat },
  'two-other-players': {
    all: (roles) => seatPairs(roles.length),
    refuse: (owner, choice) =>
      typeof choice !== 'object' || choice[0] === choice[1]
        ? 'malformed'
        : (refuseSeat(owner, choice[0]) ?? refuseSeat(owner, choice[1])),
  },
  'yes-or-no': {
    all: () => [true, false],
    refuse: (_, choice) => (typeof choice === 'boolean' ? null : 'malformed'),
  },
};

export function abilityOf(id: AbilityId): Ability {
  return required(
    ABILITIES.find((ability) => ability.id === id),
    'ability',
  );
}

/** Every use of these abilities that has a choice of the right kind, allowed or not. */
export function everyUse(abilities: readonly Ability[], roles: readonly Role[]): Use[] {
  const uses: Use[] = [];
  for (const { id, action } of abilities) {
    if (action)
      for (const choice of CHOICE_RULES[action.picks].all(roles)) uses.push({ ability: id, choice });
  }
  return uses;
}

function isOpen({ action }: Ability, phase: Phase): boolean {
  if (action?.openUntilRound === undefined) return phase.kind === action?.phase;
  const roundsOpened = phase.kind === 'move' ? phase.round - 1 : phase.round;
  return roundsOpened < action.openUntilRound && !isDecided(phase);
}

export function refuseUse(game: Game, player: Player, use: Use): Refusal | null {
  const ability = abilityOf(use.ability);
  if (!isOpen(ability, game.phase)) return 'wrong-phase';
  if (!isAlive(player) && !ability.action?.openToDead) return 'dead';
  const owner = { seat: player.seat, role: roleAt(game, player), roles: game.ruleset.roles };
  return hasAbility(owner.role, ability) ? refuseChoice(owner, player.abilities, use) : 'not-your-ability';
}

/** Why an owner with these memories may not make this choice, even at the right time. */
export function refuseChoice(owner: Owner, memories: Memories, { ability, choice }: Use): Refusal | null {
  const action = required(abilityOf(ability).action, 'action');
  return (
    CHOICE_RULES[action.picks].refuse(owner, choice) ?? action.refuse?.(memories[ability], choice) ?? null
  );
}

export function memoriesAfterUse(memories: Memories, { ability, choice }: Use): Memories {
  const action = required(abilityOf(ability).action, 'action');
  return { ...memories, [ability]: action.use(memories[ability], choice) };
}

export function useAbility(game: Game, player: Player, use: Use): Game {
  return updatePlayer(game, player.seat, { abilities: memoriesAfterUse(player.abilities, use) });
}
