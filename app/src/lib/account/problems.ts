import { MAX_NAME_LENGTH } from '@food-chain/rules-engine/lobby';
import { m } from '#lib/paraglide/messages.js';
import { CALL_PROBLEMS } from '#lib/shell/call-problems.ts';
import type { AccountProblem } from './link.ts';

const WORDS: Readonly<Record<AccountProblem, () => string>> = {
  ...CALL_PROBLEMS,
  'name-needed': m.lobby_problem_name_needed,
  'name-too-long': () => m.lobby_problem_name_too_long({ length: MAX_NAME_LENGTH }),
  'name-abusive': m.account_problem_name_abusive,
  'wrong-code': m.account_problem_wrong_code,
  'code-expired': m.account_problem_code_expired,
  'code-used': m.account_problem_code_used,
  'own-code': m.account_problem_own_code,
  'in-game': m.account_problem_in_game,
  'has-sign-in': m.account_problem_has_sign_in,
  'is-staff': m.account_problem_is_staff,
  'wrong-token': m.call_signed_out,
  'wrong-email': m.account_problem_wrong_email,
  'link-spent': m.account_problem_link_spent,
  'too-many-tries': m.account_problem_too_many_tries,
  'popup-blocked': m.account_problem_popup_blocked,
  'popup-closed': m.account_problem_popup_closed,
  'use-email': m.account_problem_use_email,
  unavailable: m.account_problem_unavailable,
  unsaved: m.account_problem_unsaved,
};

export function describeProblem(problem: AccountProblem): string {
  return WORDS[problem]();
}
