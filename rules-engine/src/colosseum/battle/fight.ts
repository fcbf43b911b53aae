import { Random } from '../../core/index.ts';
import type { Tuning } from '../content/tuning.ts';
import type { Move } from '../fields.ts';
import { healing } from '../hero.ts';
import type { Consumable } from '../state.ts';
import { BETS, opponentOf, percentOf, type Side, type Status } from '../vocabulary.ts';
import { withNextIntent } from './enemy.ts';
import { bleeding, blow, counterPower, decayed, guard, onHitChance, successChance, tipOf } from './odds.ts';
import type { Battle, BattleEvent, DamageCause, Fighter } from './state.ts';
import { afterOpponentsTurn, afterOwnTurn, hindrance, isImmune, withStatus } from './statuses.ts';

/** An event and the battle just after it, which is all that an animation needs. */
export interface Beat {
  readonly event: BattleEvent;
  readonly battle: Battle;
  /** Whether the player's next bleeding comes before their next choice. */
  readonly bleedIsDue: boolean;
}

interface Landing {
  readonly won: boolean;
  readonly cleanBlock?: boolean;
  readonly statuses?: readonly (readonly [Side, Status])[];
}

/** Resolves one command. Nothing happens once a fighter has fallen, so both never do. */
export class Fight {
  battle: Battle;
  readonly beats: Beat[] = [];
  readonly #tuning: Tuning;
  readonly #luck: 'rolled' | 'worst';
  #bleedIsDue = false;

  /** With the worst luck, every roll goes against the player. The warnings are found that way. */
  constructor(tuning: Tuning, battle: Battle, luck: 'rolled' | 'worst' = 'rolled') {
    this.#luck = luck;
    this.#tuning = tuning;
    this.battle = battle;
  }

  get over(): boolean {
    return this.battle.player.hp === 0 || this.battle.enemy.hp === 0;
  }

  /** Plays on until the player has a choice again, so a stunned player passes by themselves. */
  bet(move: Move): void {
    do {
      const before = this.battle;
      const landing = this.#actOrPass('player', move);
      this.#bleedIsDue = !this.over;
      if (!this.over) this.#endTurn('player', landing);
      if (!this.over)
        this.#enemyTurn(before, landing.won && move.action === 'defend' && move.risk === 'risky');
      if (!this.over) this.#nextTurn();
    } while (!this.over && this.battle.player.statuses.stun);
  }

  use({ name, effect }: Consumable): void {
    const { hp, armor, stats, statuses } = this.battle.player;
    this.battle = { ...this.battle, usedConsumable: true };
    this.#tell({ type: 'use', side: 'player', item: name });
    if (effect.heal) {
      const amount = healing(hp, stats.hp, effect.heal);
      this.#change('player', { hp: hp + amount });
      this.#tell({ type: 'heal', side: 'player', amount });
    }
    if (effect.armor) {
      const amount = percentOf(stats.hp, effect.armor);
      this.#change('player', { armor: armor + amount });
      this.#tell({ type: 'armor', side: 'player', amount });
    }
    if (effect.cleanse) {
      this.#change('player', { statuses: statuses.attackUp ? { attackUp: statuses.attackUp } : {} });
      this.#tell({ type: 'cleanse', side: 'player' });
    }
    if (effect.gains) this.#give('player', effect.gains);
    for (const ailment of effect.inflicts ?? []) this.#give('enemy', ailment);
  }

  /** A counter is as strong as the player was `before` their turn, which is what the button showed. */
  #enemyTurn(before: Battle, guardedRiskily: boolean): void {
    this.#decayArmor('enemy');
    this.#bleed('enemy');
    if (this.over) return;
    const { enemy, intent } = this.battle;
    const attacks = intent.action === 'attack' && !hindrance(enemy, intent);
    const landing = this.#actOrPass('enemy', intent);
    const power = counterPower(this.#tuning, before.player, guardedRiskily, landing.cleanBlock ?? false);
    if (!this.over && attacks && power > 0) {
      this.#tell({ type: 'counter', side: 'player' });
      this.#hurt('enemy', 'counter', blow(this.#tuning, before, 'player', power));
    }
    if (!this.over) this.#endTurn('enemy', landing);
  }

  #nextTurn(): void {
    const { turn, wounded } = this.battle;
    this.battle = withNextIntent({ ...this.battle, turn: turn + 1, usedConsumable: false });
    this.#decayArmor('player');
    this.#tell({ type: 'turn', turn: this.battle.turn });
    if (this.battle.wounded && !wounded) this.#tell({ type: 'wounded', side: 'enemy' });
    this.#bleedIsDue = false;
    this.#bleed('player');
  }

  #actOrPass(side: Side, move: Move): Landing {
    const because = hindrance(this.battle[side], move);
    if (because) this.#tell({ type: 'pass', side, because });
    return because ? { won: false } : this.#act(side, move);
  }

  #endTurn(side: Side, landing: Landing): void {
    // New statuses come after the countdown, or they would lose a turn before they had one.
    this.#change(side, afterOwnTurn(this.#tuning, this.battle[side]));
    this.#change(opponentOf(side), afterOpponentsTurn(this.battle[opponentOf(side)]));
    for (const [bearer, status] of landing.statuses ?? []) this.#give(bearer, status);
  }

  #act(side: Side, move: Move): Landing {
    const { action, risk, status } = move;
    const actor = this.battle[side];
    const won = this.#roll(side, successChance(actor, risk));
    this.#change(side, { misses: won ? 0 : actor.misses + 1 });
    this.#tell({ type: 'bet', side, action, risk, won });
    if (!won) return { won };
    if (action === 'attack') return this.#strike(side, move);

    const amount = guard(actor, risk);
    this.#change(side, { armor: actor.armor + amount });
    this.#tell({ type: 'armor', side, amount });
    return { won, statuses: status ? [[side, status]] : [] };
  }

  #strike(side: Side, { risk, status }: Move): Landing {
    const [actor, target] = [this.battle[side], opponentOf(side)];
    if (this.#roll(target, this.battle[target].stats.dodge)) {
      this.#tell({ type: 'dodge', side: target });
      return { won: true };
    }
    const drewBlood = this.#hurt(target, risk, blow(this.#tuning, this.battle, side, BETS[risk].attack));
    if (side === 'player' && risk === 'risky') {
      const gold = tipOf(this.#tuning, this.battle);
      this.battle = { ...this.battle, tips: this.battle.tips + gold };
      this.#tell({ type: 'tip', side, gold });
    }
    const inflicted = new Set<Status>(
      actor.onHit.filter(() => this.#roll(side, onHitChance(this.#tuning, actor, risk))),
    );
    if (status && drewBlood) inflicted.add(status);
    return { won: true, cleanBlock: !drewBlood, statuses: [...inflicted].map((its) => [target, its]) };
  }

  #decayArmor(side: Side): void {
    this.#change(side, { armor: decayed(this.#tuning, this.battle[side].armor) });
  }

  #bleed(side: Side): void {
    if (this.battle[side].statuses.bleed) this.#hurt(side, 'bleed', bleeding(this.#tuning, this.battle));
  }

  /** True if any of it got through to HP. */
  #hurt(side: Side, cause: DamageCause, damage: number): boolean {
    const { hp, armor } = this.battle[side];
    const blocked = cause === 'bleed' ? 0 : Math.min(armor, damage);
    const amount = damage - blocked;
    this.#change(side, { armor: armor - blocked, hp: Math.max(0, hp - amount) });
    this.#tell({ type: 'damage', side, cause, amount, blocked });
    if (amount >= hp) this.#tell({ type: 'fall', side });
    return amount > 0;
  }

  #give(side: Side, status: Status): void {
    const immune = isImmune(this.#tuning, this.battle[side], status);
    if (!immune) this.#change(side, withStatus(this.#tuning, this.battle[side], status));
    this.#tell({ type: immune ? 'immune' : 'status', side, status });
  }

  #roll(inFavourOf: Side, percent: number): boolean {
    if (this.#luck === 'worst') return inFavourOf === 'enemy' && percent > 0;
    const random = new Random(this.battle.rolls);
    const hit = random.chance(percent / 100);
    this.battle = { ...this.battle, rolls: random.stream };
    return hit;
  }

  #change(side: Side, changes: Partial<Fighter>): void {
    const changed = { ...this.battle[side], ...changes };
    this.battle =
      side === 'player' ? { ...this.battle, player: changed } : { ...this.battle, enemy: changed };
  }

  #tell(event: BattleEvent): void {
    this.beats.push({ event, battle: this.battle, bleedIsDue: this.#bleedIsDue });
  }
}
