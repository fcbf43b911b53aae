import { fail, ok } from '../../core/index.ts';
import { isShielded } from './alliance.ts';
import { refuseOther, type Applied, type Refusal } from '../model/command.ts';
import { record } from '../model/events.ts';
import type { Role } from '../model/ruleset.ts';
import {
  isAlive,
  livingIn,
  playerAt,
  roleAt,
  updatePlayer,
  type Death,
  type Game,
  type Moment,
  type Player,
  type Seat,
} from '../model/state.ts';

export type Outcome = 'kill' | 'backfire' | 'nothing';

/** Witnesses learn only the outcome: a shield looks like a tie, and venom like a stronger target. */
export const OUTCOME_OF = {
  venom: 'backfire',
  shield: 'nothing',
  stronger: 'kill',
  weaker: 'backfire',
  equal: 'nothing',
} as const satisfies Record<string, Outcome>;

export type AttackReason = keyof typeof OUTCOME_OF;

/** What decides an attack, in the order that the rules check. */
export function judgeAttack(attacker: Role, target: Role, shielded: boolean): AttackReason {
  if (target.venomous) return 'venom';
  if (shielded) return 'shield';
  if (attacker.rank === target.rank) return 'equal';
  return (attacker.rank ?? Infinity) < (target.rank ?? Infinity) ? 'stronger' : 'weaker';
}

export function attacksLeft(game: Game, player: Player): number {
  const able = game.phase.kind === 'round' && isAlive(player) && roleAt(game, player).attacks;
  return able ? game.ruleset.settings.attacksPerRound - player.attacksUsed : 0;
}

export function refuseAttack(game: Game, attacker: Player, target: Seat): Refusal | null {
  if (!isAlive(attacker)) return 'dead';
  if (game.phase.kind !== 'round') return 'wrong-phase';
  if (!roleAt(game, attacker).attacks) return 'cannot-attack';
  if (attacksLeft(game, attacker) === 0) return 'no-attacks-left';
  const refusal = refuseOther(game, attacker.seat, target);
  if (refusal) return refusal;
  const other = playerAt(game, target);
  if (!isAlive(other)) return 'target-dead';
  return other.area === attacker.area ? null : 'target-absent';
}

export function attack(game: Game, attacker: Player, target: Seat, at: Moment): Applied {
  const refusal = refuseAttack(game, attacker, target);
  if (refusal) return fail(refusal);

  const other = playerAt(game, target);
  const reason = judgeAttack(roleAt(game, attacker), roleAt(game, other), isShielded(game, other));
  const witnesses = livingIn(game, attacker.area);
  const attacked = record(
    updatePlayer(game, attacker.seat, { attacksUsed: attacker.attacksUsed + 1 }),
    at,
    { type: 'attack', attacker: attacker.seat, target, outcome: OUTCOME_OF[reason] },
    { audience: { only: witnesses }, reason },
  );

  const fall = (seat: Seat, cause: Death['cause'], by: Seat): Applied => {
    const fed = cause === 'venom' ? attacked : updatePlayer(attacked, by, { ate: true });
    const buried = updatePlayer(fed, seat, { death: { round: game.phase.round, cause, by } });
    return ok(
      record(buried, at, { type: 'died', seat, afterRound: false }, { audience: { except: witnesses } }),
    );
  };

  switch (reason) {
    case 'stronger':
      return fall(target, 'eaten', attacker.seat);
    case 'weaker':
      return fall(attacker.seat, 'backfire', target);
    case 'venom':
      return fall(attacker.seat, 'venom', target);
    case 'shield':
    case 'equal':
      return ok(attacked);
  }
}
