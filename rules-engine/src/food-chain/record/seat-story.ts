import { required } from '../../core/index.ts';
import { AREAS, roleOf, type Area, type Role, type RoleId } from '../model/ruleset.ts';
import type { Seat } from '../model/state.ts';
import type { Remark } from '../rules/remarks.ts';
import type { Replay, ReplayAttack } from '../rules/replay.ts';
import { judgeAttack } from '../rules/verdict.ts';

export type Attack = ReplayAttack & { readonly round: number };

/** One round, as a living player found it. */
export interface Stay {
  readonly round: number;
  readonly area: Area;
  readonly others: readonly Seat[];
}

function attacksOf({ rounds }: Replay): Attack[] {
  return rounds.flatMap(({ attacks }, index) => attacks.map((attack) => ({ ...attack, round: index + 1 })));
}

export function isPredator({ starvesAfter, attacks }: Role): boolean {
  return starvesAfter !== null && attacks;
}

export function hunts(hunter: Role, prey: Role): boolean {
  return isPredator(hunter) && judgeAttack(hunter, prey).outcome === 'kill';
}

/** A finished game, from one seat. */
export class SeatStory {
  readonly replay: Replay;
  readonly seat: Seat;
  readonly me: Replay['players'][number];
  readonly role: Role;
  readonly attacks: readonly Attack[];
  readonly stays: readonly Stay[];
  readonly remarks: readonly Remark[];

  constructor(replay: Replay, seat: Seat) {
    this.replay = replay;
    this.seat = seat;
    this.me = this.playerAt(seat);
    this.role = this.roleAt(seat);
    this.attacks = attacksOf(replay);
    this.stays = replay.rounds.flatMap(({ areas }, index) => {
      const area = AREAS.find((each) => areas[each].includes(seat));
      return area ? { round: index + 1, area, others: areas[area].filter((other) => other !== seat) } : [];
    });
    this.remarks = replay.talk?.filter((remark) => remark.seat === seat) ?? [];
  }

  playerAt(seat: Seat): Replay['players'][number] {
    return required(this.replay.players[seat - 1], 'player');
  }

  roleAt(seat: Seat): Role {
    return roleOf(this.replay, this.playerAt(seat).role);
  }

  playerOf(role: RoleId): Replay['players'][number] {
    return required(
      this.replay.players.find((player) => player.role === role),
      'player of a role',
    );
  }

  get attacksOnMe(): Attack[] {
    return this.attacks.filter(({ target }) => target === this.seat);
  }

  /** The attacks that fed this player, and who was eaten in each. */
  get meals(): { round: number; eaten: Seat }[] {
    return this.attacks.flatMap(({ round, attacker, target, reason }) => {
      if (reason === 'stronger' && attacker === this.seat) return { round, eaten: target };
      return reason === 'weaker' && target === this.seat ? { round, eaten: attacker } : [];
    });
  }

  /** The first false claim to be an animal that somebody who heard it went by. */
  get believedLie(): { round: number; role: RoleId } | null {
    for (const lie of this.remarks) {
      const { said, isTrue, round } = lie;
      if (said.kind === 'i-am' && !isTrue && this.#wasBelieved(lie, roleOf(this.replay, said.role)))
        return { round, role: said.role };
    }
    return null;
  }

  #wasBelieved(lie: Remark, claimed: Role): boolean {
    const talk = this.replay.talk ?? [];
    const hasHeard = (seat: Seat): boolean =>
      lie.round === 0 || this.stays.some(({ round, others }) => round === lie.round && others.includes(seat));
    const isFooled = (seat: Seat): boolean =>
      hasHeard(seat) &&
      !this.replay.peeks.some(
        (peek) => peek.seat === seat && peek.target === this.seat && peek.seen !== claimed.id,
      );
    const outcomeOn = (seat: Seat, target: Role): string => judgeAttack(this.roleAt(seat), target).outcome;

    const wasBacked = talk.slice(talk.indexOf(lie) + 1).some(({ seat, said }) => {
      const isRepeated = (said.kind === 'they-are' || said.kind === 'suspect') && said.role === claimed.id;
      return (isRepeated || said.kind === 'trust') && said.seat === this.seat && isFooled(seat);
    });
    const wasBait = this.attacksOnMe.some(
      ({ round, attacker, outcome }) =>
        round >= lie.round &&
        outcome === 'backfire' &&
        isFooled(attacker) &&
        outcomeOn(attacker, claimed) === 'kill',
    );
    const wasFeared = this.stays.some(
      ({ round, others }) =>
        round >= lie.round &&
        this.me.death?.round !== round &&
        others.some(
          (other) =>
            isFooled(other) &&
            hunts(this.roleAt(other), this.role) &&
            outcomeOn(other, claimed) === 'backfire' &&
            !this.attacksOnMe.some(({ attacker }) => attacker === other),
        ),
    );
    return wasBacked || wasBait || wasFeared;
  }
}
