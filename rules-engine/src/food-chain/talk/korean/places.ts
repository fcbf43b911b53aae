// Clauses about where to go.
import type { Area } from '../../model/ruleset.ts';
import type { Signal } from '../../model/signal.ts';
import { toEach } from '../signals.ts';
import type { Frame } from './frame.ts';

type Move = 'meet' | 'going' | 'avoid';

const at = (kind: Move | null, areas: readonly Area[]): Signal[] =>
  kind ? areas.map((area) => ({ kind, area })) : [];

/** 숲 가자, 난 강 간다, 들 가지 마, 어디 감?, 같이 갈래? */
export function move(frame: Frame): Signal[] {
  if ((frame.is('past') && !frame.holds('book')) || frame.holds('why', 'who') || frame.strays) return [];
  if (frame.holds('where'))
    return frame.byMe || frame.is('hedge') || frame.carried.supposing
      ? []
      : toEach('ask-where', frame.seatsMeant);
  const { previous } = frame.carried;
  // "들에 사자 있으니까 오지 마"
  if (
    frame.areas.length === 0 &&
    (frame.is('dont') || (frame.negated && frame.is('advice'))) &&
    !frame.holds('me', 'together', 'follow')
  )
    return at('avoid', previous?.areas ?? []);
  if (frame.areas.length === 0) return travelTogether(frame);
  if (frame.is('dont'))
    return frame.byMe || frame.asks || frame.is('invite') || regrets(frame) ? [] : at('avoid', frame.areas);
  if (frame.negated) return at(notGoing(frame), frame.areas);
  if (
    frame.holds('or') ||
    frame.areas.length > 1 ||
    frame.holdsWith('area', 'or') ||
    frame.is('modifier') ||
    (frame.is('can') && !frame.is('anyone', 'favour') && !frame.holds('come', 'gather'))
  )
    return [];

  const isAskedOfOne =
    frame.asks &&
    frame.holds('seat', 'you') &&
    !frame.holds('together') &&
    !frame.urges &&
    !frame.is('invite', 'wonder', 'advice');
  return isAskedOfOne ? toEach('ask-where', frame.seats) : at(whoGoes(frame), frame.areas);
}

/** 숲 가지 말걸 */
function regrets({ clause }: Frame): boolean {
  return /말 ?[걸껄]/.test(clause.verb?.text ?? '');
}

/** 안 가는 게 좋아 warns, and 안 갈래? invites. 안 가 says nothing of where one will be. */
function notGoing(frame: Frame): Move | null {
  if (frame.is('may', 'advice', 'propose') && !frame.byMe) return 'avoid';
  return frame.asks && frame.is('invite') ? 'meet' : null;
}

function whoGoes(frame: Frame): Move | null {
  const { supposing, subject, previous } = frame.carried;
  const going = supposing ? null : 'going';
  const isShared = frame.holds('we', 'together', 'everyone', 'group') || frame.holdsWith('me', 'with');
  const isOfOthers = frame.holds('seat', 'role', 'he', 'you');

  if (frame.urges) return frame.holdsWith('me', 'topic') ? null : 'meet';
  if (frame.is('anyone')) return frame.is('invite', 'want', 'can') ? 'meet' : null;
  if (frame.byMe) return frame.asks && !frame.is('link', 'promise', 'will') ? null : going;
  if (frame.is('invite')) return frame.asks || isOfOthers || isShared ? 'meet' : going;
  if (frame.is('promise')) return going;
  if (
    frame.is('advice') &&
    (frame.holdsWith('role', 'topic') || frame.holdsWith('seat', 'topic')) &&
    frame.is('link')
  )
    return null;
  if (frame.is('wonder', 'advice') || (frame.is('may') && !frame.asks) || frame.holds('go-go')) return 'meet';
  if (frame.asks && !frame.is('link'))
    return frame.holds('gather', 'together') || frame.is('can') ? 'meet' : null;
  if (
    frame.is('notice') ||
    (frame.is('hedge') && frame.holds('gather', 'come', 'exists')) ||
    (frame.is('thing') && !(frame.holds('gather') && /는/.test(frame.clause.verb?.text ?? '')))
  )
    return null;
  if (frame.holds('gather', 'come', 'see'))
    return frame.plain || frame.is('must') || (frame.holds('gather') && !isOfOthers) ? 'meet' : null;
  if (frame.plain && !frame.holds('book', 'stay', 'exists'))
    return frame.holdsWith('role', 'topic') || frame.holdsWith('seat', 'topic') ? null : 'meet';
  if (isShared)
    return frame.is('must') ||
      (frame.plain && !frame.holds('exists')) ||
      (frame.is('state') && frame.holds('we', 'together'))
      ? 'meet'
      : null;
  if (frame.holds('exists') && !frame.is('will')) return null;
  // In "3번 사자라 들 감", it is still 3 who goes.
  const continuesOther = typeof subject === 'object' && subject !== null && previous?.clause.closed === false;
  return isOfOthers || continuesOther ? null : going;
}

/** 같이 갈래?, 나랑 다니자 */
export function travelTogether(frame: Frame): Signal[] {
  const isTogether =
    frame.holds('together') ||
    frame.holdsWith('me', 'with') ||
    (frame.holds('follow') && frame.holds('me')) ||
    (frame.holds('we') && frame.holds('gather'));
  const isOffer =
    frame.urges || frame.plain || frame.asks || frame.is('invite', 'advice') || frame.holds('go-go');
  if (
    !isTogether ||
    !isOffer ||
    frame.strays ||
    frame.is('dont', 'past') ||
    frame.holds('what', 'why', 'who') ||
    (frame.negated && !frame.asks)
  )
    return [];
  return toEach('ally', frame.seatsMeant);
}

/** 강 위험해, 들은 피해, 숲 가면 죽어 */
export function warn(frame: Frame): Signal[] {
  const { previous } = frame.carried;
  if (
    frame.negated ||
    frame.is('past', 'dont') ||
    frame.asks ||
    frame.byMe ||
    frame.holds('why') ||
    frame.strays
  )
    return [];
  if (frame.areas.length > 0)
    return frame.holds('die') && frame.holds('seat', 'role', 'who') ? [] : at('avoid', frame.areas);
  if (!previous || previous.negated || previous.byMe || frame.holds('seat')) return [];
  return previous.is('if', 'thing') || (previous.holds('exists') && !frame.holds('die'))
    ? at('avoid', previous.areas)
    : [];
}

/** A place with no verb: 난 숲, 다들 강으로, 들 어때? */
export function placeAlone(frame: Frame): Signal[] {
  if (
    frame.strays ||
    frame.areas.length !== 1 ||
    frame.is('past') ||
    frame.holds('role', 'seat', 'here', 'why', 'or', 'my')
  )
    return [];
  if (frame.byMe) return frame.asks && !frame.is('link') ? [] : at('going', frame.areas);
  if (
    frame.holds('how-about', 'yes') ||
    (frame.asks && !frame.clause.verb && frame.holds('round') && !frame.holds('you'))
  )
    return at('meet', frame.areas);
  if (frame.asks) return [];
  if (frame.holds('everyone', 'we', 'group', 'together')) return at('meet', frame.areas);
  return frame.holdsWith('area', 'toward')
    ? at(frame.carried.subject === 'me' ? 'going' : 'meet', frame.areas)
    : [];
}
