import type { Signal } from '../../../model/signal.ts';
import type { Seat } from '../../../model/state.ts';
import type { OtherTopic, SignalTopic } from '../../../model/topics.ts';
import { couldBe } from '../../think/trust.ts';
import { toldTo } from '../story.ts';
import { spokenOf, type Exchange } from './exchange.ts';

/**
 * The signal that a line seems to mean, where the grammar would not commit to it. It shapes an answer and no more. If a
 * name is missing, a broader topic stands in.
 */
export function guessSignal(topic: SignalTopic, exchange: Exchange): Signal | OtherTopic {
  const { mind, cues, isDirect } = exchange;
  const { role = cues.called, area } = cues;
  const third = spokenOf(exchange);
  const listener = isDirect ? mind.view.me.seat : undefined;
  switch (topic) {
    case 'i-am':
    case 'i-am-not':
      // A claim that it only guesses at must not be one that it would call a lie.
      return role && role !== cues.called && (couldBe(mind, exchange.speaker, role) || role === mind.cover)
        ? { kind: topic, role }
        : 'trust-me';
    case 'you-are': {
      const seat = listener ?? third;
      if (!role || (cues.otherRole && cues.asks)) return { kind: 'ask-role' };
      return seat
        ? { kind: cues.asks ? 'suspect' : 'they-are', seat, role: cues.youAre ?? role }
        : { kind: 'ask-who', role };
    }
    case 'they-are':
    case 'saw':
    case 'they-are-not': {
      const isOfListener = cues.audience === 'you' && (topic === 'they-are-not' || third === undefined);
      const seat = isOfListener ? listener : (third ?? (cues.addressed && listener));
      return seat && role ? { kind: topic, seat, role } : topic === 'saw' ? 'offer-secret' : 'deduce';
    }
    case 'trust':
      return third ? { kind: topic, seat: third } : 'deduce';
    case 'distrust':
      return third ? { kind: topic, seat: third } : 'impostor';
    case 'doubt-you':
      return { kind: 'distrust' };
    case 'attack-them': {
      const seat = third ?? claimantOf(exchange);
      return seat ? { kind: topic, seat } : 'goad';
    }
    case 'meet':
    case 'going':
    case 'avoid':
      return area
        ? { kind: topic, area }
        : ({ meet: 'huddle', going: { kind: 'agree' }, avoid: 'warning' } as const)[topic];
    case 'ask-who': {
      // "If you're the plover, who is your crocodile?"
      const wanted = isDirect && role === toldTo(mind, exchange.listeners) ? (cues.otherRole ?? role) : role;
      return wanted ? { kind: topic, role: wanted } : 'ask-suspect';
    }
    case 'ask-peek':
      if (third) return { kind: topic, seat: third };
      return role && role !== cues.called && role !== mind.cover
        ? { kind: 'ask-who', role }
        : { kind: topic };
    default:
      return { kind: topic };
  }
}

function claimantOf({ mind, cues, speaker }: Exchange): Seat | undefined {
  const claims = [...mind.testimony.openClaims];
  return claims.find(([seat, role]) => seat !== speaker && role !== cues.called && role === cues.role)?.[0];
}
