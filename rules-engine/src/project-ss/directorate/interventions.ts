import { required } from '../../core/index.ts';
import type { Refusal } from '../play.ts';
import { collapse } from './fate.ts';
import { canPay, change, discounted, recordAction, type StatEffects } from './resources.ts';
import type { Council, Directorate } from './state.ts';
import { INTERVENTIONS, type Intervention } from './tuning.ts';

type Sway = 'bribe' | 'audit';
const STANCE_AFTER = { bribe: 'for', audit: 'abstain' } as const;

export function priceOf(run: Directorate, { members }: Council, intervention: Intervention): StatEffects {
  const { token, cost, repeat, gauge, rise } = INTERVENTIONS[intervention];
  const repeats = members.filter(({ swayed }) => swayed === intervention).length;
  return discounted(run, { [token]: -(cost + repeat * repeats), [gauge]: rise });
}

/** An intervention cannot be paid for with debt. */
function priceRefusal(run: Directorate, council: Council, intervention: Intervention): Refusal | null {
  return canPay(run, priceOf(run, council, intervention), 0) ? null : 'cannot-afford';
}

export function swayRefusal(run: Directorate, council: Council, sway: Sway, id: string): Refusal | null {
  const member = council.members.find((candidate) => candidate.id === id);
  if (!member) return 'no-such-choice';
  if (member.level === 'ally' || member.level === 'ruptured') return 'immune';
  if (member.swayed || member.stance === 'for' || member.stance === STANCE_AFTER[sway])
    return 'already-swayed';
  return priceRefusal(run, council, sway);
}

export function swayMember(run: Directorate, council: Council, sway: Sway, id: string): void {
  const at = council.members.findIndex((candidate) => candidate.id === id);
  const member = required(council.members[at], id);
  recordAction(run, { deed: sway === 'bribe' ? 'bribed' : 'audited', subject: member.name }, () =>
    change(run, priceOf(run, council, sway)),
  );
  const members = council.members.with(at, { ...member, stance: STANCE_AFTER[sway], swayed: sway });
  run.council = { ...council, members };
  collapse(run);
}

export function deferRefusal(run: Directorate, council: Council, at: number): Refusal | null {
  const motion = council.agenda[at];
  if (!motion) return 'no-such-choice';
  if (motion.carriedOver || motion.status === 'deferred') return 'already-deferred';
  return priceRefusal(run, council, 'defer');
}

export function defer(run: Directorate, council: Council, at: number): void {
  const motion = required(council.agenda[at], 'motion');
  recordAction(run, { deed: 'deferred', ...(motion.bill && { subject: motion.bill.name }) }, () =>
    change(run, priceOf(run, council, 'defer')),
  );
  run.council = { ...council, agenda: council.agenda.with(at, { ...motion, status: 'deferred' }) };
  collapse(run);
}
