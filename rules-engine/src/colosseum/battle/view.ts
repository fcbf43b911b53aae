import type { Tuning } from '../content/tuning.ts';
import type { Move } from '../fields.ts';
import { ACTIONS, BETS, opponentOf, RISKS, type Ailment, type Side } from '../vocabulary.ts';
import {
  bleeding,
  blow,
  counterPower,
  guard,
  luckOf,
  onHitChance,
  rageOf,
  successChance,
  tipOf,
} from './odds.ts';
import type { Battle, Fighter, Foe } from './state.ts';
import { hindrance, isImmune } from './statuses.ts';

export interface MoveView extends Move {
  /** In percent. For an attack, the chance that it succeeds and is not dodged. */
  readonly chance: number;
  /** Damage before armour, or armour gained. */
  readonly amount: number;
  /** What an attack would take from HP. */
  readonly wound: number;
  readonly lethal: boolean;
  readonly onHit: readonly Ailment[];
  readonly onHitChance: number;
  readonly hindrance: 'stun' | 'defenseForbidden' | null;
}

export interface BetView extends MoveView {
  /** What the shown attack would take from HP if this bet is won and the attack lands. */
  readonly incoming: number;
  /** The blow that would answer that attack. */
  readonly counter: number;
  readonly tip: number;
}

export interface BattleView {
  readonly foe: Omit<Foe, 'habit' | 'woundedHabit'>;
  readonly player: Fighter;
  readonly enemy: Fighter;
  readonly turn: number;
  readonly turnsOfPatience: number;
  readonly rage: number;
  readonly wounded: boolean;
  readonly luck: number;
  readonly bleed: number;
  readonly intent: MoveView;
  readonly bets: readonly BetView[];
}

export function viewBattle(tuning: Tuning, battle: Battle): BattleView {
  const { player, enemy, turn, wounded } = battle;
  const { id, name, tell, image, looks, elite } = battle.foe;
  const intent = viewMove(tuning, battle, 'enemy', battle.intent);
  return {
    foe: { id, name, tell, image, looks, elite },
    player,
    enemy,
    turn,
    turnsOfPatience: Math.max(0, tuning.combat.patience - turn + 1),
    rage: rageOf(tuning, battle),
    wounded,
    luck: luckOf(player),
    bleed: bleeding(tuning, battle),
    intent,
    bets: ACTIONS.flatMap((action) => RISKS.map((risk) => viewBet(tuning, battle, intent, { action, risk }))),
  };
}

function viewMove(tuning: Tuning, battle: Battle, side: Side, move: Move): MoveView {
  const [actor, target] = [battle[side], battle[opponentOf(side)]];
  const attacks = move.action === 'attack';
  const amount = attacks ? blow(tuning, battle, side, BETS[move.risk].attack) : guard(actor, move.risk);
  const hindered = hindrance(actor, move);
  const wound = attacks && !hindered ? Math.max(0, amount - target.armor) : 0;
  return {
    ...move,
    chance: (successChance(actor, move.risk) * (attacks ? 100 - target.stats.dodge : 100)) / 100,
    amount,
    wound,
    lethal: wound >= target.hp,
    onHit: attacks ? actor.onHit.filter((ailment) => !isImmune(tuning, target, ailment)) : [],
    onHitChance: onHitChance(tuning, actor, move.risk),
    hindrance: hindered,
  };
}

function viewBet(tuning: Tuning, battle: Battle, intent: MoveView, move: Move): BetView {
  const bet = viewMove(tuning, battle, 'player', move);
  const daring = move.risk === 'risky';
  if (move.action === 'attack') {
    return { ...bet, incoming: intent.wound, counter: 0, tip: daring ? tipOf(tuning, battle) : 0 };
  }
  const incoming = Math.max(0, intent.wound - bet.amount);
  const attacked = intent.action === 'attack' && !intent.hindrance;
  const power = attacked ? counterPower(tuning, battle.player, daring, incoming === 0) : 0;
  return { ...bet, incoming, counter: power && blow(tuning, battle, 'player', power), tip: 0 };
}
