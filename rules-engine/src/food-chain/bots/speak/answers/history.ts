import type { RoleId } from '../../../model/ruleset.ts';
import type { Seat } from '../../../model/state.ts';
import { isPredator } from '../../think/habits.ts';
import type { Mind } from '../../think/mind.ts';
import { promisesTested } from '../../think/trust.ts';
import { part, type Part } from '../../words/part.ts';
import { hasEaten, howItDied } from '../graveyard-talk.ts';
import { isNew, spokenTo } from '../remark.ts';
import { claimTo, storyFor, toldTo } from '../story.ts';
import type { Exchange, Reply } from './exchange.ts';

// What has passed between a bot and a speaker. A line to it that it cannot read is most likely about that.

/** For this long after its attack, that is what people will be talking about. */
const FRESH_MS = 15_000;

/** The most telling thing between them that it has not brought up in this room. */
export function betweenUs(exchange: Exchange): Reply {
  const { mind, speaker } = exchange;
  const matters = (mind.hasSecrets ? liveMatters : oldMatters)(exchange);
  return matters.find((parts) => parts && isNew(mind, spokenTo(speaker, ...parts))) ?? null;
}

/** It gives up a story that its listeners have seen disproved. */
export function confession({ mind, listeners }: Exchange): Part[] | null {
  const told = toldTo(mind, listeners);
  return told !== null && told !== storyFor(mind, listeners) ? [claimTo(mind, listeners, 'claim')] : null;
}

/** It said that it would be elsewhere in this round. */
export function hasFeinted({ mind }: Exchange): boolean {
  const { phase, me } = mind.view;
  return promisesTested(mind.rounds, mind.testimony, phase.round).some(
    ([seat, kept]) => seat === me.seat && !kept,
  );
}

function liveMatters(exchange: Exchange): (Part[] | null)[] {
  const { mind, speaker, listeners } = exchange;
  const { testimony } = mind;
  const own = mind.view.me.seat;
  const attack = mind.view.events.findLast((event) => event.type === 'attack' && event.attacker === own);
  const isFresh = attack !== undefined && (mind.heard.at(-1)?.at ?? 0) - attack.at < FRESH_MS;
  const role = toldTo(mind, listeners);
  const isRival = role !== null && testimony.claims.get(speaker)?.role === role;
  return [
    confession(exchange),
    isFresh ? [part(isPredator(mind.me) ? 'because-hungry' : 'worth-a-try')] : null,
    hasBitten(mind, speaker, own) ? [part('you-bit-me')] : null,
    hasFeinted(exchange) ? [part('was-a-feint')] : null,
    isRival ? [part('still-rivals', { role })] : null,
    testimony.hasDoubted(own, speaker) ? [part('still-doubt')] : null,
    mind.hasJustAttacked(speaker) ? [part('uneasy-with-you')] : null,
    testimony.hasPromised(own, speaker) && !exchange.cues.asks ? [part('still-partners')] : null,
  ];
}

function oldMatters(exchange: Exchange): (Part[] | null)[] {
  const { mind, speaker, cues } = exchange;
  const own = mind.view.me.seat;
  const death = howItDied(mind);
  return [
    hasEaten(mind, speaker) ? [part('sorry-again')] : null,
    death?.seat === speaker ? [toItsKiller(death)] : null,
    hasWarned(exchange) ? [part('told-you-so')] : null,
    cues.role === mind.testimony.openClaims.get(own) ? ownUp(exchange) : null,
    mind.testimony.hasPromised(own, speaker) ? [part('we-tried')] : null,
  ];
}

export function toItsKiller({ situation }: Part): Part {
  return part(
    situation === 'bit-wrong' ? 'my-own-fault' : situation === 'gave-life' ? 'died-for-you' : 'grudge',
  );
}

/** It told the room what the player that the line names was. */
export function hasWarned({ mind, speaker, cues }: Exchange): boolean {
  const seat = cues.otherSeat ?? cues.seat;
  return (
    seat !== speaker &&
    mind.testimony.reports.some(
      (said) => said.speaker === mind.view.me.seat && said.seat === seat && !said.whispered,
    )
  );
}

export function ownUp({ mind }: Exchange): Part[] | null {
  const role = ownClaims(mind).findLast((claimed) => claimed !== mind.me.id);
  return role ? [part('had-lied', { role })] : null;
}

export function hasBitten({ rounds }: Mind, biter: Seat, bitten: Seat): boolean {
  return rounds.some(({ attacks }) =>
    attacks.some(({ attacker, target }) => attacker === biter && target === bitten),
  );
}

/** It has said aloud what a player is, or has told others to eat them. */
export function hasToldOn({ testimony, view }: Mind, seat: Seat): boolean {
  const told = [...testimony.reports.filter(({ whispered }) => !whispered), ...testimony.urgings];

  return told.some((said) => said.speaker === view.me.seat && said.seat === seat);
}

/** Every animal that it has claimed, aloud or in a whisper. */
export function ownClaims({ heard, view }: Mind): RoleId[] {
  return heard
    .flatMap(({ seat, signals }) => (seat === view.me.seat ? signals : []))
    .flatMap((signal) => (signal.kind === 'i-am' ? signal.role : []));
}
