import type { CallProblem } from '@food-chain/rules-engine/calls';
import { m } from '#lib/paraglide/messages.js';

/** Words for what can go wrong with any call. Spread it into a table of a call's own refusals. */
export const CALL_PROBLEMS: Readonly<Record<CallProblem, () => string>> = {
  offline: m.call_offline,
  unanswered: m.call_unanswered,
  'signed-out': m.call_signed_out,
  closed: m.call_closed,
  forbidden: m.call_forbidden,
  banned: m.call_banned,
  'daily-limit': m.call_daily_limit,
  'too-large': m.call_too_large,
  malformed: m.call_malformed,
  'unknown-call': m.call_malformed,
};
