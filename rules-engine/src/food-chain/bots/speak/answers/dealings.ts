import { isPredator, isPrey } from '../../think/habits.ts';
import { part, type Stock } from '../../words/part.ts';
import { deadCount } from '../graveyard-talk.ts';
import { opinionOf, seenAs, tellAnimal } from '../opinions.ts';
import { claimTo, isFriend, toldTo } from '../story.ts';
import {
  ifOwed,
  isKnownHunter,
  isMeant,
  isNamed,
  perhaps,
  spokenOf,
  storyOf,
  type Exchange,
  type Reply,
} from './exchange.ts';
import { answerSpareMe } from './proposals.ts';
import { answerAskPeek, answerAskRole, owesPeek } from './questions.ts';
import { proofOf } from './statements.ts';

// Answers to offers, boasts and charges. A bot gives them as the animal that it passes for would.

/** It tells first if the asker has, and otherwise wants them to. */
export function swapAnimals(exchange: Exchange): Reply {
  const { mind, speaker, listeners, isDirect } = exchange;
  if (!exchange.isOwed) return null;
  const hasTold = toldTo(mind, listeners) !== null;
  if (hasTold || mind.testimony.claims.has(speaker)) return [claimTo(mind, listeners, 'claim-asked')];
  return isDirect && !isPredator(storyOf(exchange)) && mind.random.chance(0.5)
    ? [claimTo(mind, listeners, 'claim-asked'), part('your-turn')]
    : [part('you-go-first')];
}

export function swapPeeks(exchange: Exchange): Reply {
  const told = answerAskPeek({ ...exchange, isOwed: exchange.isDirect }, { kind: 'ask-peek' });
  if (!told || 'secret' in told) return ifOwed(exchange, part('you-go-first'));
  return told[0]?.situation === 'saw' ? [...told, part('your-turn')] : told;
}

/** It tells what it saw of the speaker, if it has looked. */
function recallPeek(exchange: Exchange, otherwise: Stock): Reply {
  const role = seenAs(exchange.mind, exchange.speaker);
  return role ? perhaps(exchange, 0.8, part('saw-you-already', { role })) : ifOwed(exchange, part(otherwise));
}

export function answerPeekMe(exchange: Exchange): Reply {
  return recallPeek(exchange, exchange.mind.view.me.peeksLeft > 0 ? 'might-peek' : 'peek-spent');
}

export function tellIfPeeked(exchange: Exchange): Reply {
  return recallPeek(exchange, 'did-not-peek-you');
}

export function answerWillPeek(exchange: Exchange): Reply {
  return isNamed(exchange) ? [part('peek-away')] : ifOwed(exchange, part('tell-us-after'));
}

export function answerPeekThem(exchange: Exchange): Reply {
  const { mind } = exchange;
  const seat = spokenOf(exchange);
  if (seat === mind.view.me.seat) return [part('peek-away')];
  const known = seat !== undefined && seenAs(mind, seat) ? tellAnimal(mind, seat) : null;
  return known ? [known] : ifOwed(exchange, part(mind.view.me.peeksLeft > 0 ? 'might-peek' : 'peek-spent'));
}

export function tellTiming(exchange: Exchange): Reply {
  const { mind, cues, listeners } = exchange;
  const { role } = cues;
  if (role === undefined || toldTo(mind, listeners) === role)
    return perhaps(exchange, Number(role !== undefined), part('timing-secret'));
  return ifOwed(exchange, part('would-not-tell', { role }));
}

/** Whoever shares the side is glad of it, if it has owned up itself. */
export function answerSideTaken(exchange: Exchange): Reply {
  const { mind, cues, listeners } = exchange;
  const { role } = cues;
  if (role !== undefined && toldTo(mind, listeners) === role) return [part('same-side')];
  if (
    isFriend(mind, exchange.speaker) ||
    (role !== undefined && role === mind.testimony.claims.get(exchange.speaker)?.role)
  )
    return ifOwed(exchange, part('same-side'));
  const backer = mind.animals.find(({ win }) => win.kind === 'role-wins' && win.role === role);
  return ifOwed(exchange, backer ? part('then-you-are', { role: backer.id }) : part('why-side'));
}

export function answerPreyClaim(exchange: Exchange): Reply {
  const { mind, speaker } = exchange;
  const seen = seenAs(mind, speaker);
  if (seen && isPredator(mind.animal(seen)) && mind.stake(mind.animal(seen)) <= 0)
    return [part('doubt-you'), part('saw', { seat: speaker, role: seen })];
  return ifOwed(
    exchange,
    part('all-say-prey'),
    ...(mind.testimony.claims.has(speaker) ? [] : [part('which-one')]),
  );
}

export function denyHunting(exchange: Exchange): Reply {
  const { mind, listeners } = exchange;
  if (!isMeant(exchange)) return ifOwed(exchange, part('could-be'));
  const hasTold = toldTo(mind, listeners) !== null;
  if (isPredator(storyOf(exchange)))
    return [hasTold || mind.rounds.length > 0 ? part('so-what') : part('neither')];
  return [
    part('not-a-hunter'),
    ...(hasTold || mind.random.chance(0.4) ? [claimTo(mind, listeners, 'claim-asked')] : []),
  ];
}

export function offerProof(exchange: Exchange): Reply {
  const { mind, cues, listeners, isDirect } = exchange;
  const told = toldTo(mind, listeners);
  if (told === null || !(isDirect || told === cues.role)) return ifOwed(exchange, part('no-way-to-prove'));
  return [proofOf(exchange, told)];
}

/** "Are you prey?" It answers as its story has it. */
export function tellKind(exchange: Exchange): Reply {
  const { mind, listeners, speaker } = exchange;
  if (!exchange.isOwed) return null;
  if (toldTo(mind, listeners) !== null) return [claimTo(mind, listeners, 'claim-again')];
  if (!isPrey(storyOf(exchange))) return [part('dodge')];
  if (storyOf(exchange).allied) return [claimTo(mind, listeners, 'claim-asked')];
  return [part('grazer'), ...(mind.testimony.claims.has(speaker) ? [] : [part('you-first')])];
}

/** Before the rounds, a hunter wants to know what would kill it, and prey where the hunters are. */
export function tellNeed(exchange: Exchange): Reply {
  const { mind, listeners } = exchange;
  const story = storyOf(exchange);
  const short =
    story.win.kind === 'deaths' && toldTo(mind, listeners) ? story.win.count - deadCount(mind) : 0;
  if (short > 0) return ifOwed(exchange, part('deaths-to-go', { count: short }));
  if (mind.rounds.length > 0)
    return ifOwed(exchange, part(isKnownHunter(exchange) ? 'need-a-meal' : 'need-to-live'));
  const feared = mind.animals.find((animal) =>
    isPredator(story) || (isFriend(mind, exchange.speaker) && isPredator(mind.me))
      ? animal.venomous
      : isPredator(animal) && animal !== mind.me,
  );
  return ifOwed(exchange, feared ? part('find-me', { role: feared.id }) : part('ask-your-peek'));
}

export function giveOpinion(exchange: Exchange): Reply {
  const { mind, speaker } = exchange;
  const seat =
    spokenOf(exchange) ?? mind.rounds.flatMap(({ dead }) => dead).findLast((dead) => dead !== speaker);
  if (seat === mind.view.me.seat) return answerAskRole({ ...exchange, isDirect: true }, { kind: 'ask-role' });
  if (seat === undefined) return ifOwed(exchange, part('no-suspect'));
  const opinion = opinionOf(mind, seat);
  const isOpenGuess = exchange.cues.role !== undefined && opinion[0]?.situation === 'player-unknown';
  return perhaps(
    exchange,
    Number(seenAs(mind, seat) !== undefined),
    ...(isOpenGuess ? [part('cannot-rule-out')] : opinion),
  );
}

/** "Your turn." It pays with what it has not told yet. */
export function payUp(exchange: Exchange): Reply {
  const { mind, speaker, listeners, isOwed } = exchange;
  if (!isOwed) return null;
  if (isKnownHunter(exchange) && !owesPeek(exchange)) return answerSpareMe(exchange, { kind: 'spare-me' });
  if (mind.rounds.length > 0 && !owesPeek(exchange)) return [part('would-owe-you')];
  const hasTraded = mind.testimony.reports.some((said) => said.speaker === speaker);
  return hasTraded || toldTo(mind, listeners) !== null
    ? answerAskPeek(exchange, { kind: 'ask-peek' })
    : [claimTo(mind, listeners, 'claim-asked')];
}
