import type { RoleId } from '../../model/ruleset.ts';
import type { Seat } from '../../model/state.ts';
import { meantBy } from '../../model/statement.ts';
import { deduceTogether } from '../think/facts.ts';
import { regard } from '../think/goals.ts';
import type { Mind } from '../think/mind.ts';
import { couldBe } from '../think/trust.ts';
import { part, type Part } from '../words/part.ts';

// A bot tells one story about itself. It drops the story only for a friend, or for those who have seen it disproved.

type Claiming = 'claim' | 'claim-asked' | 'claim-here' | 'claim-again' | 'claim-real';

/** It trusts its own peek, and failing that a player's word, so it can be fooled. */
export function isFriend(mind: Mind, seat: Seat): boolean {
  const { peeks, abilities } = mind.view.me;
  if (seat === abilities.prediction && (mind.looksLeft < 2 || mind.view.phase.kind !== 'meeting'))
    return true;
  const seen = peeks.find(({ target }) => target === seat)?.seen;
  const role = seen ?? mind.testimony.claims.get(seat)?.role;
  if (role === undefined) return false;
  const animal = mind.animal(role);
  // One that predicts a winner whispers its name only to the player that it backs.
  const isBacker = animal.predicts && mind.testimony.claims.get(seat)?.whispered === true;
  const isOnItsSide = isBacker || regard(mind.me, animal) > 0 || regard(animal, mind.me) > 0;
  const takesWord = (mind.skill.credulity >= 1 || animal.allied) && mind.trust.faultOf(seat) === null;
  return isOnItsSide && (seen !== undefined || takesWord);
}

/** Whether these listeners have seen, beside this bot, that a seat cannot be this animal. */
export function isDisproved(mind: Mind, seat: Seat, role: RoleId, listeners: readonly Seat[]): boolean {
  if (mind.rounds.length === 0) return false;
  const { view } = mind;
  return !couldBe({ view, possible: deduceTogether(view, mind.rounds, listeners) }, seat, role);
}

/** The animal that it gives itself out as to these listeners. */
export function storyFor(mind: Mind, listeners: readonly Seat[]): RoleId {
  const { cover, me, view } = mind;
  if (cover === me.id || listeners.every((seat) => knowsTruth(mind, seat))) return me.id;
  return isDisproved(mind, view.me.seat, cover, listeners) ? me.id : cover;
}

function knowsTruth(mind: Mind, listener: Seat): boolean {
  const { seat: own } = mind.view.me;
  const hasPeeked = mind.testimony.reports.some(
    ({ kind, speaker, seat, role }) =>
      kind === 'saw' && speaker === listener && seat === own && role === mind.me.id,
  );
  return hasPeeked || toldTo(mind, [listener]) === mind.me.id;
}

/** The animal that it last claimed in the hearing of any of these listeners. */
export function toldTo({ heard, view }: Mind, listeners: readonly Seat[]): RoleId | null {
  let told: RoleId | null = null;
  for (const statement of heard) {
    if (statement.seat !== view.me.seat || !listeners.some((seat) => statement.to.includes(seat))) continue;
    if (statement.whisperedTo !== null && listeners.length > 1) continue;
    for (const signal of meantBy(statement)) if (signal.kind === 'i-am') told = signal.role;
  }
  return told;
}

/** Says what it is. A story that it has to give up becomes a confession. */
export function claimTo(mind: Mind, listeners: readonly Seat[], how: Claiming): Part {
  const role = storyFor(mind, listeners);
  const told = toldTo(mind, listeners);
  if (told !== null && told !== role) return part('confess', { role });
  const isRepeat = told !== null && how !== 'claim-real' && how !== 'claim-here';
  if (mind.animal(role).venomous && how === 'claim') return part('claim-warning', { role });
  return part(isRepeat ? 'claim-again' : how === 'claim-again' ? 'claim-asked' : how, { role });
}

/** Whether it can say aloud what it really is without going back on its word. */
export function mayOwnUp(mind: Mind, listeners: readonly Seat[]): boolean {
  return (toldTo(mind, listeners) ?? mind.me.id) === mind.me.id || storyFor(mind, listeners) === mind.me.id;
}
