import type { RoleId } from '../../model/ruleset.ts';
import type { Signal } from '../../model/signal.ts';
import type { Seat } from '../../model/state.ts';
import type { Command } from '../../rules/commands.ts';
import { whyClosed } from '../../rules/movement.ts';
import { openToAlliance, rendezvousFor } from '../act/roam.ts';
import { regard } from '../think/goals.ts';
import { isPredator, isPrey } from '../think/habits.ts';
import type { Mind } from '../think/mind.ts';
import { callsFor } from '../think/whereabouts.ts';
import { challenge, lastClaim, ownPublicClaim, repeats, speak, type Motive } from './speech.ts';

export function talkInMeeting(mind: Mind, cover: RoleId): Command | null {
  const answer = answerWhisper(mind, cover);
  if (answer || mind.view.phase.peekOpensAt !== null) return answer;
  return speak(mind, cover, [callAlliance, layBait, confide, challenge, warn, introduce]);
}

/** It trusts its own peek, and failing that a player's word, so it can be fooled. */
function isFriend(mind: Mind, seat: Seat): boolean {
  const { peeks, abilities } = mind.view.me;
  if (seat === abilities.prediction && mind.looksLeft < 2) return true;
  const role = peeks.find(({ target }) => target === seat)?.seen ?? lastClaim(mind.heard, seat);
  if (role === null) return false;
  const animal = mind.animal(role);
  return regard(mind.me, animal) > 0 || regard(animal, mind.me) > 0;
}

/** What it has to tell one player, the most useful first. A friend gets the truth. */
function confidences(mind: Mind, cover: RoleId, seat: Seat): Signal[] {
  const { view, me } = mind;
  if (!isFriend(mind, seat))
    return [
      { kind: 'i-am', role: cover },
      ...(isPrey(mind.animal(cover)) ? [{ kind: 'spare-me' } as const] : []),
    ];
  const area = me.allied ? rendezvousFor(mind, 1) : (callsFor(mind.heard, 1).get(seat) ?? null);
  return [
    { kind: 'i-am', role: me.id },
    ...(area !== null && view.legal.move.includes(area) ? [{ kind: 'meet', area } as const] : []),
    ...view.me.peeks
      .filter(({ target }) => target !== seat)
      .map(({ target, seen }) => ({ kind: 'they-are', seat: target, role: seen }) as const),
  ];
}

function nextConfidence(mind: Mind, cover: RoleId, to: Seat): Signal | undefined {
  const mine = mind.heard.filter(({ seat }) => seat === mind.view.me.seat);
  return confidences(mind, cover, to).find((signal) => !mine.some((said) => repeats({ signal, to }, said)));
}

/** A whisper gets one whisper back, for as long as there is something new to say. */
function answerWhisper(mind: Mind, cover: RoleId): Command | null {
  const { seat: me } = mind.view.me;
  const owed = new Map<Seat, number>();
  for (const { seat, whisperedTo } of mind.heard) {
    if (whisperedTo === me) owed.set(seat, (owed.get(seat) ?? 0) + 1);
    else if (whisperedTo !== null) owed.set(whisperedTo, (owed.get(whisperedTo) ?? 0) - 1);
  }
  for (const [target, answers] of owed) {
    const signal = answers > 0 ? nextConfidence(mind, cover, target) : undefined;
    if (signal) return { type: 'whisper', target, signals: [signal] };
  }
  return null;
}

/** An ally seconds the call that stands, or makes one. It leaves the first word to others for a while. */
const callAlliance: Motive = (mind) => {
  if (!mind.me.allied) return null;
  const area = rendezvousFor(mind, 1);
  if (area !== null) return { signal: { kind: 'meet', area } };
  return mind.looksLeft < 2
    ? { signal: { kind: 'meet', area: mind.random.pick(openToAlliance(mind)) } }
    : null;
};

/**
 * Prey whose ward has a hunter to fear says who it is, and then where it will be. The hunter comes for the sure
 * meal, and the ward knows where not to go.
 */
const layBait: Motive = (mind) => {
  const { me, view, heard } = mind;
  if (!isPrey(me) || me.win.kind !== 'role-wins') return null;
  const ward = mind.animal(me.win.role);
  const hunter = mind.animals.find(({ appetite, beats }) => appetite > 0 && beats[ward.index]);
  if (!hunter) return null;
  const claim = ownPublicClaim(mind);
  if (claim === null) return { signal: { kind: 'i-am', role: me.id } };
  const rendezvous = rendezvousFor(mind, 1);
  const calls = callsFor(heard, 1);
  if (calls.has(view.me.seat) || (rendezvous === null && mind.looksLeft > 0)) return null;
  const areas = view.legal.move.filter((area) => area !== rendezvous && !whyClosed(hunter, null, area));
  return { signal: { kind: 'meet', area: mind.random.pick(areas) } };
};

/** It makes itself known to a friend that it has found, or to the player that it backs. */
const confide: Motive = (mind, cover) => {
  const { peeks, abilities } = mind.view.me;
  if (mind.looksLeft > 1) return null;
  const to = [abilities.prediction, ...peeks.map(({ target }) => target)].find(
    (seat) => seat !== undefined && isFriend(mind, seat),
  );
  const signal = to ? nextConfidence(mind, cover, to) : undefined;
  return signal && to ? { signal, to } : null;
};

/** It names a player that it wants dead, and prey names any predator that it is not working for. */
const warn: Motive = (mind) => {
  const found = mind.view.me.peeks.find(({ seen }) => {
    const animal = mind.animal(seen);
    const threat = isPrey(mind.me) && isPredator(animal) && mind.stake(animal) <= 0;
    return animal !== mind.me && (threat || mind.stake(animal) < -0.1);
  });
  return found ? { signal: { kind: 'they-are', seat: found.target, role: found.seen } } : null;
};

const introduce: Motive = (mind, cover) =>
  mind.random.chance(mind.me.disguises ? 0.9 : 0.5) ? { signal: { kind: 'i-am', role: cover } } : null;
