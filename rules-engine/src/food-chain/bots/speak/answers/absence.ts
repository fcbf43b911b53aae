import type { Seat } from '../../../model/state.ts';
import { GRAVEYARD, type Statement } from '../../../model/statement.ts';
import { isQuestionTopic } from '../../../model/topics.ts';
import { promisesTested } from '../../think/trust.ts';
import { part } from '../../words/part.ts';
import { room } from '../remark.ts';
import { claimTo, toldTo } from '../story.ts';
import { ifOwed, isMeant, isSpokenOf, spokenOf, type Exchange, type Reply } from './exchange.ts';
import { answerAskWho } from './questions.ts';
import { explainPresence } from './recollections.ts';

// Talk to, and of, those who are not in the room.

/** The player that a line is put to, if they cannot read it. The dead curse and cheer the living all the time. */
export function absenteeOf({ cues = {}, signals, to, channel }: Statement): Seat | undefined {
  const { addressed = [], topic } = cues;
  const named = [...addressed, ...signals.flatMap((signal) => ('seat' in signal ? (signal.seat ?? []) : []))];
  // An absent player may be named first and still be only spoken of.
  if (named.some((seat) => to.includes(seat)) || topic === 'ask-opinion') return undefined;
  const wantsAnswer =
    isQuestionTopic(topic) || signals.some(({ kind }) => kind.startsWith('ask-') || kind === 'ally');
  return cues.audience === 'you' && (wantsAnswer || channel !== GRAVEYARD) ? addressed[0] : undefined;
}

export function answerForAbsentee(exchange: Exchange, seat: Seat): Reply {
  const { players, me } = exchange.mind.view;
  if (me.death) return ifOwed(exchange, part('living-cannot-hear', { seat }));
  return players[seat - 1]?.alive
    ? whereIs(exchange, seat)
    : ifOwed(exchange, part('dead-cannot-hear', { seat }));
}

export function tellAbsence(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  if (cues.role && !spokenOf(exchange)) return tellOfMissing(exchange);
  const seat = spokenOf(exchange) ?? mind.view.me.seat;
  return seat === mind.view.me.seat ? ifOwed(exchange, part('present')) : whereIs(exchange, seat);
}

function whereIs(exchange: Exchange, seat: Seat): Reply {
  const { mind } = exchange;
  if (mind.view.players[seat - 1]?.alive === false) return ifOwed(exchange, part('is-gone', { seat }));
  if (mind.view.me.death) return ifOwed(exchange, part('still-alive', { seat }));
  if (room(mind).includes(seat)) return ifOwed(exchange, part('quiet-one', { seat }));
  const wasAwaited = mind.testimony.plansFor(mind.view.phase.round).promises.get(seat) === mind.view.me.area;
  return ifOwed(exchange, part(wasAwaited ? 'no-show' : 'is-elsewhere', { seat }));
}

/** "Where is the mallard?" It goes by who has claimed that animal. */
export function tellOfMissing(exchange: Exchange): Reply {
  const { mind, cues, listeners } = exchange;
  const role = cues.role === toldTo(mind, listeners) ? (cues.otherRole ?? cues.role) : cues.role;
  if (role === undefined) return ifOwed(exchange, part('wish-i-knew'));
  if (mind.view.phase.kind === 'meeting') return answerAskWho(exchange, { kind: 'ask-who', role });
  if (toldTo(mind, listeners) === role) return [claimTo(mind, listeners, 'claim-here')];
  const [seat] = [...mind.testimony.openClaims].find(([, claimed]) => claimed === role) ?? [];
  if (seat === undefined || seat === exchange.speaker) return ifOwed(exchange, part('wish-i-knew'));
  return room(mind).includes(seat)
    ? ifOwed(exchange, part('they-claimed', { seat, role }))
    : whereIs(exchange, seat);
}

/** "Why didn't you come?" */
export function explainAbsence(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  const { me, phase, results } = mind.view;
  const third = isSpokenOf(exchange) ? undefined : spokenOf(exchange);
  if (third !== undefined && !results) return whereIs(exchange, third);
  if (third !== undefined || !isMeant(exchange)) return ifOwed(exchange, part('wonder-why-too'));
  const kept = mind.rounds
    .flatMap((_, index) => promisesTested(mind.rounds, mind.testimony, index + 1))
    .flatMap(([seat, wasKept]) => (seat === me.seat ? wasKept : []));
  if (mind.hasSecrets && cues.area === me.area && !cues.otherArea) return explainPresence(exchange);
  const visits = mind.rounds.filter(({ area }) => area === cues.area && !cues.otherArea);
  if (visits.some(({ company }) => company.includes(exchange.speaker))) return [part('was-there')];
  if (visits.length > 0) return [part('missed-each-other')];
  if (!cues.area && kept.length > 0 && kept.every(Boolean)) return [part('was-there')];
  if (phase.kind === 'meeting') return [part('too-risky')];
  return [part(kept.length === 0 && !cues.area ? 'no-word-given' : 'stayed-away')];
}
