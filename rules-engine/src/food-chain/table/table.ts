import { openStream, type Language } from '../../core/index.ts';
import { createBot, enterPhase, rouse, type Bot } from '../bots/bot.ts';
import type { Difficulty } from '../model/difficulty.ts';
import { playerAt, type Game } from '../model/game.ts';
import type { Signal } from '../model/signal.ts';
import { isAlive, isDecided, isHeldByPerson, type Moment, type Player, type Seat } from '../model/state.ts';
import { markAbsence, type Absence } from '../rules/absence.ts';
import { apply, type Action } from '../rules/apply.ts';
import { legalCommands } from '../rules/commands.ts';
import { start, type Setup } from '../rules/deal.ts';
import { obeyHost, type Ordered } from '../rules/host-orders.ts';
import { tick } from '../rules/phases.ts';
import type { Floor } from './floor.ts';
import { paceTalk } from './pace-talk.ts';

/** An accepted command, a person's or a bot's; a person's going away or coming back; a host's order; or a step of the clock. */
export type Input = Action | Absence | Ordered | { readonly tick: Moment };

/** How the bots of a table play. */
export interface BotOptions {
  readonly language: Language;
  readonly difficulty: Difficulty;
}

/** The words of a bot's statement. They are made only where a person reads them. */
export interface BotLine {
  /** Its place in the game's statements. */
  readonly statement: number;
  readonly text: string;
  /** The phrases that it was made from, which the bots then avoid. */
  readonly phrases: readonly string[];
}

/** A game with its bots and its private log: everything that the server stores. */
export interface Table extends BotOptions {
  readonly setup: Omit<Setup, 'ruleset'>;
  readonly game: Game;
  /** By seat, from seat 1. Null where a person plays. */
  readonly bots: readonly (Bot | null)[];
  readonly floor: Floor;
  readonly botLines: readonly BotLine[];
  readonly inputs: readonly Input[];
}

export function openTable({
  ruleset,
  language = 'ko',
  difficulty = 'normal',
  ...setup
}: Setup & Partial<BotOptions>): Table {
  const game = start({ ruleset, ...setup });
  const empty = { setup, game, language, difficulty, bots: [], floor: [], botLines: [], inputs: [] };
  const opening = { before: { statements: [], log: [] }, game, seed: setup.seed, now: setup.at, depth: 0 };
  return { ...empty, bots: rouseBots(empty, game, setup.at), floor: paceTalk([], opening) };
}

/** Records an input and lets the bots that could perceive its effect react, from the moment `felt`. */
export function withInput(table: Table, input: Input, game: Game, felt: Moment, depth = 0): Table {
  const floor = paceTalk(table.floor, { before: table.game, game, seed: table.setup.seed, now: felt, depth });
  const bots = rouseBots(table, game, Math.max(felt, game.phase.pausedUntil ?? felt));
  return { ...table, game, bots, floor, inputs: [...table.inputs, input] };
}

const BEARS_ON_ATTACKS: readonly Signal['kind'][] = [
  'i-am',
  'they-are',
  'saw',
  'attack-them',
  'spare-me',
  'meet',
];

function rouseBots(before: Table, game: Game, now: Moment): (Bot | null)[] {
  const clockMoved = game.phase !== before.game.phase;
  const events = game.log.slice(before.game.log.length);
  const line = game.statements[before.game.statements.length];
  const isNews =
    game.phase.kind === 'round' && line?.signals.some(({ kind }) => BEARS_ON_ATTACKS.includes(kind));
  const isRoused = (seat: Seat): boolean =>
    (game.ruleset.settings.attacksPerRound > 1 &&
      events.some(({ event }) => event.type === 'attack' && event.attacker === seat)) ||
    (isNews === true && line?.seat !== seat && line?.to.includes(seat) === true);

  return game.players.map((player, index) => {
    if (isHeldByPerson(player) && !player.away) return null;
    const known = before.bots[index];
    const kept = known ?? createBot(openStream(before.setup.seed, `bot:${player.seat}`));
    const bot =
      kept.said.length > 0 && hasChangedRoom(before.game, game, player) ? { ...kept, said: [] } : kept;
    if (!isAlive(player) && !actsFromGrave(game, player))
      return bot.looks.length > 0 ? { ...bot, looks: [] } : bot;
    if (clockMoved || !known) return enterPhase(bot, game.phase, now);
    return isRoused(player.seat) ? rouse(bot, game.phase, now) : bot;
  });
}

/** A dead bot looks at the table only during a move in which it can still use an ability. */
function actsFromGrave(game: Game, player: Player): boolean {
  return game.phase.kind === 'move' && legalCommands(game, player, 'use').length > 0;
}

function hasChangedRoom(before: Game, game: Game, player: Player): boolean {
  if (player.death !== playerAt(before, player.seat).death) return true;
  return game.phase.kind !== before.phase.kind && (isAlive(player) || isDecided(game.phase));
}

/** Plays the private log again, without running the bots. */
export function replayInputs(setup: Setup, inputs: readonly Input[]): Game {
  return inputs.reduce((game, input) => {
    if ('tick' in input) return tick(game, input.tick);
    if ('order' in input) return obeyHost(game, input);
    if ('away' in input) return markAbsence(game, input);
    const applied = apply(game, input);
    if (!applied.ok) throw new Error(`The log holds a refused ${input.command.type}: ${applied.error}`);
    return applied.value;
  }, start(setup));
}
