import type { Area, RoleId } from '../../model/ruleset.ts';
import type { Signal } from '../../model/signal.ts';
import { SITUATIONS, type Situation, type SituationFacts } from './situations.ts';

export interface Names {
  readonly seat: number;
  readonly role: RoleId;
  readonly area: Area;
  readonly count: number;
}

/** One thought in a bot's line, before it has words. */
export interface Part extends Partial<Names> {
  readonly situation: Situation;
}

type NamesOf<Key extends Situation> = (typeof SITUATIONS)[Key] extends {
  names: readonly (infer Blank extends keyof Names)[];
}
  ? [names: Pick<Names, Blank>]
  : [];

/** The situations that name nothing. */
export type Stock = { [Key in Situation]: NamesOf<Key> extends [] ? Key : never }[Situation];

export function part<Key extends Situation>(situation: Key, ...[names]: NamesOf<Key>): Part {
  return { situation, ...names };
}

export function factsOf(situation: Situation): SituationFacts {
  return SITUATIONS[situation];
}

export function signalsOf({ situation, ...names }: Part): readonly Signal[] {
  const { means = [] } = factsOf(situation);
  return means.map((kind) => (kind === 'agree' ? { kind } : ({ kind, ...names } as Signal)));
}
