import type { Role } from '../model/ruleset.ts';
import type { Seat } from '../model/state.ts';
import type { Replay } from '../rules/replay.ts';
import { hunts, isPredator, SeatStory } from './seat-story.ts';

type Cast = Pick<Replay, 'roles' | 'rules'>;

interface FeatRule {
  /** How many times it takes for this animal in this cast. 0 if it is not one of the animal's. */
  needs(role: Role, cast: Cast): number;
  /** How many times the player did it. */
  times(story: SeatStory): number;
}

const count = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length;
const othersOf = (role: Role, { roles }: Cast): Role[] => roles.filter(({ id }) => id !== role.id);
const attackersOf = (role: Role, cast: Cast): number => count(othersOf(role, cast), ({ attacks }) => attacks);
const once = (isSo: unknown): number => (isSo ? 1 : 0);
const savedBy =
  (ability: string): FeatRule['times'] =>
  ({ attacksOnMe }) =>
    count(attacksOnMe, ({ reason }) => reason === ability);

const OF_ABILITIES = {
  bitten: {
    needs: (role, cast) => (role.venomous ? Math.min(2, attackersOf(role, cast)) : 0),
    times: savedBy('venom'),
  },
  fooled: {
    needs: (role, cast) => once(role.disguises && othersOf(role, cast).some(({ peeks }) => peeks > 0)),
    times: ({ replay, seat, role }) =>
      count(replay.peeks, ({ target, seen }) => target === seat && seen !== role.id),
  },
  'backed-a-predator': {
    needs: (role, cast) => once(role.predicts && othersOf(role, cast).some(isPredator)),
    times(story) {
      const { prediction } = story.me.abilities;
      return once(prediction && isPredator(story.roleAt(prediction)) && story.playerAt(prediction).won);
    },
  },
  shelled: { needs: (role, cast) => once(role.shells && attackersOf(role, cast)), times: savedBy('shell') },
  'night-watch': {
    needs: (role, cast) =>
      once(role.roundPeeks && cast.rules.rounds > 1 && othersOf(role, cast).some(isPredator)),
    times: (story) =>
      count(story.replay.peeks, ({ seat, round, target }) =>
        Boolean(seat === story.seat && round && isPredator(story.roleAt(target))),
      ),
  },
  wanderer: {
    needs: (role, { rules }) => once(role.strays && rules.rounds > 1),
    times: ({ me }) => once(me.won && me.abilities.stray?.spentIn.length),
  },
  scavenged: {
    needs: (role, cast) => (role.scavenges ? Math.min(3, attackersOf(role, cast), cast.roles.length - 2) : 0),
    times: ({ me }) => me.abilities.scavenge?.length ?? 0,
  },
  'photo-finish': {
    needs: (role) => once(role.wagers),
    times(story) {
      const deaths = story.me.abilities.wager?.flatMap((seat) => story.playerAt(seat).death ?? []) ?? [];
      return once(deaths.length === 1 && deaths[0]?.round === story.replay.rounds.length);
    },
  },
  fed: {
    needs(role, cast) {
      const prey = count(othersOf(role, cast), (other) => hunts(role, other));
      return Math.min(prey, Math.max(1, cast.rules.rounds - (role.starvesAfter ?? 0) + 1));
    },
    times: ({ meals }) => meals.length,
  },
  shielded: {
    needs: (role, cast) => once(role.allied && attackersOf(role, cast)),
    times: savedBy('alliance'),
  },
  'whole-herd': {
    needs: (role, cast) => once(role.allied && othersOf(role, cast).some(({ allied }) => allied)),
    times: (story) =>
      once(story.replay.players.every(({ seat, death }) => !death || !story.roleAt(seat).allied)),
  },
  informant: {
    needs: (role, { roles }) => (role.peeks > 1 && roles.length > 2 ? 2 : 0),
    times: ({ remarks }) =>
      new Set(remarks.flatMap(({ said, isTrue }) => (said.kind === 'saw' && isTrue ? said.seat : []))).size,
  },
} satisfies Record<string, FeatRule>;

const OF_GOALS = {
  'big-game': {
    needs: (role, cast) =>
      once(
        role.win.kind === 'survives' &&
          othersOf(role, cast).some((other) => isPredator(other) && hunts(role, other)),
      ),
    times: (story) => once(story.me.won && story.meals.some(({ eaten }) => isPredator(story.roleAt(eaten)))),
  },
  'close-call': {
    needs: (role, cast) =>
      role.win.kind === 'survives' && cast.roles.some((other) => hunts(other, role))
        ? Math.max(1, cast.rules.rounds - 1)
        : 0,
    times: (story) =>
      story.me.won
        ? count(story.stays, ({ others }) => others.some((other) => hunts(story.roleAt(other), story.role)))
        : 0,
  },
  outlasted: {
    needs: ({ id, win }) => once(win.kind === 'role-dead' && win.role !== id),
    times: ({ me }) => once(me.won && !me.death),
  },
  escort: {
    needs: ({ win }, { rules }) => (win.kind === 'role-wins' ? Math.min(2, Math.ceil(rules.rounds / 2)) : 0),
    times(story) {
      const { win } = story.role;
      if (win.kind !== 'role-wins' || !story.me.won) return 0;
      return count(story.stays, ({ others }) => others.includes(story.playerOf(win.role).seat));
    },
  },
  massacre: {
    needs: ({ win }, { roles }) =>
      win.kind === 'deaths' && win.count + 1 < roles.length ? win.count + 1 : 0,
    times: ({ replay }) => count(replay.players, ({ death }) => death !== null),
  },
  'from-the-grave': {
    needs: (role, cast) =>
      once(role.win.kind !== 'survives' && cast.roles.some((other) => hunts(other, role))),
    times: ({ me }) => once(me.won && me.death),
  },
  untouched: { needs: () => 1, times: ({ me, attacksOnMe }) => once(me.won && attacksOnMe.length === 0) },
} satisfies Record<string, FeatRule>;

const OF_TALK = {
  believed: { needs: () => 1, times: ({ believedLie }) => once(believedLie) },
  'true-to-word': {
    needs: () => 3,
    times({ me, remarks }) {
      const own = remarks.filter(({ said }) => !['suspect', 'trust', 'distrust'].includes(said.kind));
      return me.won && own.every(({ isTrue }) => isTrue !== false)
        ? count(own, ({ isTrue }) => isTrue === true)
        : 0;
    },
  },
} satisfies Record<string, FeatRule>;

const RULES = { ...OF_ABILITIES, ...OF_GOALS, ...OF_TALK };

export type FeatKind = keyof typeof RULES;
export const FEAT_KINDS = Object.keys(RULES) as FeatKind[];

export interface Feat {
  readonly kind: FeatKind;
  /** How many times it takes. */
  readonly count: number;
}

export interface JudgedFeat extends Feat {
  readonly earned: boolean;
}

/** Always three: up to two from its abilities, one from its goal, and the rest from talk. */
export function featsOf(role: Role, cast: Cast): Feat[] {
  const among = (rules: object): Feat[] =>
    FEAT_KINDS.filter((kind) => kind in rules)
      .map((kind) => ({ kind, count: (RULES[kind] as FeatRule).needs(role, cast) }))
      .filter((feat) => feat.count > 0);
  return [...among(OF_ABILITIES).slice(0, 2), ...among(OF_GOALS).slice(0, 1), ...among(OF_TALK)].slice(0, 3);
}

export function judgeFeats(replay: Replay, seat: Seat): JudgedFeat[] {
  const story = new SeatStory(replay, seat);
  return featsOf(story.role, replay).map((feat) => ({
    ...feat,
    earned: RULES[feat.kind].times(story) >= feat.count,
  }));
}
