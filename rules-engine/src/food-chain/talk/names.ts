import { looseKey, type Bilingual } from '../../core/index.ts';
import type { Role, RoleId } from '../model/ruleset.ts';
import type { Player, Seat } from '../model/state.ts';
import { animalNames } from './animal-names.ts';
import { plainSpelling } from './spelling.ts';

/** The names that typed words can refer to. */
export interface Cast {
  readonly roles: readonly Pick<Role, 'id' | 'name'>[];
  readonly players: readonly Pick<Player, 'seat' | 'nickname'>[];
}

/** A table's names, in both languages and in plain spelling. */
export interface Names {
  readonly seats: readonly Seat[];
  readonly nicknames: ReadonlyMap<string, Seat>;
  readonly wholeAnimals: ReadonlyMap<string, RoleId>;
  /** With their short forms. */
  readonly animals: ReadonlyMap<string, RoleId>;
}

export function namesOf({ roles, players }: Cast): Names {
  const spell = <Owner>(name: Bilingual, owner: Owner): [string, Owner][] =>
    Object.values(name)
      .map((word): [string, Owner] => [plainSpelling(word), owner])
      .filter(([word]) => /\p{L}/u.test(word));
  const wholeAnimals = new Map(roles.flatMap(({ id, name }) => spell(name, id)));
  const nicknames = players.flatMap(({ seat, nickname }) => spell(nickname, seat));
  return {
    seats: players.map(({ seat }) => seat),
    nicknames: new Map([...shortForms(nicknames), ...nicknames]),
    wholeAnimals,
    animals: animalNames(wholeAnimals),
  };
}

/** A Korean name is called without its echo or its last 이: 숲들 for 숲들숲들, and 오뚝 for 오뚝이. */
function shortForms(nicknames: readonly [string, Seat][]): [string, Seat][] {
  return nicknames.flatMap(([name, seat]): [string, Seat][] => {
    const short = /^([가-힣]{2,})(?:\1|이)$/.exec(name)?.[1];
    return short ? [[short, seat]] : [];
  });
}

/**
 * The player meant by a whole nickname, in either language, or by a seat number. The start of a nickname means
 * nobody: a guess could send a secret to the wrong player.
 */
export function seatNamed(typed: string, players: Cast['players']): Seat | null {
  // A loose key drops separators, which would turn "-1" into seat 1 and "1-2" into seat 12.
  if (/^[\p{N}_\p{Pd}]+$/u.test(typed) && /\P{N}/u.test(typed)) return null;
  const key = looseKey(typed);
  const bare = key.replace(/^[@#]|[,:.!]+$/g, '').replace(/(에게|한테|께)$/, '');
  for (const name of [key, bare, bare.replace(/[님씨]$/, '')]) {
    const number = Number(/^(\d+)번?$/.exec(name)?.[1]);
    const named = players.find(
      ({ seat, nickname }) => seat === number || Object.values(nickname).map(looseKey).includes(name),
    );
    if (named) return named.seat;
  }
  return null;
}
