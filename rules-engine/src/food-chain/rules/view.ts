import type { Bilingual } from '../../core/index.ts';
import type { AbilityId, Memories } from '../model/ability-types.ts';
import type { Choice, GameEvent } from '../model/events.ts';
import { eventsFor, livingIn, playerAt, seatsWhere, type Game } from '../model/game.ts';
import type { HouseRules } from '../model/house.ts';
import type { Area, Role, RoleId, Switches, Terrain } from '../model/ruleset.ts';
import {
  isAlive,
  isDecided,
  type Death,
  type Peek,
  type Phase,
  type Player,
  type Seat,
} from '../model/state.ts';
import type { Chat } from '../model/statement.ts';
import { payouts, type Payout } from './bets.ts';
import { chatOf } from './chat.ts';
import { attacksLeft } from './combat.ts';
import { legalCommands } from './commands.ts';
import { fastForwardOffer } from './fast-forward.ts';
import { graveyardOf, type Graveyard } from './graveyard.ts';
import { isAborted } from './host-orders.ts';
import { memoriesShownTo } from './memories.ts';
import { peeksLeft } from './peek.ts';
import { standings, type Standing } from './victory.ts';

export interface TableRules extends Switches, Terrain {
  readonly rounds: number;
}

/** What anyone may know, seated or not. */
export interface PublicView {
  readonly roles: readonly Role[];
  readonly rules: TableRules;
  readonly house: HouseRules;
  readonly phase: Phase;
  readonly players: readonly { readonly seat: Seat; readonly nickname: Bilingual; readonly alive: boolean }[];
  readonly botCount: number;
  readonly events: readonly GameEvent[];
  /** Both are null until the game is decided, and for good if the host aborts it. */
  readonly results: readonly Standing[] | null;
  readonly payouts: readonly Payout[] | null;
}

export interface Self {
  readonly seat: Seat;
  readonly role: RoleId;
  readonly abilities: Memories;
  readonly peeks: readonly Peek[];
  readonly peeksLeft: number;
  readonly choice: Area | null;
  /** Where this round, or the last one, was spent. */
  readonly area: Area | null;
  readonly attacksLeft: number;
  readonly ate: boolean;
  readonly hunger: number;
  /** Not the cause: being told of venom would name the snake before the end. */
  readonly death: Pick<Death, 'round' | 'by'> | null;
  readonly askedToFastForward: boolean;
  readonly left: boolean;
  /** Whether a bot is minding the seat. */
  readonly away: boolean;
}

/** For each command, the arguments that would be accepted now, or as soon as a pause ends. */
export interface LegalActions {
  readonly peek: readonly Seat[];
  /** Only the abilities that can be used now. */
  readonly use: Readonly<Partial<Record<AbilityId, readonly Choice[]>>>;
  readonly whisper: readonly Seat[];
  readonly move: readonly Area[];
  readonly attack: readonly Seat[];
  readonly fastForward: ReturnType<typeof fastForwardOffer>;
}

export interface View extends PublicView {
  readonly me: Self;
  /** The living in this player's area during a round, this player included. */
  readonly company: readonly Seat[];
  readonly chat: Chat | null;
  readonly legal: LegalActions;
  readonly graveyard: Graveyard | null;
}

// Views are built from lists of allowed fields, so that a new field of the state is secret by default.

export function spectatorView(game: Game): PublicView {
  return publicView(game, eventsFor(game, null));
}

export function view(game: Game, seat: Seat): View {
  const player = playerAt(game, seat);
  return {
    ...publicView(game, eventsFor(game, seat)),
    me: self(game, player),
    company: game.phase.kind === 'round' && isAlive(player) ? livingIn(game, player.area) : [],
    chat: chatOf(game, player),
    legal: legalActions(game, player),
    graveyard: graveyardOf(game, player),
  };
}

export function tableRules(game: Game): TableRules {
  const { rounds, allianceRule, attacksPerRound, hungerRule, closed } = game.ruleset.settings;
  return { rounds, allianceRule, attacksPerRound, hungerRule, ...(closed && { closed }) };
}

function publicView(game: Game, events: readonly GameEvent[]): PublicView {
  const { kind, round, openedAt, deadline, peekOpensAt, pausedUntil } = game.phase;
  const results = isDecided(game.phase) && !isAborted(game) ? standings(game) : null;
  return {
    roles: game.ruleset.roles,
    rules: tableRules(game),
    house: game.house,
    phase: {
      kind,
      round,
      openedAt,
      deadline,
      peekOpensAt,
      ...(pausedUntil !== undefined && { pausedUntil }),
    },
    players: game.players.map((player) => ({
      seat: player.seat,
      nickname: player.nickname,
      alive: isAlive(player),
    })),
    botCount: seatsWhere(game, (player) => player.person === null).length,
    events,
    results,
    payouts: results && payouts(game, results),
  };
}

function self(game: Game, player: Player): Self {
  return {
    seat: player.seat,
    role: player.role,
    abilities: memoriesShownTo('owner', player.abilities),
    peeks: player.peeks,
    peeksLeft: peeksLeft(game, player),
    choice: player.choice,
    area: player.area,
    attacksLeft: attacksLeft(game, player),
    ate: player.ate,
    hunger: player.hunger,
    death: player.death && { round: player.death.round, by: player.death.by },
    askedToFastForward: player.askedToFastForward,
    left: player.left,
    away: player.away,
  };
}

function legalActions(game: Game, player: Player): LegalActions {
  const targets = (type: 'peek' | 'whisper' | 'attack'): Seat[] =>
    legalCommands(game, player, type).map(({ target }) => target);
  const use: Partial<Record<AbilityId, Choice[]>> = {};
  for (const { ability, choice } of legalCommands(game, player, 'use')) (use[ability] ??= []).push(choice);
  return {
    peek: targets('peek'),
    use,
    whisper: targets('whisper'),
    move: legalCommands(game, player, 'move').map(({ area }) => area),
    attack: targets('attack'),
    fastForward: fastForwardOffer(game, player),
  };
}
