import type { Area, Role, RoleId, Seat, View } from '@food-chain/rules-engine/food-chain';
import type { Message } from './link.ts';

/** What a player knows, has been told and suspects about one seat. */
export interface Entry {
  readonly possible: readonly Role[];
  readonly sure: Role | undefined;
  readonly peeked: Role | undefined;
  /** The latest animal that the seat said it was, unless it has taken that back. */
  readonly claim: Role | undefined;
  /** The latest animal that each other player said it was. */
  readonly hearsay: readonly { readonly by: Seat; readonly role: Role }[];
  readonly guess: Role | undefined;
  readonly met: readonly { readonly round: number; readonly area: Area }[];
}

export interface Mark {
  readonly role: Role;
  readonly source: 'sure' | 'peeked' | 'guess';
}

export interface Sources {
  readonly view: View;
  readonly possibleRoles: readonly (readonly RoleId[])[];
  readonly messages: readonly Message[];
  readonly guesses: Readonly<Record<Seat, RoleId | undefined>>;
}

export function entryFor(seat: Seat, { view, possibleRoles, messages, guesses }: Sources): Entry {
  const role = (id: RoleId | undefined): Role | undefined => view.roles.find((other) => other.id === id);
  const onMap = role(view.graveyard?.map?.animals[seat - 1]?.role);
  const possible = onMap ? [onMap] : view.roles.filter(({ id }) => possibleRoles[seat - 1]?.includes(id));
  const said = messages.filter(({ delivery }) => delivery === 'sent');
  return {
    possible,
    sure: possible.length === 1 ? possible[0] : undefined,
    peeked: role(view.me.peeks.find(({ target }) => target === seat)?.seen),
    claim: role(claimOf(seat, said)),
    hearsay: [...hearsayAbout(seat, said)].flatMap(([by, id]) => {
      const named = role(id);
      return named && by !== view.me.seat ? { by, role: named } : [];
    }),
    guess: role(guesses[seat]),
    met: view.events.flatMap((event) =>
      event.type === 'arrived' && event.company.includes(seat) ? event : [],
    ),
  };
}

function claimOf(seat: Seat, messages: readonly Message[]): RoleId | undefined {
  let claim: RoleId | undefined;
  for (const signal of messages.flatMap((message) => (message.seat === seat ? message.signals : []))) {
    if (signal.kind === 'i-am') claim = signal.role;
    else if (signal.kind === 'i-am-not' && signal.role === claim) claim = undefined;
  }
  return claim;
}

function hearsayAbout(seat: Seat, messages: readonly Message[]): Map<Seat, RoleId> {
  return new Map(
    messages.flatMap(({ seat: by, signals }) =>
      signals.flatMap((signal) =>
        (signal.kind === 'they-are' || signal.kind === 'saw') && signal.seat === seat && by !== seat
          ? [[by, signal.role] as const]
          : [],
      ),
    ),
  );
}

/** The animal to draw on a player. A guess goes before a peek, as the player may have seen through a disguise. */
export function markOf({ sure, guess, peeked }: Entry): Mark | null {
  if (sure) return { role: sure, source: 'sure' };
  if (guess) return { role: guess, source: 'guess' };
  return peeked ? { role: peeked, source: 'peeked' } : null;
}
