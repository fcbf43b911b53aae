import { isPredator } from '../../think/habits.ts';
import { promisesTested } from '../../think/trust.ts';
import { part } from '../../words/part.ts';
import { deadCount } from '../graveyard-talk.ts';
import { storyFor, toldTo } from '../story.ts';
import {
  ifOwed,
  isKnownHunter,
  isSpokenOf,
  perhaps,
  spokenOf,
  storyOf,
  type Exchange,
  type Reply,
} from './exchange.ts';
import { hasFeinted, hasToldOn } from './history.ts';

// Answers about the rounds: where it has been, and what it saw there.

export function explainPresence(exchange: Exchange): Reply {
  const { mind } = exchange;
  const { me, phase } = mind.view;
  if (phase.kind !== 'round') return ifOwed(exchange, part('not-started'));
  const hasKeptWord = promisesTested(mind.rounds, mind.testimony, phase.round).some(
    ([seat, kept]) => kept && seat === me.seat,
  );
  if (hasKeptWord) return ifOwed(exchange, part('came-myself'));
  if (hasFeinted(exchange)) return ifOwed(exchange, part('was-a-feint'));
  if (storyOf(exchange).home === me.area) return ifOwed(exchange, part('live-here'));
  if (isKnownHunter(exchange)) return ifOwed(exchange, part('because-hungry'));
  return ifOwed(exchange, part(exchange.cues.role ? 'home-felt-unsafe' : 'just-passing'));
}

/** A home all but names the animal, so it tells only one that it has claimed. */
export function tellOwnHome(exchange: Exchange): Reply {
  const { mind, listeners } = exchange;
  const { home } = mind.animal(storyFor(mind, listeners));
  if (mind.view.phase.kind === 'round' && home === mind.view.me.area)
    return ifOwed(exchange, part('live-here'));
  return ifOwed(
    exchange,
    toldTo(mind, listeners) === null ? part('home-secret') : part('my-home', { area: home }),
  );
}

/** The last round that it spent away from the asker, or else the last before this one. */
function pastRound({ mind, speaker }: Exchange): (typeof mind.rounds)[number] | undefined {
  const isPlaying = mind.view.phase.kind === 'round' && !mind.view.me.death;
  const past = (isPlaying ? mind.rounds.slice(0, -1) : mind.rounds).filter(({ area }) => area !== null);
  return past.findLast(({ company }) => !company.includes(speaker)) ?? past.at(-1);
}

export function tellPast(exchange: Exchange): Reply {
  const round = pastRound(exchange);
  if (!round?.area) return ifOwed(exchange, part('not-started'));
  if (round.company.includes(exchange.speaker)) return ifOwed(exchange, part('was-with-you'));
  return perhaps(exchange, 0.3, part('was-at', { area: round.area }));
}

export function tellNews(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  const round = mind.rounds.findLast(({ area }) => area === cues.area) ?? pastRound(exchange);
  if (!round?.area) return ifOwed(exchange, part('not-started'));
  if (cues.area && round.area !== cues.area)
    return ifOwed(exchange, part('was-not-there'), part('was-at', { area: round.area }));
  const own = mind.view.me.seat;
  const kill = round.attacks.find(({ outcome, attacker }) => outcome === 'kill' && attacker !== own);
  if (kill) return perhaps(exchange, 0.7, part('saw-meal', { seat: kill.attacker, area: round.area }));
  const { area, company, attacks } = round;
  return ifOwed(
    exchange,
    attacks.length > 0 ? part('was-messy', { area }) : part('was-calm', { area, count: company.length }),
  );
}

export function judgeAlive(exchange: Exchange): Reply {
  const { mind, cues, listeners } = exchange;
  const { role } = cues;
  if (role === undefined) return ifOwed(exchange, part('no-idea'));
  const { results, players, me } = mind.view;
  if (players.every(({ alive }) => alive)) return ifOwed(exchange, part('nobody-dead'));
  if (me.death ? role === me.role : toldTo(mind, listeners) === role)
    return [me.death ? part('was', { role }) : part('alive-and-well')];
  if (!exchange.isOwed) return null;
  const animal = mind.animal(role);
  // The animal itself, while it hides, only guesses as the others do.
  const chance = results
    ? Number(!results.find((standing) => standing.role === role)?.death)
    : animal === mind.me
      ? 0.5
      : mind.chanceAmong(mind.others, animal);
  return [part(chance > 0.65 ? 'probably-alive' : chance < 0.35 ? 'probably-dead' : 'maybe-dead', { role })];
}

export function answerWitness(exchange: Exchange): Reply {
  const { mind } = exchange;
  const attack = mind.rounds.at(-1)?.attacks.at(-1);
  if (!attack) return ifOwed(exchange, part('saw-what'));
  if (attack.attacker !== mind.view.me.seat)
    return perhaps(exchange, 0.3, part('saw-it-too', { seat: attack.attacker }));
  return perhaps(exchange, 0.6, part(isPredator(mind.me) ? 'because-hungry' : 'excuse'));
}

/** It denies no attack that the speaker has seen. */
export function answerKillCharge(exchange: Exchange): Reply {
  const { mind, speaker, isDirect } = exchange;
  const wasSeen = mind.rounds.some(
    ({ attacks, company }) =>
      company.includes(speaker) && attacks.some(({ attacker }) => attacker === mind.view.me.seat),
  );
  if (wasSeen) return [part('guilty'), part(isPredator(mind.me) ? 'because-hungry' : 'worth-a-try')];
  const victim = spokenOf(exchange);
  if (isDirect && victim && hasToldOn(mind, victim)) return [part('told-on-them')];
  return ifOwed(exchange, part(isDirect ? 'not-the-killer' : 'killer-unknown'));
}

export function explainNothing(exchange: Exchange): Reply {
  const { animals } = exchange.mind;
  const hasShell = animals.some(({ shells }) => shells);
  return ifOwed(exchange, part(hasShell ? 'nothing-or-shell' : 'nothing-explained'));
}

export function guessHuntersLeft(exchange: Exchange): Reply {
  const { mind } = exchange;
  const others = mind.others.reduce((sum, seat) => sum + mind.beliefs.expect(seat, isPredator), 0);
  // A hunter in hiding counts itself, or the sum would give it away.
  const count = Math.round(others) + Number(isPredator(mind.me) && !mind.view.me.death);
  return ifOwed(exchange, count === 0 ? part('no-idea') : part('hunters-left', { count }));
}

export function tellToll(exchange: Exchange): Reply {
  const { mind, cues, isDirect, listeners } = exchange;
  const count = deadCount(mind);
  if (count === 0) return ifOwed(exchange, part('nobody-dead'));
  // Asked of or about an animal that wins by deaths, it is a question of how many more.
  const role = cues.role ?? (isDirect ? toldTo(mind, listeners) : null);
  const win = role ? mind.animal(role).win : undefined;
  const more =
    win?.kind === 'deaths' && win.count > count ? [part('deaths-to-go', { count: win.count - count })] : [];
  return ifOwed(exchange, part('toll', { count }), ...more);
}

export function tellIfAlive(exchange: Exchange): Reply {
  const { mind } = exchange;
  const seat = spokenOf(exchange) ?? mind.view.me.seat;
  const isAlive = mind.view.players[seat - 1]?.alive;
  if (seat === mind.view.me.seat) return [part(isAlive ? 'alive-and-well' : 'did-not-live')];
  return ifOwed(exchange, part(isAlive ? 'is-living' : 'is-gone', { seat }));
}

export function countLiving(exchange: Exchange): Reply {
  const { mind } = exchange;
  const count = mind.view.players.length - deadCount(mind);
  return ifOwed(exchange, part(mind.view.me.death ? 'living-count' : 'head-count', { count }));
}

/** "5 ate 6 in the forest." */
export function answerKillReport(exchange: Exchange): Reply {
  const { mind } = exchange;
  if (!isSpokenOf(exchange))
    return ifOwed(exchange, part(mind.hasSecrets ? 'will-avoid-them' : 'busy-hunter'));
  return mind.hasSecrets ? answerKillCharge({ ...exchange, isDirect: true }) : [part('unrepentant')];
}
