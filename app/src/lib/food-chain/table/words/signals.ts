import type { Signal } from '@food-chain/rules-engine/food-chain';
import { m } from '#lib/paraglide/messages.js';
import { HABITATS } from '../habitats.ts';
import { nicknameAt, type Names } from './events.ts';
import { roleName } from './roles.ts';

type Sentence = (parts: { name: string; role: string; area: string }) => string;

/** A kind whose player is optional has a second sentence, for when it names nobody. */
const SENTENCES: Record<Signal['kind'], readonly [Sentence, unnamed?: Sentence]> = {
  'i-am': [m.table_signal_i_am],
  'i-am-not': [m.table_signal_i_am_not],
  'they-are': [m.table_signal_they_are],
  'they-are-not': [m.table_signal_they_are_not],
  saw: [m.table_signal_saw],
  suspect: [m.table_signal_suspect],
  trust: [m.table_signal_trust],
  distrust: [m.table_signal_distrust, m.table_signal_distrust_unnamed],
  meet: [m.table_signal_meet],
  going: [m.table_signal_going],
  avoid: [m.table_signal_avoid],
  'spare-me': [m.table_signal_spare_me],
  'attack-them': [m.table_signal_attack_them],
  ally: [m.table_signal_ally, m.table_signal_ally_unnamed],
  'ask-role': [m.table_signal_ask_role, m.table_signal_ask_role_unnamed],
  'ask-who': [m.table_signal_ask_who],
  'ask-peek': [m.table_signal_ask_peek, m.table_signal_ask_peek_unnamed],
  'ask-where': [m.table_signal_ask_where, m.table_signal_ask_where_unnamed],
  agree: [m.table_signal_agree],
  disagree: [m.table_signal_disagree],
  greet: [m.table_signal_greet],
};

/** What a line means, as plain sentences in the reader's language. */
export function describeSignals(table: Names, signals: readonly Signal[]): string {
  return signals.map((signal) => describeSignal(table, signal)).join(' ');
}

function describeSignal(table: Names, signal: Signal): string {
  const [sentence, unnamed = sentence] = SENTENCES[signal.kind];
  const seat = 'seat' in signal ? signal.seat : undefined;
  return (seat === undefined ? unnamed : sentence)({
    name: seat === undefined ? '' : nicknameAt(table, seat),
    role: 'role' in signal ? roleName(table, signal.role) : '',
    area: 'area' in signal ? HABITATS[signal.area].name().toLowerCase() : '',
  });
}
