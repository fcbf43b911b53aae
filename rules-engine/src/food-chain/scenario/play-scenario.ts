import { required } from '../../core/index.ts';
import type { ChoiceKind } from '../abilities/ability.ts';
import { ABILITIES } from '../abilities/index.ts';
import type { Choice, Outcome } from '../model/events.ts';
import { playerAt } from '../model/game.ts';
import { AREAS, type Area, type RoleId, type Ruleset } from '../model/ruleset.ts';
import { phaseId, type Player, type Seat } from '../model/state.ts';
import { apply } from '../rules/apply.ts';
import type { Command } from '../rules/commands.ts';
import { start } from '../rules/deal.ts';
import { tick } from '../rules/phases.ts';
import { replayOf } from '../rules/replay.ts';
import { rulesetFor, type Scenario, type ScriptedUses } from './scenario.ts';

export interface ScenarioRound {
  readonly areas: Readonly<Record<RoleId, Area>>;
  /** Only where the round's script has peeks. */
  readonly peeks?: readonly string[];
  readonly attacks: readonly (Outcome | 'refused')[];
  readonly starved: readonly RoleId[];
}

export interface ScenarioResult {
  /** The animal seen, or `refused`. */
  readonly peeks: readonly string[];
  readonly rounds: readonly ScenarioRound[];
  readonly dead: readonly RoleId[];
  readonly winners: readonly RoleId[];
}

/** Plays a script through the same commands that players send. */
export function playScenario(scenario: Scenario, base: Ruleset): ScenarioResult {
  const ruleset = rulesetFor(scenario, base);
  let game = start({ ruleset, seed: String(scenario.seed ?? 0), people: [], at: 0 });

  const playerOf = (id: RoleId): Player =>
    required(
      game.players.find(({ role }) => role === id),
      `player of ${id}`,
    );
  const send = (id: RoleId, command: Command): boolean => {
    const { phase } = game;
    const applied = apply(game, {
      seat: playerOf(id).seat,
      phase: phaseId(phase),
      at: phase.openedAt,
      command,
    });
    if (applied.ok) game = applied.value;
    return applied.ok;
  };
  const wait = (): void => {
    game = tick(game, game.phase.peekOpensAt ?? game.phase.deadline);
  };

  // The rules refuse an animal that lacks the ability.
  const useAbilities = (script: ScriptedUses = {}): void => {
    for (const { id: ability, action } of ABILITIES) {
      if (action?.phase !== game.phase.kind) continue;
      const named = [script[action.scenarioKey] ?? []].flat().map(String);
      const [first, second] = named;
      if (first === undefined) continue;
      const choices: Record<ChoiceKind, Choice> = {
        'other-animal': first,
        'other-player': playerOf(first).seat,
        'two-other-players': [playerOf(first).seat, playerOf(second ?? first).seat],
        'yes-or-no': true,
      };
      const users = action.picks === 'yes-or-no' ? named : ruleset.roles.map(({ id }) => id);
      for (const id of users) send(id, { type: 'use', ability, choice: choices[action.picks] });
    }
  };
  const peekAt = ([id, target]: readonly [RoleId, RoleId]): string =>
    send(id, { type: 'peek', target: playerOf(target).seat })
      ? required(playerOf(id).peeks.at(-1), 'peek').seen
      : 'refused';

  useAbilities(scenario.meeting);
  if (game.phase.peekOpensAt !== null) wait();
  const peeks = scenario.meeting?.peeks?.map(peekAt) ?? [];
  wait();

  const played = Array.from({ length: ruleset.settings.rounds }, (_, index) => {
    const round = scenario.rounds?.[index];
    const { moves = {}, attacks = [] } = round ?? {};
    for (const [id, area] of Object.entries(moves)) if (area) send(id, { type: 'move', area });
    useAbilities(round);
    wait();
    useAbilities(round);
    const seen = round?.peeks && { peeks: round.peeks.map(peekAt) };
    const taken = attacks.map(([id, target]) => send(id, { type: 'attack', target: playerOf(target).seat }));
    wait();
    return { seen, taken };
  });

  const replay = replayOf(game);
  const animals = (seats: readonly Seat[]): RoleId[] => seats.map((seat) => playerAt(game, seat).role).sort();
  return {
    peeks,
    rounds: replay.rounds.map(({ areas, attacks, starved }, index) => ({
      areas: Object.fromEntries(
        AREAS.flatMap((area) => animals(areas[area]).map((id) => [id, area] as const)).sort(),
      ),
      ...played[index]?.seen,
      attacks: withRefusals(
        played[index]?.taken ?? [],
        attacks.map(({ outcome }) => outcome),
      ),
      starved: animals(starved),
    })),
    dead: animals(replay.players.filter(({ death }) => death).map(({ seat }) => seat)),
    winners: animals(replay.players.filter(({ won }) => won).map(({ seat }) => seat)),
  };
}

function withRefusals<Effect>(taken: readonly boolean[], effects: Effect[]): (Effect | 'refused')[] {
  return taken.map((wasTaken) => (wasTaken ? required(effects.shift(), 'effect of a command') : 'refused'));
}
