import { record } from '../chronicle.ts';
import { roll } from '../play.ts';
import { WEEK } from '../vocabulary.ts';
import { gain } from './assets.ts';
import { BILL_KINDS, NODE_KINDS } from './content.ts';
import { changePool, offerStory } from './deck.ts';
import type { Directorate } from './state.ts';

export function beginWeek(run: Directorate): void {
  run.week += 1;
  run.council = null;
  run.inventory = run.inventory.map((holding) => ({ ...holding, uses: 0 }));
  run.lineFirings = run.lineFirings.map(() => 0);
  run.docket = BILL_KINDS.map((kind) =>
    roll(run, 'council', (random) => random.pick(run.content.bills.filter((bill) => bill.kind === kind))),
  );
  offerStory(run);
}

/** What is still lacking for the next phase, or null in the last. */
export function nextPhaseNeeds(run: Directorate): { keywords: number; approvals: number } | null {
  const keywords = run.campaign.keywords[run.phase - 1];
  if (keywords === undefined) return null;
  const leastApprovals = (run.campaign.leastWeeks[run.phase - 1] ?? 0) * WEEK;
  return {
    keywords: Math.max(0, keywords - run.keywords.length),
    approvals: Math.max(0, leastApprovals - (run.turn - run.phaseBegan)),
  };
}

export function advancePhase(run: Directorate): void {
  const needs = nextPhaseNeeds(run);
  if (!needs || needs.keywords > 0 || needs.approvals > 0) return;
  run.phase += 1;
  run.phaseBegan = run.turn;
  changePool(run);
  record(run, { deed: 'advanced', phase: run.phase }, (notes) => {
    if (run.phase !== 2) return;
    // One node of each kind, so that every run gets to build at least one pipeline.
    for (const kind of NODE_KINDS) {
      const nodes = run.content.assets.filter((asset) => asset.kind === kind && asset.starting);
      const node = roll(run, 'assets', (random) => random.pick(nodes));
      gain(run, node, notes);
    }
  });
}
