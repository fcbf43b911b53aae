import type { Seat } from '../../../model/state.ts';
import type { OtherTopic } from '../../../model/topics.ts';
import { isPredator } from '../../think/habits.ts';
import { part } from '../../words/part.ts';
import { howItDied } from '../graveyard-talk.ts';
import { highest, tellAnimal } from '../opinions.ts';
import { answerIllWish, hasWon } from './banter.ts';
import { commiserate } from './commiserate.ts';
import {
  either,
  ifOwed,
  isAboutIt,
  isMeant,
  isNamed,
  isSpokenOf,
  perhaps,
  spokenOf,
  type Answers,
  type Exchange,
  type Reply,
  type TopicAnswer,
} from './exchange.ts';
import { ownClaims, ownUp } from './history.ts';
import { TOPIC_ANSWERS } from './living.ts';
import { explainAttack, explainStarving, tellMeal } from './motives.ts';
import { answerPickAfterwards, tellOldPick } from './picks.ts';
import {
  answerBoast,
  hasDodgedVenom,
  answerCharge,
  isOfItsKiller,
  answerFooled,
  answerGloat,
  answerGrievance,
  answerPraise,
  answerThanks,
  apologise,
  ateSpeaker,
  confirmResult,
  diedBySpeaker,
  explainAfterwards,
  explainResult,
  faceKiller,
  nameBest,
  nameCulprit,
  tellKiller,
  tellMood,
  tellOwnKiller,
  tellWinner,
} from './postmortem.ts';
import { tellPast } from './recollections.ts';
import { repeatClaim } from './record.ts';
import { timesClaimed } from './statements.ts';

// In the graveyard and in blame time nothing is left to lose, so a bot tells the truth.

const tooLate = (exchange: Exchange): Reply =>
  ifOwed(exchange, part(exchange.mind.view.results ? 'it-is-over' : 'we-are-dead'));

const was = ({ mind }: Exchange): Reply => [
  part(mind.view.results ? 'was-indeed' : 'was', { role: mind.me.id }),
];

/** "You were the eagle? You said rat!" */
function recallsItsLie({ mind, cues }: Exchange): boolean {
  const named = [cues.role, cues.otherRole];
  return (
    named.includes(mind.me.id) && ownClaims(mind).some((role) => role !== mind.me.id && named.includes(role))
  );
}

function askAbout(exchange: Exchange, seat: Seat | undefined): Reply {
  const { mind, isOwed } = exchange;
  if (exchange.isDirect && mind.view.results && recallsItsLie(exchange))
    return [part('guilty'), part('why-lied')];
  if (seat === undefined || seat === mind.view.me.seat)
    return isOwed || mind.random.chance(0.6) ? was(exchange) : null;
  const role = mind.view.results?.[seat - 1]?.role;
  if (role) return ifOwed(exchange, part('they-were', { seat, role }));
  return ifOwed(exchange, tellAnimal(mind, seat, true) ?? part('player-unknown', { seat }));
}

function answerReport(exchange: Exchange, { seat, role }: { seat: number; role: string }): Reply {
  const { mind, cues } = exchange;
  const { results, me } = mind.view;
  if (seat === me.seat && recallsItsLie(exchange)) return [part('guilty'), part('why-lied')];
  if (seat === me.seat)
    return role === mind.me.id && !results ? [part('yes'), part('was', { role })] : was(exchange);
  if (howItDied(mind)?.situation === 'bit-wrong' && seat === me.death?.by && !results)
    return [part('found-out-hard-way')];
  const shown = results?.[seat - 1]?.role;
  if (shown) return ifOwed(exchange, part(shown === role ? 'never-guessed' : 'know', { seat, role: shown }));
  const known = tellAnimal(mind, seat, true);
  if (known?.situation === 'saw') return [known];
  const isLikely = mind.beliefs.chance(seat, mind.animal(role)) > 0.25;
  // The dead name a living predator because it has eaten them.
  if (!cues.asks && cues.seat === seat && isPredator(mind.animal(role))) return commiserate(exchange);
  if (!cues.asks) return ifOwed(exchange, part(isLikely ? 'could-be' : 'noted'));
  return ifOwed(exchange, isLikely ? part('guess', { seat, role }) : (known ?? part('cannot-rule-out')));
}

export const ANSWERS_AFTERWARDS: Answers = {
  'i-am': (exchange, { role }) => {
    const { mind, speaker } = exchange;
    const claimed = mind.testimony.claims.get(speaker)?.role;
    const shown = mind.view.results?.[speaker - 1]?.role;
    if (shown && shown !== role) return ifOwed(exchange, part('acting'));
    if (role === mind.me.id) return [part('claim-real', { role })];
    if (claimed && claimed !== role)
      return perhaps(
        exchange,
        0.5,
        mind.trust.faultOf(speaker)
          ? part('knew-you-lied')
          : part('blame-liar', { seat: speaker, role: claimed }),
      );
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
  'ask-role': (exchange, { seat }) => askAbout(exchange, seat),
  'ask-who': (exchange, { role }) => {
    const { mind } = exchange;
    if (role === mind.me.id) return was(exchange);
    const animal = mind.animal(role);
    const everyone = mind.view.players.map(({ seat }) => seat);
    const revealed = mind.view.results?.find((standing) => standing.role === role)?.seat;
    if (revealed)
      return ifOwed(
        exchange,
        revealed === exchange.speaker ? part('that-was-you') : part('know', { seat: revealed, role }),
      );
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
    const { mind, isDirect } = exchange;
    if (seat === mind.view.me.seat || (seat === undefined && isDirect)) return answerCharge(exchange);
    return ifOwed(exchange, part('share-grievance'));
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

// prettier-ignore
/** It is too late for these. */
const PLANS: readonly OtherTopic[] = [
  'ask-whom-to-peek', 'peek-me', 'will-peek', 'peek-them', 'stay-here', 'stay-home', 'huddle', 'scatter', 'ask-decision',
  'ask-which-place', 'ask-safe', 'ask-later', 'ask-promise', 'tip', 'ask-plan', 'lead', 'plot', 'ask-mercy', 'bargain',
  'ultimatum', 'promise', 'peace', 'ask-need', 'dont-attack', 'goad', 'offers-self', 'volunteer', 'dilemma', 'ask-target',
  'warning', 'back-off', 'ask-price', 'back-me', 'seeks-pick',
];

/** What it says on every other topic, where that differs from what the living say. */
export const TOPICS_AFTERWARDS: Readonly<Record<OtherTopic, TopicAnswer>> = {
  ...TOPIC_ANSWERS,
  ...Object.fromEntries(PLANS.map((topic) => [topic, tooLate])),

  'is-prey': 'noted',
  'is-hunter': 'noted',
  'accuse-hunter': either(isMeant, was, 'could-be'),
  hearsay: either(isSpokenOf, was, 'just-talk'),
  deduce: either(isSpokenOf, 'that-obvious', 'that-tracks'),
  'double-claim': (exchange) =>
    exchange.cues.role === exchange.mind.me.id
      ? [part('was-the-real', { role: exchange.mind.me.id })]
      : (ownUp(exchange) ?? ifOwed(exchange, part('acting'))),
  impostor: 'that-tracks',
  'ask-kind': (exchange) => (exchange.isOwed ? was(exchange) : null),
  'ask-opinion': (exchange) => {
    const { role } = exchange.cues;
    const seat = spokenOf(exchange);
    return seat && role ? answerReport(exchange, { seat, role }) : askAbout(exchange, seat);
  },
  'ask-predator': (exchange) => (isPredator(exchange.mind.me) || exchange.isOwed ? was(exchange) : null),
  'ask-allies': (exchange) => (exchange.mind.me.allied || exchange.isOwed ? was(exchange) : null),
  'ask-claim': either(isAboutIt, (exchange) => ownUp(exchange) ?? was(exchange), repeatClaim),
  'ask-recap': (exchange) => ifOwed(exchange, howItDied(exchange.mind) ?? part('won')),
  'swap-animals': (exchange) => (exchange.isOwed ? was(exchange) : null),
  'wont-tell': 'no-secrets-now',
  'takes-side': 'we-tried',
  'bad-deal': 'sympathy',

  contradiction: either(isMeant, answerCharge, 'acting'),
  'trusts-you': either(ateSpeaker, apologise, 'kept-my-word'),
  'trust-me': 'believe-you-now',
  argue: 'believe-you-now',
  'why-me': either(ateSpeaker, explainAttack, 'sympathy'),
  'prove-it': 'swear',
  'ask-sure': either(ateSpeaker, answerCharge, 'swear'),
  press: (exchange) => askAbout(exchange, undefined),
  'ask-why': explainAfterwards,
  quiet: either(isAboutIt, 'was-listening', 'join-mock'),
  whispering: either(isAboutIt, 'whisper-excuse', 'whisper-envy'),
  overheard: 'hindsight',
  'swap-peeks': (exchange) => ANSWERS_AFTERWARDS['ask-peek'](exchange, { kind: 'ask-peek' }),
  collect: (exchange) => (exchange.isOwed ? was(exchange) : null),

  'cannot-come': 'cannot-be-helped',
  'doubt-place': 'hindsight',
  'place-talk': 'place-in-hindsight',
  'what-if': 'never-know',
  advise: 'next-time',
  turnout: 'while-it-lasted',
  'alliance-lost': 'never-lasts',
  'ask-head-count': 'never-lasts',
  'ask-why-here': (exchange) => {
    const { mind, cues } = exchange;
    // With no place named, "here" is the graveyard.
    const death = cues.area === undefined && !mind.view.results ? howItDied(mind) : null;
    return ifOwed(exchange, death ?? part(isPredator(mind.me) ? 'went-for-food' : 'went-for-safety'));
  },
  'ask-missing': either(isSpokenOf, tellPast, 'wish-i-knew'),
  'you-again': either(ateSpeaker, apologise, 'small-world'),

  threat: 'bring-it-next-game',
  taunt: 'had-me-guessing',
  'ask-me': 'had-me-guessing',
  reassure: 'glad',
  hunger: either(diedBySpeaker, 'serves-right', 'sympathy'),
  'ask-hungry': tellMeal,
  'will-starve': either(isAboutIt, explainStarving, answerIllWish),
  flatter: 'flattered',
  'has-eaten': either(diedBySpeaker, faceKiller, 'hope-it-was-good'),
  'accuse-kill': either(({ mind }) => isPredator(mind.me), 'unrepentant', 'not-the-killer'),
  'report-kill': either(isOfItsKiller, commiserate, TOPIC_ANSWERS['report-kill']),
  witness: either(isSpokenOf, 'seemed-smart', commiserate),
  'ask-killer': tellKiller,
  'ask-own-killer': tellOwnKiller,
  mourn: either(isNamed, 'went-badly', 'mourn-too'),
  crowd: (exchange) => ifOwed(exchange, part(exchange.mind.view.results ? 'same' : 'grave-filling')),
  fear: 'sympathy',
  relief: (exchange) => ifOwed(exchange, part('congratulate', { seat: exchange.speaker })),
  'last-stretch': 'root-too',
  clock: 'same',

  'has-picked': answerPickAfterwards,
  'ask-pick': tellOldPick,
  'ask-winner': tellWinner,
  'tips-winner': either(isAboutIt, 'did-my-best', 'could-win'),

  'tell-death': either(ateSpeaker, apologise, commiserate),
  'you-ate-me': either(
    ateSpeaker,
    apologise,
    either(isMeant, either(diedBySpeaker, faceKiller, 'not-the-killer'), 'share-grievance'),
  ),
  grudge: either(diedBySpeaker, faceKiller, 'fair-to-be-mad'),
  gloat: answerGloat,
  'should-have': either(
    (exchange) => isAboutIt(exchange) && hasDodgedVenom(exchange),
    'smelled-venom',
    either((exchange) => isAboutIt(exchange) && hasWon(exchange), 'still-won', TOPIC_ANSWERS['should-have']),
  ),
  'welcome-dead': either(isAboutIt, 'sorry-to-be-here', 'grave-filling'),
  blame: answerGrievance,
  'blame-them': either(isSpokenOf, answerGrievance, either(isOfItsKiller, commiserate, 'share-grievance')),
  'ask-fault': nameCulprit,
  regret: either(ateSpeaker, 'glad-you-did', 'do-not-dwell'),
  'near-miss': either(
    isAboutIt,
    either(hasDodgedVenom, 'smelled-venom', either(hasWon, 'so-close', 'still-stings')),
    'so-close',
  ),
  lament: either(ateSpeaker, apologise, either(diedBySpeaker, 'serves-right', 'sympathy')),
  boast: answerBoast,
  fooled: answerFooled,
  'knew-it': either(isAboutIt, 'that-obvious', 'sharp-eyed'),
  'ask-how-won': explainResult,
  'your-result': confirmResult,
  'ask-best': nameBest,
  'ask-win-dead': either(
    ({ isDirect, cues }) => isDirect && cues.audience === 'you',
    confirmResult,
    TOPIC_ANSWERS['ask-win-dead'],
  ),
  'next-game': 'next-game',
  rematch: (exchange) => perhaps(exchange, 0.3, part('one-more-yes')),
  'good-game': (exchange) => perhaps(exchange, 0.3, part('good-game')),

  'ask-back': (exchange) => {
    const death = exchange.lastThought === 'was' ? null : howItDied(exchange.mind);
    return death ? ifOwed(exchange, death) : was(exchange);
  },
  thanks: answerThanks,
  sorry: either(diedBySpeaker, faceKiller, 'forgive'),
  praise: answerPraise,
  pity: either(isAboutIt, either(hasWon, 'flattered', 'went-badly'), 'poor-them'),
  cheer: (exchange) => ifOwed(exchange, part(exchange.mind.view.results ? 'good-game' : 'root-too')),
  'ask-mood': either(diedBySpeaker, faceKiller, tellMood),
  tease: either(diedBySpeaker, faceKiller, TOPIC_ANSWERS.tease),
  'ask-whisper': 'say-it-here',
  'ask-bot': (exchange) =>
    ifOwed(exchange, part(exchange.mind.view.results ? 'bot-admitted' : 'bot-question')),
  'real-life': 'off-duty',
  'ask-skip': 'skip-is-fine',
};
