import type * as z from 'zod/mini';
import { orEmpty, yesOrNo, type ValueReader } from '../../core/index.ts';
import type { AbilityId, DeathCause, Traits } from '../model/ability-types.ts';
import type { Refusal } from '../model/command.ts';
import type { SeatPair } from '../model/events.ts';
import type { Game } from '../model/game.ts';
import type { Role, RoleId, Switches } from '../model/ruleset.ts';
import type { Phase, Seat } from '../model/state.ts';
import type { WinRule } from '../model/win-rule.ts';

/**
 * All that an ability means. The rules call these hooks and know no ability by name. Only a table memory's hooks
 * see the game, so bots and the notebook can run the others on the memories that a seat might have.
 */
export interface Ability<Memory = unknown, Kind extends ChoiceKind = ChoiceKind> {
  readonly id: AbilityId;
  readonly field: Field;
  /** A memory for each player who has the ability. */
  readonly memory?: PlayerMemory<Memory>;
  /** Or one memory that they all share. No player ever sees it. */
  readonly tableMemory?: TableMemory<Memory>;
  /** How its owner changes their `memory`, with the `use` command. */
  readonly action?: AbilityAction<Memory, Kind>;
  /** The animal that a peek at its owner shows. */
  appearsAs?(memory: Memory): RoleId;
  /** How many of those in its area its owner may peek at in this round. */
  peeksInRound?(role: Role, round: number): number;
  /** Whether its owner may stay away after a round away from home. */
  excusesFromHome?(memory: Memory): boolean;
  /** What its living owner gets when an attack in its area kills somebody else. */
  readonly killNearby?: KillNearby<Memory>;
  /** Whether its owner's own attacks are refused. */
  blocksAttacks?(memory: Memory): boolean;
  /** Decides an attack on its owner, before ranks are compared. */
  readonly defence?: Defence<Memory>;
  /** A win condition that only a role with this ability may have. */
  readonly win?: WinRule;
}

/** The designer's field. A role has the ability if its value is true, or above 0. */
export interface Field {
  readonly name: keyof Traits;
  readonly reader: ValueReader<boolean | number>;
  /**
   * Only for the rulebook's abilities, which every role document states. Any other field may be left out, and is
   * left out of a role without the ability, so that adding an ability changes no ruleset's hash.
   */
  readonly isRequired?: true;
}

export const yesOrNoField = orEmpty(yesOrNo, false);

/** A player who has an ability, among the table's roles. There is a seat for each role. */
export interface Owner {
  readonly seat: Seat;
  readonly role: Role;
  readonly roles: readonly Role[];
}

interface PlayerMemory<Memory> {
  readonly schema: z.ZodMiniType<Memory>;
  /** What it may start as. The deal draws one from the random stream `{id}:{seat}`. */
  starts(owner: Owner): readonly Memory[];
  /** Everyone sees the results. */
  readonly shownTo: readonly ('owner' | 'results')[];
  /** Called for a living owner. */
  roundOpens?(memory: Memory, arrival: Arrival): Memory;
}

/** How a round begins for one player. */
export interface Arrival {
  readonly round: number;
  /** Whether it is away from home for the second round running. */
  readonly stayedAway: boolean;
}

interface KillNearby<Memory> {
  readonly feeds: boolean;
  /** Whether its owner is told the dead player's true animal. */
  readonly unmasks: boolean;
  remember(memory: Memory, dead: Seat): Memory;
}

interface TableMemory<Memory> {
  readonly schema: z.ZodMiniType<Memory>;
  /** Every value that it can have. It starts as the first. */
  readonly values: readonly [Memory, ...Memory[]];
  /** Called once the living have arrived. */
  roundOpens(game: Game): Memory;
  afterFatalAttack(memory: Memory, game: Game): Memory;
  /** Whether it may have had this value during a round, for all that one player saw. */
  couldBe(memory: Memory, sight: Sight): boolean;
}

/** What one player saw of a round. */
export interface Sight {
  readonly rules: Switches;
  /** Whether all the animals that pass `test` could have been in the player's area as the round opened. */
  couldAllBeHere(test: (role: Role) => boolean): boolean;
}

/** What each kind of action picks. The rules check the choice, and the app shows the picker for its kind. */
interface ChoiceOf {
  'other-animal': RoleId;
  'other-player': Seat;
  'two-other-players': SeatPair;
  'yes-or-no': boolean;
}

export type ChoiceKind = keyof ChoiceOf;

interface AbilityAction<Memory, Kind extends ChoiceKind> {
  readonly phase: Phase['kind'];
  /** Keeps it open after its phase, until this round opens. */
  readonly openUntilRound?: number;
  readonly openToDead?: true;
  readonly picks: Kind;
  /** Its key in a scenario file: under `meeting`, or in a round. */
  readonly scenarioKey: string;
  /** Any reason of its own to refuse. The dead, the wrong phase and a choice of the wrong kind are refused already. */
  refuse?(memory: Memory, choice: ChoiceOf[Kind]): Refusal | null;
  use(memory: Memory, choice: ChoiceOf[Kind]): Memory;
}

type Defence<Memory> = {
  /** An ability with no memory leaves this out, and always defends. */
  holds?(memory: Memory): boolean;
} & ({ readonly outcome: 'nothing' } | { readonly outcome: 'backfire'; readonly cause: DeathCause });

export function hasAbility(role: Role, { field }: Pick<Ability, 'field'>): boolean {
  return Boolean(role[field.name]);
}
