import type { Topic } from '../../../model/cues.ts';
import { part } from '../../words/part.ts';
import { isPredator } from '../../think/habits.ts';
import { blameStories } from '../blame-talk.ts';
import { hasEaten, howItDied, killerOf, ownPick } from '../graveyard-talk.ts';
import { highest, opinionOf, tellAnimal } from '../opinions.ts';
import { aloud, isNew } from '../remark.ts';
import {
  ifOwed,
  isAboutIt,
  perhaps,
  type Answers,
  type Exchange,
  type Reply,
  type TopicAnswer,
} from './exchange.ts';
import { nameKiller, nameWinner } from './advice.ts';
import { PLAIN_FACTS } from './game-talk.ts';
import { apology, betweenUs, hasWarned, ownUp, toItsKiller } from './history.ts';
import { explainStarving, reasonForAttack } from './motives.ts';
import { commiserate } from './commiserate.ts';
import { answerPickAfterwards } from './picks.ts';
import { followUp } from './threads.ts';
import { SMALL_TALK } from './small-talk.ts';
import { timesClaimed } from './statements.ts';

// In the graveyard and in blame time nothing is left to lose, so a bot tells the truth.

const tooLate = (exchange: Exchange): Reply =>
  ifOwed(exchange, part(exchange.mind.view.results ? 'it-is-over' : 'we-are-dead'));

const was = ({ mind }: Exchange): Reply => [
  part(mind.view.results ? 'was-indeed' : 'was', { role: mind.me.id }),
];

function answerReport(exchange: Exchange, { seat, role }: { seat: number; role: string }): Reply {
  const { mind, cues } = exchange;
  const { results, me } = mind.view;
  if (seat === me.seat)
    return role === mind.me.id && !results ? [part('yes'), part('was', { role })] : was(exchange);
  const shown = results?.[seat - 1]?.role;
  if (shown) return ifOwed(exchange, part(shown === role ? 'never-guessed' : 'know', { seat, role: shown }));
  const known = tellAnimal(mind, seat, true);
  if (known?.situation === 'saw') return [known];
  const isLikely = mind.beliefs.chance(seat, mind.animal(role)) > 0.25;
  // The dead name a living predator because it has eaten them.
  if (!cues.asks && cues.seat === seat && isPredator(mind.animal(role))) return commiserate(exchange);
  if (!cues.asks) return ifOwed(exchange, part(isLikely ? 'could-be' : 'noted'));
  return ifOwed(
    exchange,
    isLikely ? part('guess', { seat, role }) : (known ?? part('player-unknown', { seat })),
  );
}

export const ANSWERS_AFTERWARDS: Answers = {
  'i-am': (exchange, { role }) => {
    const { mind, speaker } = exchange;
    const claimed = mind.testimony.claims.get(speaker)?.role;
    const shown = mind.view.results?.[speaker - 1]?.role;
    if (shown && shown !== role) return ifOwed(exchange, part('acting'));
    if (role === mind.me.id) return [part('claim-real', { role })];
    if (claimed && claimed !== role)
      return perhaps(exchange, 0.5, part('blame-liar', { seat: speaker, role: claimed }));
    return ifOwed(
      exchange,
      timesClaimed(exchange, role) > 1 ? part('oh-right') : part('so-you-were', { role }),
    );
  },
  'i-am-not': (exchange, { role }) => {
    const { mind, speaker: seat } = exchange;
    return ifOwed(
      exchange,
      mind.view.results ? part('blame-liar', { seat, role }) : part('ask-was', { seat }),
    );
  },
  'they-are': answerReport,
  'they-are-not': (exchange) => ifOwed(exchange, part('noted')),
  saw: answerReport,
  suspect: answerReport,
  'ask-role': (exchange, { seat }) => {
    const { mind, isOwed } = exchange;
    if (seat === undefined || seat === mind.view.me.seat)
      return isOwed || mind.random.chance(0.6) ? was(exchange) : null;
    return ifOwed(exchange, tellAnimal(mind, seat, true) ?? part('player-unknown', { seat }));
  },
  'ask-who': (exchange, { role }) => {
    const { mind } = exchange;
    if (role === mind.me.id) return was(exchange);
    const animal = mind.animal(role);
    const everyone = mind.view.players.map(({ seat }) => seat);
    const revealed = mind.view.results?.find((standing) => standing.role === role)?.seat;
    if (revealed) return ifOwed(exchange, part('know', { seat: revealed, role }));
    const seat = highest(everyone, (other) => mind.beliefs.chance(other, animal));
    const hint =
      seat !== null && mind.beliefs.likeliest(seat) === animal ? tellAnimal(mind, seat, true) : null;
    return hint ? perhaps(exchange, 0.6, hint) : ifOwed(exchange, part('no-idea'));
  },
  'ask-peek': (exchange) => {
    const [peek] = exchange.mind.view.me.peeks;
    return peek
      ? perhaps(exchange, 0.6, part('saw', { seat: peek.target, role: peek.seen }))
      : ifOwed(exchange, part('peek-none'));
  },
  distrust: (exchange, { seat }) => {
    const { mind, isDirect, isOwed } = exchange;
    if (seat === mind.view.me.seat || (seat === undefined && isDirect))
      return ownUp(exchange) ?? [part('swear')];
    if (exchange.cues.topic === 'blame') return commiserate(exchange);
    return isOwed && seat !== undefined ? opinionOf(mind, seat) : ifOwed(exchange, part('could-be'));
  },
  trust: (exchange, { seat }) =>
    ifOwed(exchange, part(seat === exchange.mind.view.me.seat ? 'trusted' : 'noted')),
  'ask-where': tooLate,
  meet: tooLate,
  going: tooLate,
  avoid: tooLate,
  ally: tooLate,
  'spare-me': tooLate,
  'attack-them': tooLate,
  agree: (exchange) => ifOwed(exchange, part('same')),
  disagree: (exchange) => ifOwed(exchange, part('pity')),
  greet: (exchange) => perhaps(exchange, 0.3, part('greet')),
};

/** To a topic that is left out, it is too late. */
const TOPICS_AFTERWARDS: Partial<Record<Topic, TopicAnswer>> = {
  ...SMALL_TALK,
  ...PLAIN_FACTS,
  'ask-recap': (exchange) => ifOwed(exchange, howItDied(exchange.mind) ?? part('won')),
  'ask-everyone': (exchange) => (exchange.isOwed || exchange.mind.random.chance(0.6) ? was(exchange) : null),
  'ask-claim': (exchange) => (isAboutIt(exchange) ? was(exchange) : ifOwed(exchange, part('no-idea'))),
  'ask-findings': (exchange) => ANSWERS_AFTERWARDS['ask-peek'](exchange, { kind: 'ask-peek' }),
  'ask-pick': (exchange) =>
    ownPick(exchange.mind) ?? (exchange.mind.view.results ? praiseWinner(exchange) : nameWinner(exchange)),
  'double-claim': (exchange) => ownUp(exchange) ?? ifOwed(exchange, part('same')),
  hearsay: (exchange) => answerMentionAfterwards(exchange) ?? ifOwed(exchange, part('noted')),
  'accuse-kill': (exchange) =>
    hasEaten(exchange.mind, exchange.cues.seat ?? exchange.speaker)
      ? [part('because-hungry')]
      : ifOwed(exchange, part('not-the-killer')),
  'accuse-hunter': was,
  fooled: (exchange) => ownUp(exchange) ?? ifOwed(exchange, part('acting')),
  hindsight: (exchange) =>
    (isAboutIt(exchange) ? ownUp(exchange) : null) ?? ifOwed(exchange, part('hindsight')),
  'ask-why-here': (exchange) => {
    const { mind, cues } = exchange;
    // With no place named, "here" is the graveyard.
    const death = cues.area === undefined && !mind.view.results ? howItDied(mind) : null;
    return ifOwed(exchange, death ?? part(isPredator(mind.me) ? 'went-for-food' : 'went-for-safety'));
  },
  'ask-back': (exchange) => {
    const death = exchange.lastThought === 'was' ? null : howItDied(exchange.mind);
    return death ? ifOwed(exchange, death) : was(exchange);
  },
  cheer: (exchange) => ifOwed(exchange, part(exchange.mind.view.results ? 'good-game' : 'same')),
  confused: 'same',
  'has-picked': answerPickAfterwards,
  thanks: answerThanks,
  sorry: answerApology,
  'ask-count': (exchange) => ifOwed(exchange, part('living-count', { count: exchange.mind.others.length })),
  'has-eaten': 'not-forgiven',
  quiet: (exchange) => {
    const { seat } = exchange.cues;
    const isOfOther = seat !== undefined && !isAboutIt(exchange);
    return ifOwed(exchange, isOfOther ? part('quiet-one', { seat }) : part('was-listening'));
  },
  'ask-missing': (exchange) =>
    exchange.cues.role === exchange.mind.me.id ? was(exchange) : ifOwed(exchange, part('wish-i-knew')),
  whispering: 'same',
  'why-me': 'sympathy',
  'bad-deal': 'sympathy',
  relief: (exchange) => ifOwed(exchange, part('congratulate', { seat: exchange.speaker })),
  'trusts-you': answerThanks,
  witness: 'same',
  crowd: (exchange) => ifOwed(exchange, part(exchange.mind.view.results ? 'same' : 'grave-filling')),
  'last-stretch': 'same',
  clock: 'same',
  threat: 'next-game',
  promise: tooLate,
  bargain: tooLate,
  hunger: answerHungerAfterwards,
  'ask-target': tooLate,
  'ask-plan': tooLate,
  'ask-whisper': 'say-it-here',
  'ask-safe': tooLate,
  'ask-whom-to-peek': tooLate,
  'ask-hungry': tooLate,
  'ask-promise': tooLate,
  turnout: 'same',
  reassure: 'glad',
  peace: tooLate,
  taunt: tooLate,
  warning: tooLate,
  'real-life': 'off-duty',
  'ask-predator': (exchange) => (isPredator(exchange.mind.me) || exchange.isOwed ? was(exchange) : null),
  'ask-allies': (exchange) => (exchange.mind.me.allied || exchange.isOwed ? was(exchange) : null),
  'ask-own-killer': (exchange) => {
    const { mind, speaker } = exchange;
    if (hasEaten(exchange.mind, exchange.speaker)) return [apology(exchange)];
    const killer = mind.view.results?.[speaker - 1]?.death?.by ?? killerOf(mind, speaker);
    if (killer === mind.view.me.seat) return [part('survived-backfire', { seat: speaker })];
    return killer
      ? perhaps(exchange, 0.5, part('killer-is', { seat: killer }))
      : ifOwed(exchange, part('own-killer-unknown'));
  },
  'good-game': (exchange) => perhaps(exchange, 0.3, part(exchange.cues.asks ? 'one-more-yes' : 'good-game')),
  boast: (exchange) => {
    const { mind, speaker } = exchange;
    return ifOwed(
      exchange,
      mind.view.results?.[speaker - 1]?.won ? part('congratulate', { seat: speaker }) : part('laugh'),
    );
  },
  blame: answerGrievance,
  'ask-why': (exchange) =>
    reasonForAttack(exchange.mind, exchange.speaker) ??
    followUp(exchange) ??
    ifOwed(exchange, part('because-hunch')),
  lament: (exchange) =>
    hasEaten(exchange.mind, exchange.speaker) ? answerGrievance(exchange) : commiserate(exchange),
  surprise: (exchange) =>
    exchange.cues.seat === undefined ? ifOwed(exchange, part('same')) : commiserate(exchange),
  fear: 'sympathy',
  'ask-killer': (exchange) => {
    const { mind, cues } = exchange;
    if (hasEaten(exchange.mind, exchange.speaker) && cues.audience === undefined) return [apology(exchange)];
    const isAboutItself = cues.seat === undefined || isAboutIt(exchange);
    const death = isAboutItself ? howItDied(mind) : null;
    if (!death) return nameKiller(exchange);
    if (isNew(mind, aloud(death))) return perhaps(exchange, 0.5, death);
    return ifOwed(
      exchange,
      death.situation === 'eaten' && death.seat ? part('killer-is', { seat: death.seat }) : death,
    );
  },
  'ask-bot': (exchange) =>
    ifOwed(exchange, part(exchange.mind.view.results ? 'bot-admitted' : 'bot-question')),
  'ask-winner': (exchange) => {
    const { mind } = exchange;
    const asked = mind.view.results?.find(
      ({ role, seat }) => role === exchange.cues.role || seat === exchange.cues.seat,
    );
    if (asked && asked.seat !== mind.view.me.seat)
      return ifOwed(exchange, part(asked.won ? 'they-won' : 'they-lost', { seat: asked.seat }));
    return mind.view.results
      ? ifOwed(exchange, ...(blameStories(mind)[0]?.parts ?? []))
      : nameWinner(exchange);
  },
};

/** It says that it is too late only to a line that holds nothing else to answer. */
export function answerToTopicAfterwards(topic: Topic, hasSignals: boolean): TopicAnswer | null {
  return TOPICS_AFTERWARDS[topic] ?? (hasSignals ? null : tooLateOrSorry);
}

/** A story about another player is no plan, whatever its keywords. */
function tooLateOrSorry(exchange: Exchange): Reply {
  const { seat, asks } = exchange.cues;
  return seat === undefined || asks ? tooLate(exchange) : commiserate(exchange);
}

function praiseWinner(exchange: Exchange): Reply {
  const { mind } = exchange;
  const winner = mind.random
    .shuffle(mind.view.results ?? [])
    .find(({ won, seat }) => won && seat !== mind.view.me.seat);
  return ifOwed(exchange, winner ? part('congratulate', { seat: winner.seat }) : part('no-idea'));
}

/** A line that it cannot read, but that is said to it or of it, is most likely about how its game went. */
export function answerMentionAfterwards(exchange: Exchange): Reply {
  const { mind, cues, speaker, isDirect } = exchange;
  const death = howItDied(mind);
  const isOfAnimal = cues.role !== undefined && (cues.seat === undefined || isAboutIt(exchange));
  const isOfItsStory = isOfAnimal && cues.role === mind.testimony.openClaims.get(mind.view.me.seat);
  const isNamed =
    isAboutIt(exchange) ||
    isOfItsStory ||
    (isOfAnimal && cues.role === mind.me.id) ||
    (isDirect && cues.addressed);
  if (!isNamed) {
    const isComplaint = cues.topic === 'lament' || cues.topic === 'hunger';
    if (isComplaint && death?.situation === 'eaten' && death.seat === speaker) return [part('serves-right')];
    return hasEaten(mind, speaker) && cues.asks ? [apology(exchange)] : null;
  }
  if (cues.topic === 'blame') return hasEaten(mind, speaker) ? null : betweenUs(exchange);
  const news = [
    ...(isAboutIt(exchange) || isDirect || isOfItsStory ? [] : [part('was', { role: mind.me.id })]),
    mind.view.results?.[mind.view.me.seat - 1]?.won ? part('won') : death,
  ].find((said) => said && isNew(mind, aloud(said)));
  return betweenUs(exchange) ?? (news ? [news] : null);
}

function answerGrievance(exchange: Exchange): Reply {
  const { mind, speaker, isDirect } = exchange;
  if (hasEaten(mind, speaker))
    return [isNew(mind, aloud(apology(exchange))) ? apology(exchange) : part('sorry-again')];
  if (!isDirect) return hasWarned(exchange) ? [part('told-you-so')] : commiserate(exchange);
  const death = howItDied(mind);
  const isAtFault = death !== null || mind.trust.faultOf(mind.view.me.seat) !== null;
  return betweenUs(exchange) ?? ifOwed(exchange, part(isAtFault ? 'excuse' : 'not-my-fault'));
}

function answerThanks(exchange: Exchange): Reply {
  const { mind, speaker, lastThought } = exchange;
  if (lastThought === 'grave-welcome') return [part('settle-in')];
  const death = howItDied(mind);
  if (death?.seat === speaker) return [toItsKiller(death)];
  const hadDeal = mind.testimony.hasPromised(mind.view.me.seat, speaker) && !hasEaten(mind, speaker);
  const isMocked = isAboutIt(exchange) && mind.view.me.death !== null && mind.me.win.kind === 'survives';
  return ifOwed(exchange, part(hadDeal ? 'kept-my-word' : isMocked ? 'rub-it-in' : 'welcome'));
}

function answerApology(exchange: Exchange): Reply {
  if (hasEaten(exchange.mind, exchange.speaker)) return [apology(exchange)];
  const death = howItDied(exchange.mind);
  if (death?.seat !== exchange.speaker) return ifOwed(exchange, part('forgive'));
  return perhaps(exchange, 0.6, toItsKiller(death));
}

function answerHungerAfterwards(exchange: Exchange): Reply {
  const { mind, cues, isDirect } = exchange;
  if (howItDied(mind)?.seat === exchange.speaker && !cues.asks) return [part('serves-right')];
  if (hasEaten(mind, exchange.speaker) && !cues.asks) return answerGrievance(exchange);
  if (isDirect && isPredator(mind.me)) return explainStarving(exchange);
  const isHope = cues.asks && cues.role !== undefined && !mind.view.results;
  return answerMentionAfterwards(exchange) ?? ifOwed(exchange, part(isHope ? 'could-be' : 'sympathy'));
}
