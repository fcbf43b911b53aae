// Clauses about where to go.
import type { Area } from '../../model/ruleset.ts';
import type { Signal } from '../../model/signal.ts';
import { seatsMeant, toEach, type Carried, type Frame } from './frame.ts';

const at = (kind: 'meet' | 'going' | 'avoid', areas: readonly Area[]): Signal[] =>
  areas.map((area) => ({ kind, area }));

/** 숲 가자, 난 강 간다, 들 가지 마, 어디 감?, 같이 갈래? */
export function move(frame: Frame, carried: Carried): Signal[] {
  const isBooked = /^(예약|선택|픽)/.test(frame.clause.verb?.text ?? '');
  if ((frame.is('past') && !isBooked) || frame.holds('why', 'who')) return [];
  if (frame.holds('where'))
    return frame.byMe || frame.strays
      ? []
      : toEach('ask-where', frame.seats.length > 0 || carried.previous ? seatsMeant(frame, carried) : []);
  if (frame.areas.length === 0) return travelTogether(frame, carried);
  if (frame.clause.words.filter(({ tag }) => tag === 'unknown' || tag === 'other').length > 1) return [];

  const { areas, byMe, asks } = frame;
  if (frame.is('dont')) return byMe ? [] : at('avoid', areas);
  if (frame.negated) {
    if (frame.is('may', 'propose') && !byMe) return at('avoid', areas);
    return asks && frame.is('invite') ? at('meet', areas) : [];
  }
  if (frame.holds('or') || areas.length > 1 || frame.holdsWith('area', 'or') || frame.is('modifier', 'can'))
    return [];
  if (frame.is('propose', 'order', 'favour') && !(byMe && frame.holds('go-go'))) return at('meet', areas);
  if (frame.is('anyone'))
    return /(ㄹ|[갈올일날실칠]) ?(사람|분)/.test(frame.clause.verb?.text ?? '') || frame.is('want')
      ? at('meet', areas)
      : [];
  if (byMe)
    return (asks && !frame.is('link', 'promise', 'will')) || carried.supposing ? [] : at('going', areas);

  const ofOthers = frame.holds('seat', 'role', 'he', 'you', 'group', 'everyone');
  if (frame.is('invite', 'wonder'))
    return at(frame.is('invite') && !asks && !ofOthers && !frame.holds('together') ? 'going' : 'meet', areas);
  if (frame.is('promise')) return carried.supposing ? [] : at('going', areas);
  if (frame.holds('go-go')) return at('meet', areas);
  if (asks && !frame.is('may')) {
    if (frame.holds('seat', 'you') && !frame.holds('together')) return toEach('ask-where', frame.seats);
    return frame.holds('gather', 'together') ? at('meet', areas) : [];
  }
  if (frame.is('notice', 'hedge', 'thing') && !frame.is('may')) return [];
  const isRequest =
    (frame.is('plain', 'confirm') && !frame.is('will', 'want', 'must', 'copula')) ||
    frame.bare ||
    frame.is('may');
  if (frame.holds('gather', 'come', 'see'))
    return isRequest || frame.is('must') || (frame.is('state', 'link') && !ofOthers && frame.holds('gather'))
      ? at('meet', areas)
      : [];
  if (isRequest && !isBooked && !frame.holds('stay', 'exists'))
    return frame.holdsWith('role', 'topic') || frame.holdsWith('seat', 'topic') ? [] : at('meet', areas);
  if (frame.holds('we', 'together', 'everyone')) return frame.is('must', 'state') ? at('meet', areas) : [];
  if (frame.holds('exists') && !frame.is('will')) return [];
  return ofOthers ||
    frame.strays ||
    carried.supposing ||
    (typeof carried.subject === 'object' && carried.subject && carried.previous)
    ? []
    : at('going', areas);
}

/** 같이 갈래?, 나랑 다니자 */
export function travelTogether(frame: Frame, carried: Carried): Signal[] {
  const isTogether =
    frame.holds('together') ||
    frame.holdsWith('me', 'with') ||
    (frame.holds('follow') && frame.holds('me')) ||
    (frame.holds('we') && frame.holds('gather'));
  const isOffer =
    frame.urges ||
    frame.is('invite', 'wonder', 'anyone', 'plain', 'confirm', 'may') ||
    frame.holds('go-go') ||
    frame.asks;
  if (!isTogether || !isOffer || frame.strays || frame.is('dont', 'past') || (frame.negated && !frame.asks))
    return [];
  return toEach('ally', seatsMeant(frame, carried));
}

/** 강 위험해, 들은 피해, 숲 가면 죽어 */
export function warn(frame: Frame, carried: Carried): Signal[] {
  if (frame.negated || frame.is('past', 'dont') || frame.asks || frame.byMe || frame.holds('why')) return [];
  const { previous } = carried;
  if (frame.areas.length > 0)
    return frame.holds('die') && frame.holds('seat', 'role', 'who')
      ? []
      : frame.strays
        ? []
        : at('avoid', frame.areas);
  if (!previous || previous.negated || previous.byMe || frame.holds('seat')) return [];
  return previous.is('if') || (previous.holds('exists') && !frame.holds('die'))
    ? at('avoid', previous.areas)
    : [];
}

/** A place with no verb: 난 숲, 다들 강으로, 1라 들? */
export function placeAlone(frame: Frame, carried: Carried): Signal[] {
  if (
    frame.strays ||
    frame.areas.length !== 1 ||
    frame.is('past') ||
    frame.holds('role', 'seat', 'here', 'why', 'or', 'my')
  )
    return [];
  if (frame.byMe) return frame.asks && !frame.is('link') ? [] : at('going', frame.areas);
  const isCall =
    frame.holds('everyone', 'we', 'group', 'together') ||
    (frame.clause.words.at(-1)?.text.endsWith('로') ?? false) ||
    frame.holds('how-about');
  if (isCall && (!frame.asks || frame.holds('how-about')))
    return at(
      carried.subject === 'me' && !frame.holds('everyone', 'we', 'group', 'how-about') ? 'going' : 'meet',
      frame.areas,
    );
  return [];
}
