import { isPredator, isPrey } from '../../think/habits.ts';
import { part, type Stock } from '../../words/part.ts';
import { opinionOf, seenAs, tellAnimal } from '../opinions.ts';
import { claimTo, toldTo } from '../story.ts';
import { nameTarget } from './advice.ts';
import { ifOwed, isAboutIt, perhaps, spokenOf, storyOf, type Exchange, type Reply } from './exchange.ts';
import { answerAlly, answerAttackThem } from './proposals.ts';
import { answerAskPeek, answerAskRole, answerAskWho } from './questions.ts';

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

export function answerRollCall(exchange: Exchange): Reply {
  return answerAskRole(exchange, { kind: 'ask-role' });
}

export function shareFindings(exchange: Exchange): Reply {
  const { role } = exchange.cues;
  if (role !== undefined) return answerAskWho(exchange, { kind: 'ask-who', role });
  return answerAskPeek(exchange, { kind: 'ask-peek' });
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

export function answerMealTip(exchange: Exchange): Reply {
  const seat = spokenOf(exchange);
  return seat === undefined ? null : answerAttackThem(exchange, { kind: 'attack-them', seat });
}

export function answerWillPeek(exchange: Exchange): Reply {
  return isAboutIt(exchange) ? [part('peek-away')] : ifOwed(exchange, part('tell-us-after'));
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
  if (role !== undefined && toldTo(mind, listeners) === role) return [part('glad')];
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

/** A hunter is choosing aloud, so everyone has a reason why it should be somebody else. */
export function answerDilemma(exchange: Exchange): Reply {
  const { mind, listeners } = exchange;
  const story = storyOf(exchange);
  if (story.venomous) return perhaps(exchange, 0.8, claimTo(mind, listeners, 'claim'));
  return isPrey(story) ? nameTarget(exchange) : ifOwed(exchange, part('threatened'));
}

export function denyHunting(exchange: Exchange): Reply {
  const { mind, listeners, cues, isDirect } = exchange;
  if (!isDirect && !isAboutIt(exchange))
    return cues.seat === undefined
      ? ifOwed(exchange, part('no-predator'))
      : ifOwed(exchange, ...opinionOf(mind, cues.seat));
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
  if (!isPrey(mind.animal(told))) return [part('prove-by-bite')];
  return [part(mind.view.phase.kind === 'meeting' ? 'prove-by-peek' : 'no-way-to-prove')];
}

/** "Are you prey?" It answers as its story has it. */
export function tellKind(exchange: Exchange): Reply {
  const { mind, listeners, speaker } = exchange;
  if (!exchange.isOwed) return null;
  if (toldTo(mind, listeners) !== null) return [claimTo(mind, listeners, 'claim-again')];
  if (!isPrey(storyOf(exchange))) return [part('dodge')];
  return [part('grazer'), ...(mind.testimony.claims.has(speaker) ? [] : [part('you-first')])];
}

export function answerCoaxing(exchange: Exchange): Reply {
  return exchange.isOwed ? answerAskRole(exchange, { kind: 'ask-role' }) : null;
}

/** A hunter wants to know what would kill it, and prey where the hunters are. */
export function tellNeed(exchange: Exchange): Reply {
  const { mind } = exchange;
  const story = storyOf(exchange);
  const feared = mind.animals.find((animal) => (isPredator(story) ? animal.venomous : isPredator(animal)));
  return ifOwed(exchange, feared ? part('find-me', { role: feared.id }) : part('ask-your-peek'));
}

/** Only one that passes for a hunter can take up the offer of a meal. */
export function answerSelfOffer(exchange: Exchange): Reply {
  return isPredator(storyOf(exchange))
    ? perhaps(exchange, 0.7, part('loyal-meal'))
    : ifOwed(exchange, part('too-bold'));
}

export function answerTagAlong(exchange: Exchange): Reply {
  return answerAlly(exchange, { kind: 'ally' });
}

export function giveOpinion(exchange: Exchange): Reply {
  const { mind, cues, speaker } = exchange;
  const seat = [cues.otherSeat, cues.seat].find((named) => named !== undefined && named !== speaker);
  if (seat === mind.view.me.seat) return [part('swear')];
  if (seat === undefined) return ifOwed(exchange, part('no-idea'));
  return perhaps(exchange, Number(seenAs(mind, seat) !== undefined), ...opinionOf(mind, seat));
}
