import { MAX_TEXT_LENGTH, type Command, type Mistake } from '@food-chain/rules-engine/food-chain';
import { m } from '#lib/paraglide/messages.js';
import type { Failure } from '../link.ts';

const FAILURES: Record<Failure, () => string> = {
  malformed: m.table_refused_malformed,
  'too-long': () => m.table_refused_too_long({ limit: MAX_TEXT_LENGTH }),
  'too-late': m.table_refused_too_late,
  'wrong-phase': m.table_refused_wrong_phase,
  'wrong-channel': m.table_refused_wrong_channel,
  left: m.table_refused_left,
  dead: m.table_refused_dead,
  'no-such-player': m.table_refused_no_such_player,
  'no-such-role': m.table_refused_no_such_role,
  self: m.table_refused_self,
  'not-your-ability': m.table_refused_not_your_ability,
  'own-role': m.table_refused_own_role,
  'used-up': m.table_refused_used_up,
  'peeks-not-open': m.table_refused_peeks_not_open,
  'no-peeks-left': m.table_refused_no_peeks_left,
  'already-peeked': m.table_refused_already_peeked,
  closed: m.ability_refused_closed,
  'cannot-fly': m.table_refused_cannot_fly,
  'must-go-home': m.table_refused_must_go_home,
  'cannot-attack': m.table_refused_cannot_attack,
  'attack-blocked': m.table_refused_attack_blocked,
  'no-attacks-left': m.table_refused_no_attacks_left,
  'target-dead': m.table_refused_target_dead,
  'target-absent': m.table_refused_target_absent,
  'cannot-fast-forward': m.table_refused_cannot_fast_forward,
  paused: m.night_refused_paused,
  'not-dead': m.night_refused_not_dead,
  'already-backed': m.night_refused_already_backed,
  'too-many': m.table_refused_too_many,
};

/** These would tell someone who watches the screen which animal is playing. */
export const TELLING_FAILURES: readonly Failure[] = [
  'not-your-ability',
  'own-role',
  'cannot-fly',
  'must-go-home',
  'cannot-attack',
  'attack-blocked',
  'used-up',
];

export function describeFailure(failure: Failure, attempt?: Command['type']): string {
  if (failure === 'wrong-phase' && attempt === 'whisper') return m.table_refused_whisper_phase();
  if (failure === 'wrong-phase' && attempt === 'attack') return m.table_refused_attack_phase();
  return FAILURES[failure]();
}

export function describeMistake(mistake: Mistake): string {
  switch (mistake.kind) {
    case 'too-long':
      return describeFailure('too-long');
    case 'whisper-usage':
      return m.table_mistake_whisper();
    case 'missing-slash':
      return m.table_mistake_slash();
    case 'attack-usage':
      return m.table_mistake_attack();
    case 'unknown-command':
      return m.table_mistake_command(mistake);
    case 'unknown-name':
      return m.table_mistake_name(mistake);
  }
}
