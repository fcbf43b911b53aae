import type { Refusal } from '../model/command.ts';
import { livingIn, playerAt, record, roleAt, updatePlayer, type Game } from '../model/game.ts';
import { isAlive, type Moment, type Player, type Seat } from '../model/state.ts';
import { tellAbilitiesOfFatalAttack } from './memories.ts';
import { isAttackBlocked, judgeAttack } from './verdict.ts';

export function attacksLeft(game: Game, player: Player): number {
  const able = game.phase.kind === 'round' && isAlive(player) && roleAt(game, player).attacks;
  return able && !isAttackBlocked(player.abilities)
    ? game.ruleset.settings.attacksPerRound - player.attacksUsed
    : 0;
}

export function refuseAnyAttack(game: Game, attacker: Player): Refusal | null {
  if (!isAlive(attacker)) return 'dead';
  if (game.phase.kind !== 'round') return 'wrong-phase';
  if (!roleAt(game, attacker).attacks) return 'cannot-attack';
  if (isAttackBlocked(attacker.abilities)) return 'attack-blocked';
  return attacksLeft(game, attacker) === 0 ? 'no-attacks-left' : null;
}

export function attack(game: Game, attacker: Player, target: Seat, at: Moment): Game {
  const other = playerAt(game, target);
  const memories = { ...game.abilities, ...other.abilities };
  const { reason, outcome, cause, feeds } = judgeAttack(
    roleAt(game, attacker),
    roleAt(game, other),
    memories,
  );
  const witnesses = livingIn(game, attacker.area);
  const attacked = record(
    updatePlayer(game, attacker.seat, { attacksUsed: attacker.attacksUsed + 1 }),
    at,
    { type: 'attack', attacker: attacker.seat, target, outcome },
    { audience: { only: witnesses }, reason },
  );
  if (cause === null) return attacked;

  const [winner, loser] = outcome === 'kill' ? [attacker.seat, target] : [target, attacker.seat];
  const fed = feeds ? updatePlayer(attacked, winner, { ate: true }) : attacked;
  const buried = updatePlayer(fed, loser, { death: { round: game.phase.round, cause, by: winner } });
  const notice = { type: 'died', seat: loser, afterRound: false } as const;
  return tellAbilitiesOfFatalAttack(
    record(buried, at, notice, { audience: { except: witnesses } }),
    loser,
    at,
  );
}
