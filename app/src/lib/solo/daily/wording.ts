import type { CallResult, Placing, SubmissionRefusal } from '@food-chain/rules-engine/calls';
import { m } from '#lib/paraglide/messages.js';
import { CALL_PROBLEMS } from '#lib/shell/call-problems.ts';
import { language } from '#lib/ui/language.svelte.ts';

export const START_PROBLEMS = {
  ...CALL_PROBLEMS,
  offline: m.daily_offline,
  'already-started': m.daily_spent,
  'other-content': m.daily_reload,
};

const SUBMISSION_PROBLEMS = {
  ...CALL_PROBLEMS,
  offline: m.daily_unsent,
  unanswered: m.daily_unsent,
  closed: m.daily_unsent,
  'too-large': m.daily_too_long,
  'too-long': m.daily_too_long,
  'other-content': m.daily_other_content,
  'other-options': m.daily_other_options,
  edited: m.daily_edited,
  unfinished: m.daily_edited,
  'not-started': m.daily_not_started,
  'too-late': m.daily_too_late,
  'already-submitted': m.daily_already_submitted,
};

export function wordPoints(points: number): string {
  return points.toLocaleString(language.current);
}

export function wordPlacing({ rank, points }: Placing): string {
  return m.daily_placing({ rank, points: wordPoints(points) });
}

export function wordOutcome(outcome: CallResult<Placing, SubmissionRefusal>): string {
  return outcome.ok ? wordPlacing(outcome.value) : SUBMISSION_PROBLEMS[outcome.error]();
}
