import type { CallProblem, CallResult } from '@food-chain/rules-engine/calls';
import type { Decision, ReportDoc } from '@food-chain/rules-engine/documents';
import { m } from '#lib/paraglide/messages.js';
import { CALL_PROBLEMS } from '#lib/shell/call-problems.ts';
import { language } from '#lib/ui/language.svelte.ts';
import { toast } from '#lib/ui/toasts.svelte.ts';

export const VERDICT_WORDS: Record<Decision['verdict'], () => string> = {
  dismiss: m.moderation_dismiss,
  silence: m.moderation_silence,
  ban: m.moderation_ban,
};

export const PLACE_WORDS: Record<ReportDoc['place'], () => string> = {
  game: m.moderation_in_game,
  room: m.moderation_in_room,
  leaderboard: m.moderation_on_leaderboard,
};

export function describeVerdict(verdict: Decision['verdict'], until: number | null): string {
  if (verdict === 'dismiss') return m.moderation_dismissed();
  const time =
    until && new Date(until).toLocaleString(language.current, { dateStyle: 'medium', timeStyle: 'short' });
  return `${VERDICT_WORDS[verdict]()} · ${time ? m.moderation_until({ time }) : m.moderation_for_good()}`;
}

type Refusal = 'no-such-report' | 'already-handled' | 'reason-needed';

const PROBLEMS: Record<Refusal | CallProblem, () => string> = {
  ...CALL_PROBLEMS,
  'no-such-report': m.moderation_no_such_report,
  'already-handled': m.moderation_already_handled,
  'reason-needed': m.moderation_reason_needed,
};

export function tellProblem(answer: CallResult<unknown, Refusal>): void {
  if (!answer.ok) toast(PROBLEMS[answer.error](), 'problem');
}
