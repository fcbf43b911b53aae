import { openStream, type Language } from '../../core/index.ts';
import { createBot, enterPhase, rouse, type Bot } from '../bots/bot.ts';
import type { Difficulty } from '../model/difficulty.ts';
import type { Game } from '../model/game.ts';
import { isAlive, type Moment, type Seat } from '../model/state.ts';
import { markAbsence, type Absence } from '../rules/absence.ts';
import { apply, type Action } from '../rules/apply.ts';
import { start, type Setup } from '../rules/deal.ts';
import { tick } from '../rules/phases.ts';

/** An accepted command, a person's or a bot's; a person's going away or coming back; or a step of the clock. */
export type Input = Action | Absence | { readonly tick: Moment };

/** How the bots of a table play. */
export interface BotOptions {
  /** The language that they speak until people speak another. */
  readonly language: Language;
  readonly difficulty: Difficulty;
}

/** The words of a bot's statement. They are made only where a person reads them. */
export interface BotLine {
  /** Its place in the game's statements. */
  readonly statement: number;
  readonly text: string;
}

/** A game with its bots and its private log: everything that the server stores. */
export interface Table extends BotOptions {
  readonly setup: Omit<Setup, 'ruleset'>;
  readonly game: Game;
  /** By seat, from seat 1. Null where a person plays. */
  readonly bots: readonly (Bot | null)[];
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
  const empty = { setup, game, language, difficulty, bots: [], botLines: [], inputs: [] };
  return { ...empty, bots: rouseBots(empty, game, setup.at) };
}

/** Records an input and lets the bots that could perceive its effect react, from the moment `felt`. */
export function withInput(table: Table, input: Input, game: Game, felt: Moment): Table {
  return { ...table, game, bots: rouseBots(table, game, felt), inputs: [...table.inputs, input] };
}

function rouseBots(before: Table, game: Game, now: Moment): (Bot | null)[] {
  const clockMoved = game.phase !== before.game.phase;
  const events = game.log.slice(before.game.log.length);
  const statements = game.statements.slice(before.game.statements.length);
  // The meeting is busy enough that a bot answers what is said aloud at its next look.
  const isAddressed = (seat: Seat): boolean =>
    (game.ruleset.settings.attacksPerRound > 1 &&
      events.some(({ event }) => event.type === 'attack' && event.attacker === seat)) ||
    statements.some(
      (said) =>
        said.seat !== seat &&
        said.to.includes(seat) &&
        (said.whisperedTo !== null || game.phase.kind === 'round'),
    );

  return game.players.map((player, index) => {
    if (player.person !== null && !player.left && !player.away) return null;
    const known = before.bots[index];
    const bot = known ?? createBot(openStream(before.setup.seed, `bot:${player.seat}`));
    if (!isAlive(player)) return bot.looks.length > 0 ? { ...bot, looks: [] } : bot;
    if (clockMoved || !known) return enterPhase(bot, game.phase, now);
    return isAddressed(player.seat) ? rouse(bot, game.phase, now) : bot;
  });
}

/** Plays the private log again, without running the bots. */
export function replayInputs(setup: Setup, inputs: readonly Input[]): Game {
  return inputs.reduce((game, input) => {
    if ('tick' in input) return tick(game, input.tick);
    if ('away' in input) return markAbsence(game, input);
    const applied = apply(game, input);
    if (!applied.ok) throw new Error(`The log holds a refused ${input.command.type}: ${applied.error}`);
    return applied.value;
  }, start(setup));
}
