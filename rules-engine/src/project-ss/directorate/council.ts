import type { Note } from '../chronicle.ts';
import { roll } from '../play.ts';
import { highest } from '../vocabulary.ts';
import { FAMILIES, FAMILY_GAUGE } from './content.ts';
import { votes } from './facts.ts';
import { collapse, end } from './fate.ts';
import { councilMembers } from './favour.ts';
import { pollute } from './pipelines.ts';
import { releaseQuarantine } from './pollution.ts';
import { change, stage, recordAction } from './resources.ts';
import type { Council, Directorate, Member, Motion } from './state.ts';
import { COUNCIL, POLLUTION } from './tuning.ts';

function freshMotions(run: Directorate, members: readonly Member[]): Motion[] {
  const tabled = { carriedOver: false, status: 'open' } as const;
  const bills = run.docket.flatMap((bill): Motion[] => {
    const level = bill.kind === 'benefit' ? 'ally' : 'ruptured';
    const sponsors = members.filter((member) => member.level === level);
    const sponsor = highest(sponsors, ({ favour }) => Math.abs(favour));
    return sponsor ? [{ ...tabled, bill, sponsor: sponsor.name }] : [];
  });
  const impeach = votes(members, 'against') >= COUNCIL.votesToImpeach;
  return impeach ? [{ ...tabled, bill: null, sponsor: null }, ...bills] : bills;
}

/** Each member's vote is decided here, once. The outlook calls this too, and so cannot differ from the sitting. */
export function sitting(run: Directorate): Council {
  const members = councilMembers(run);
  const fresh = freshMotions(run, members).filter(
    ({ bill }) => !run.carriedOver.some((carried) => carried.bill?.kind === bill?.kind),
  );
  return { members, agenda: [...run.carriedOver, ...fresh], voted: false };
}

export function wouldPass({ bill }: Motion, members: readonly Member[]): boolean {
  const against = votes(members, 'against');
  if (!bill) return against >= COUNCIL.votesToImpeach;
  const lead = votes(members, 'for') - against;
  return bill.kind === 'benefit' ? lead > 0 : lead < 0;
}

export function doomClock({ week, campaign }: Directorate): number {
  return COUNCIL.doomClock + Math.max(0, week - campaign.clockQuickensAfter);
}

function enact(run: Directorate, { members, agenda }: Council, notes: Note[]): void {
  for (const { bill, status } of agenda) {
    if (!bill || (status !== 'passed' && status !== 'rejected')) continue;
    notes.push({ kind: status, subject: bill.name });
    if (status === 'passed') change(run, bill.effects);
  }
  const quiet = members.every(({ swayed }) => !swayed) && agenda.every(({ status }) => status !== 'deferred');
  change(run, { entropy: doomClock(run), risk: quiet ? -COUNCIL.quietRelief : 0 });
}

function addCouncilPollution(run: Directorate, notes: Note[]): void {
  releaseQuarantine(run, notes);
  for (let left = POLLUTION.injectedByPhase[run.phase - 1] ?? 0; left > 0; left--) {
    const family = roll(run, 'council', (random) =>
      random.weighted(FAMILIES, (candidate) => stage(run.stats[FAMILY_GAUGE[candidate]])),
    );
    pollute(run, family, 'council', notes);
  }
}

export function approvalsToLastCouncil({ phase, phaseBegan, turn }: Directorate): number | null {
  return phase === 3 ? Math.max(0, COUNCIL.finalApprovals - (turn - phaseBegan)) : null;
}

export function vote(run: Directorate, { members, agenda: motions }: Council): void {
  const agenda = motions.map((motion): Motion => {
    if (motion.status === 'deferred') return motion;
    return { ...motion, status: wouldPass(motion, members) ? 'passed' : 'rejected' };
  });
  const council = { members, agenda, voted: true };
  run.council = council;
  run.carriedOver = agenda
    .filter(({ status }) => status === 'deferred')
    .map((motion) => ({ ...motion, carriedOver: true, status: 'open' }));
  const impeachment = agenda.find(({ bill }) => !bill)?.status;
  // A deferred impeachment must still be faced, so it puts off the victory too.
  const last = approvalsToLastCouncil(run) === 0 && impeachment !== 'deferred';

  recordAction(run, { deed: 'voted' }, (notes) => {
    if (impeachment === 'passed') return end(run, 'impeachment');
    enact(run, council, notes);
    if (!last) addCouncilPollution(run, notes);
  });
  collapse(run);
  if (last) end(run, 'survival');
}
