import type { BattleView, BetView } from '../battle/view.ts';

/** What one more turn of fighting tends to cost, as a share of the enemy's attack. */
const COST_OF_A_TURN = 0.38;
const WORTH_OF_SPARE_ARMOR = 0.3;
const TURNS_SAVED_BY_AN_AILMENT = 0.5;
const HP_PER_GOLD = 0.1;

/** The bet that is expected to lose the least HP, in this turn and in the rest of the fight. */
export function bestBet(battle: BattleView): BetView {
  const cost = (bet: BetView): number => {
    const chance = bet.chance / 100;
    return chance * costIfWon(battle, bet) + (1 - chance) * costAfter(battle, standing(battle));
  };
  const open = battle.bets.filter((bet) => !bet.hindrance).map((bet) => ({ bet, cost: cost(bet) }));
  return open.reduce((best, other) => (other.cost < best.cost ? other : best)).bet;
}

interface Position {
  readonly enemyHp: number;
  readonly enemyArmor: number;
  readonly armor: number;
  readonly counter: number;
  readonly riposte: number;
}

function standing({ player, enemy, ifLost }: BattleView): Position {
  return {
    enemyHp: enemy.hp,
    enemyArmor: enemy.armor,
    armor: player.armor,
    counter: ifLost.counter,
    riposte: ifLost.riposte,
  };
}

function costIfWon(battle: BattleView, bet: BetView): number {
  const now = { ...standing(battle), counter: bet.counter, riposte: bet.riposte };
  if (bet.action === 'defend') return costAfter(battle, { ...now, armor: now.armor + bet.amount });
  const enemyArmor = Math.max(0, now.enemyArmor - bet.amount);
  const after = costAfter(battle, { ...now, enemyHp: now.enemyHp - bet.wound, enemyArmor });
  const ailments = after > 0 ? (bet.onHit.length * bet.onHitChance) / 100 : 0;
  return after - ailments * TURNS_SAVED_BY_AN_AILMENT * turnCost(battle) - bet.tip * HP_PER_GOLD;
}

/** The cost of the enemy's shown move and of all that is left to do after it. */
function costAfter(battle: BattleView, position: Position): number {
  const { intent, player, enemy, bleed } = battle;
  const enemyHp = position.enemyHp - (enemy.statuses.bleed ? bleed : 0);
  if (enemyHp <= 0) return 0;
  const toGo = (counter: number, armor: number): number => {
    const left = counter > 0 ? enemyHp - counter : enemyHp + position.enemyArmor / 2;
    if (left <= 0) return 0;
    const turns = 0.5 + left / (0.85 * player.stats.atk);
    return turns * turnCost(battle) - Math.min(armor, enemy.stats.atk * 2) * WORTH_OF_SPARE_ARMOR;
  };
  if (intent.action === 'defend' || intent.hindrance) return toGo(0, position.armor);

  const wound = Math.max(0, intent.amount - position.armor);
  const dies = wound + (player.statuses.bleed ? bleed : 0) >= player.hp;
  const hurt = dies ? player.stats.hp * 4 : wound + (wound > 0 && intent.status ? turnCost(battle) : 0);
  const ifHit = hurt + toGo(position.counter + position.riposte, Math.max(0, position.armor - intent.amount));
  const ifMissed = toGo(position.counter, position.armor);
  return (ifHit * intent.chance + ifMissed * (100 - intent.chance)) / 100;
}

/** A turn costs more when the fight is likely to last until the jeers. */
function turnCost({ enemy, player, turnsOfPatience, rage }: BattleView): number {
  const overrun = Math.max(0, (1.5 * enemy.hp) / player.stats.atk - turnsOfPatience);
  return enemy.stats.atk * (COST_OF_A_TURN + overrun * 0.04 + rage * 0.006);
}
