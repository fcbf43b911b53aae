import type { RoleId } from '../../../model/ruleset.ts';
import { rendezvousFor } from '../../act/roam.ts';
import { isPredator, isPrey } from '../../think/habits.ts';
import type { Mind } from '../../think/mind.ts';
import { part, type Part } from '../../words/part.ts';
import { confidences } from '../meeting-talk.ts';
import { opinionOf, tellAnimal } from '../opinions.ts';
import { aloud, isNew } from '../remark.ts';
import { claimTo, isFriend, toldTo } from '../story.ts';
import { commiserate } from './commiserate.ts';
import { isAboutIt, perhaps, storyOf, type Exchange, type Reply } from './exchange.ts';
import { confession } from './history.ts';
import { remarkOnTheme } from './themes.ts';

// A line that a bot cannot read may still name a player, an animal or a place that touches it.

/** What it says if such a line touches something that it has said itself. */
export function answerMention(exchange: Exchange): Reply {
  const { mind, cues, speaker, listeners, isDirect } = exchange;
  const { testimony, view } = mind;
  const own = view.me.seat;
  const isNamed = isDirect || cues.seat === own;

  if (
    isNamed &&
    testimony.urgings.some(
      (urged) => urged.speaker === own && urged.seat === speaker && urged.round === view.phase.round,
    )
  ) {
    return [part('not-personal')];
  }
  const { role } = cues;
  const confessed = role !== undefined && role === toldTo(mind, listeners) ? confession(exchange) : null;
  if (confessed) return confessed;
  // Blame that follows its attack is about that attack.
  if (cues.topic === 'blame' && isDirect && mind.hasJustAttacked(own)) return null;
  const rivals = [...testimony.openClaims].filter(([, claimed]) => claimed === role).length;
  if (
    role !== undefined &&
    role === toldTo(mind, listeners) &&
    (isNamed || cues.asks || rivals > 1 || mind.me.allied)
  ) {
    return [claimTo(mind, listeners, rivals > 1 ? 'claim-real' : isNamed ? 'claim-again' : 'claim-here')];
  }
  if (role !== undefined && isNamed && hasClaimed(mind, role)) return [part('had-lied', { role })];
  const isAccused =
    cues.addressed?.includes(own) && cues.otherRole === undefined && cues.area === undefined && !cues.asks;
  if (
    role !== undefined &&
    isAccused &&
    isPredator(mind.animal(role)) &&
    role !== testimony.claims.get(speaker)?.role
  )
    return [role === storyOf(exchange).id ? part('neither') : part('deny', { role })];
  if (role !== undefined && rivals > 1 && exchange.isOwed) return [part('two-claims', { role })];
  if (isNamed && testimony.reports.some((report) => report.speaker === own && report.role === role)) {
    return [part('stand-by')];
  }
  if (
    cues.theme === 'on-allies' &&
    mind.me.allied &&
    view.phase.kind === 'meeting' &&
    toldTo(mind, listeners) === null
  )
    return perhaps(exchange, 0.5, claimTo(mind, listeners, 'claim-here'));
  const promised = testimony.plansFor(mind.comingRound).promises.get(own);
  const isGathering =
    mind.me.allied && promised !== undefined && promised === rendezvousFor(mind, mind.comingRound);
  return isGathering && cues.area !== undefined && cues.asks
    ? perhaps(exchange, 0.8, part('stick-to-plan'))
    : null;
}

function hasClaimed({ heard, view }: Mind, role: RoleId): boolean {
  return heard.some(
    ({ seat, signals }) =>
      seat === view.me.seat && signals.some((signal) => signal.kind === 'i-am' && signal.role === role),
  );
}

/** The last resort, when an answer is owed. */
export function answerAnything(exchange: Exchange): Reply {
  const { mind, cues, speaker, isWhisper } = exchange;
  const { seat, role, area, asks, bare } = cues;
  const own = mind.view.me.seat;
  const isAboutOther = seat !== undefined && seat !== own && seat !== speaker;
  if (isWhisper && isFriend(mind, speaker)) {
    const secret = confidences(mind, speaker);
    return secret.length > 0 ? secret : [part(asks ? 'no-idea' : 'accept')];
  }
  if (isAboutOther && role !== undefined && mind.testimony.claims.get(seat)?.role === role) {
    const known = tellAnimal(mind, seat);
    return [known && known.situation !== 'they-claimed' ? known : part('just-talk')];
  }
  const { hasSecrets } = mind;
  const isNamed = isAboutIt(exchange);
  if (!hasSecrets && !asks && (cues.theme === 'on-eating' || cues.theme === 'on-dying'))
    return commiserate(exchange);
  if (isAboutOther && !isNamed && cues.theme !== 'on-pairs') return opinionOf(mind, seat);
  if (bare && (seat !== undefined || bare === 'me'))
    return [part(seat === undefined ? 'you-first' : 'present')];
  if (area !== undefined && bare) return [part('safe-trip', { area })];
  if (asks && hasSecrets && (seat === own || cues.audience === 'you') && !cues.theme) return [part('dodge')];
  if (!hasSecrets) return [part(asks ? 'no-idea' : mind.random.pick(['same-boat', 'same'] as const))];

  if (mind.hasJustAttacked(speaker) && !asks) return [part('no-objection')];

  // Names say more than a theme, unless the line is about this bot.
  const remark = isNamed ? null : remarkOnName(exchange);
  const apt = remark ? [remark] : remarkOnTheme(exchange);
  if (apt) return apt;
  if (asks)
    return mind.random.chance(0.5) ? [part('wry-no-idea')] : [part('no-idea'), part('what-do-you-think')];
  if (isNamed) return [part(exchange.isDirect ? 'up-to-something' : 'why-drag-me')];
  return mind.random.chance(0.6) ? [part('tease')] : [part('puzzled'), ...questionFor(exchange)];
}

/** Something true of the animal or the place that a line names. */
function remarkOnName({ mind, cues, speaker }: Exchange): Part | null {
  const { role, area, asks } = cues;
  if (role !== undefined && role !== mind.testimony.claims.get(speaker)?.role && area === undefined) {
    const [seat] =
      [...mind.testimony.openClaims].find(
        ([other, claimed]) => claimed === role && mind.others.includes(other),
      ) ?? [];
    if (seat !== undefined) return part('they-claimed', { seat, role });
    if (cues.called === role) return part('lies-low', { role });
    if (asks) return part('who-can-tell', { role });
    return part(isPrey(mind.animal(role)) ? 'wonder-about' : 'fear-animal', { role });
  }
  if (area === undefined) return null;
  if (mind.whyClosed(area) === 'closed') return part('is-closed', { area });
  const hunter = mind.animals.find((animal) => animal.home === area && isPredator(animal));
  return hunter ? part('hunter-lives-there', { role: hunter.id, area }) : part('place-not-bad', { area });
}

/** Something that it has not asked the speaker yet, to bring the talk back to the game. */
function questionFor({ mind, speaker }: Exchange): Part[] {
  const { testimony, view } = mind;
  if (!mind.hasSecrets) return [];
  const questions = [
    ...(testimony.claims.has(speaker) ? [] : [part('you-first')]),
    ...(testimony.reports.some((report) => report.speaker === speaker) ||
    view.phase.peekOpensAt ||
    view.phase.round > 1
      ? []
      : [part('ask-your-peek')]),
    ...(!mind.hasComingRound || testimony.plansFor(mind.comingRound).promises.has(speaker)
      ? []
      : [part('ask-where', { seat: speaker })]),
  ];
  return questions.filter((question) => isNew(mind, aloud(question))).slice(0, 1);
}
