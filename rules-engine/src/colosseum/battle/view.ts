import type { Tuning } from '../content/tuning.ts';
import type { Move } from '../fields.ts';
import { ACTIONS, BETS, RISKS, type Ailment, type Side, type Status } from '../vocabulary.ts';
import {
  bleeding,
  blow,
  counterPower,
  decayed,
  guard,
  luckOf,
  onHitChance,
  rageOf,
  successChance,
  tipOf,
} from './odds.ts';
import type { Battle, Fighter, Foe } from './state.ts';
import { afterOwnTurn, hindrance, isImmune, withBleedingToCome, withLastingImmunities } from './statuses.ts';
import { stunCanKill } from './stun-danger.ts';

/** Its `status` and `onHit` hold only what could take effect. */
export interface MoveView extends Move {
  /** In percent. For an attack, the chance that it succeeds and is not dodged. */
  readonly chance: number;
  /** Damage before armour, or armour gained. */
  readonly amount: number;
  /** What an attack would take from HP. */
  readonly wound: number;
  /** Whether, if it is made and lands, the target falls to it or to the bleeding that comes before the target next acts. */
  readonly lethal: boolean;
  readonly onHit: readonly Ailment[];
  readonly onHitChance: number;
  readonly hindrance: 'stun' | 'defenseForbidden' | null;
}

/** What comes of the enemy's shown attack, in HP lost. */
export interface Exchange {
  /** By the player, if the attack lands. */
  readonly incoming: number;
  /** By the enemy, whether or not it lands. */
  readonly counter: number;
  /** By the enemy on top of that, if it lands and is wholly blocked. */
  readonly riposte: number;
}

/** Its exchange is the one that follows if the bet is won. */
export interface BetView extends MoveView, Exchange {
  readonly tip: number;
}

/** What the enemy's next turn means for the player, the first that applies. */
export type Threat =
  | 'enemy-bleeds-out'
  | 'player-bleeds-out'
  | 'hindered'
  | 'no-attack'
  | 'lethal'
  | 'lethal-by-bleeding'
  | 'lethal-by-stun'
  | 'wound'
  | 'absorbed';

export interface BattleView {
  readonly foe: Omit<Foe, 'habit' | 'woundedHabit'>;
  readonly player: Fighter;
  readonly enemy: Fighter;
  readonly turn: number;
  readonly turnsOfPatience: number;
  readonly rage: number;
  readonly wounded: boolean;
  readonly luck: number;
  /** The HP that a bleeding fighter loses each turn. */
  readonly bleed: number;
  /** Whether the player's next turn starts with a fatal loss of blood, whatever the enemy does. */
  readonly bleedsOut: boolean;
  readonly intent: MoveView;
  readonly threat: Threat;
  /** What follows a bet that fails or is dodged. */
  readonly ifLost: Exchange;
  readonly bets: readonly BetView[];
}

/** For a battle in the middle of a turn, pass its beat's `bleedIsDue`. */
export function viewBattle(tuning: Tuning, battle: Battle, bleedIsDue = false): BattleView {
  const { player, enemy, turn, wounded } = battle;
  const { id, name, tell, image, looks, elite } = battle.foe;
  const intent = viewMove(tuning, battle, 'enemy', battle.intent);
  const bleed = bleeding(tuning, battle);
  const bleedsOut = Boolean(afterOwnTurn(tuning, player).statuses.bleed) && bleed >= player.hp;
  return {
    foe: { id, name, tell, image, looks, elite },
    player: withLastingImmunities(bleedIsDue ? player : withBleedingToCome(player)),
    enemy,
    turn,
    turnsOfPatience: Math.max(0, tuning.combat.patience - turn + 1),
    rage: rageOf(tuning, battle),
    wounded,
    luck: luckOf(player),
    bleed,
    bleedsOut,
    intent,
    threat: threatOf(tuning, battle, intent, bleedsOut),
    ifLost: viewExchange(tuning, battle, intent, null),
    bets: ACTIONS.flatMap((action) => RISKS.map((risk) => viewBet(tuning, battle, intent, { action, risk }))),
  };
}

function enemyBleedsOut(tuning: Tuning, battle: Battle): boolean {
  return Boolean(battle.enemy.statuses.bleed) && bleeding(tuning, battle) >= battle.enemy.hp;
}

function threatOf(tuning: Tuning, battle: Battle, intent: MoveView, playerBleedsOut: boolean): Threat {
  if (enemyBleedsOut(tuning, battle)) return 'enemy-bleeds-out';
  if (playerBleedsOut) return 'player-bleeds-out';
  if (intent.hindrance) return 'hindered';
  if (intent.action === 'defend') return 'no-attack';
  if (intent.lethal) return intent.wound < battle.player.hp ? 'lethal-by-bleeding' : 'lethal';
  if (stunCanKill(tuning, battle)) return 'lethal-by-stun';
  return intent.wound > 0 ? 'wound' : 'absorbed';
}

function viewMove(tuning: Tuning, battle: Battle, side: Side, move: Move): MoveView {
  const actor = battle[side];
  // By the time the enemy acts, the player's statuses and immunities have counted down.
  const target = side === 'enemy' ? afterOwnTurn(tuning, battle.player) : battle.enemy;
  const { action, risk } = move;
  const attacks = action === 'attack';
  const amount = attacks ? blow(tuning, battle, side, BETS[risk].attack) : guard(actor, risk);
  const hindered = hindrance(actor, move);
  const strikes = attacks && !hindered;
  const wound = strikes ? Math.max(0, amount - target.armor) : 0;
  const takesHold = (status: Status): boolean => !isImmune(tuning, target, status);
  const status =
    move.status && (attacks ? wound > 0 && takesHold(move.status) : !hindered) ? move.status : null;
  const tick = target.statuses.bleed || status === 'bleed' ? bleeding(tuning, battle) : 0;
  return {
    action,
    risk,
    ...(status && { status }),
    chance: (successChance(actor, risk) * (attacks ? 100 - target.stats.dodge : 100)) / 100,
    amount,
    wound,
    lethal: strikes && wound + tick >= target.hp,
    onHit: strikes ? actor.onHit.filter(takesHold) : [],
    onHitChance: onHitChance(tuning, actor, risk),
    hindrance: hindered,
  };
}

function viewBet(tuning: Tuning, battle: Battle, intent: MoveView, move: Move): BetView {
  const bet = viewMove(tuning, battle, 'player', move);
  const tip = move.action === 'attack' && move.risk === 'risky' ? tipOf(tuning, battle) : 0;
  return { ...bet, ...viewExchange(tuning, battle, intent, bet), tip };
}

function viewExchange(tuning: Tuning, battle: Battle, intent: MoveView, won: MoveView | null): Exchange {
  if (enemyBleedsOut(tuning, battle)) return { incoming: 0, counter: 0, riposte: 0 };
  const guards = won?.action === 'defend';
  const incoming = Math.max(0, intent.wound - (guards ? won.amount : 0));
  if (intent.action !== 'attack' || intent.hindrance || won?.lethal)
    return { incoming, counter: 0, riposte: 0 };

  const armor = decayed(tuning, Math.max(0, battle.enemy.armor - (won && !guards ? won.amount : 0)));
  const answer = (cleanBlock: boolean): number => {
    const power = counterPower(tuning, battle.player, guards && won.risk === 'risky', cleanBlock);
    return power > 0 ? Math.max(0, blow(tuning, battle, 'player', power) - armor) : 0;
  };
  return { incoming, counter: answer(false), riposte: answer(incoming === 0) - answer(false) };
}
