import { required } from '../../core/index.ts';
import { record, type Note } from '../chronicle.ts';
import type { Refusal } from '../play.ts';
import { BUILD_TAGS, highest, sum, type BuildTag, type Side } from '../vocabulary.ts';
import { neglect, runAssets, unlock } from './board.ts';
import { change, mainTag, checkDefeat } from './resources.ts';
import type { Mysteries } from './state.ts';
import { OFFICE, POLITICS } from './tuning.ts';

export function swipeRefusal(run: Mysteries, side: Side): Refusal | null {
  if (!run.desk) return 'not-now';
  if (side !== 'left' && side !== 'right') return 'no-such-choice';
  const tagsHeld = sum(BUILD_TAGS.map((tag) => run.stats[tag]));
  return run.plot && side === 'left' && tagsHeld < POLITICS.sabotageTagCost ? 'cannot-afford' : null;
}

/** Voting a sabotage motion down takes tags from the tallest stack. */
function defeatPlot(run: Mysteries): void {
  for (let paid = 0; paid < POLITICS.sabotageTagCost; paid++) {
    const tallest = highest(BUILD_TAGS, (tag) => run.stats[tag]);
    change(run, { [required(tallest, 'tag')]: -1 });
  }
  if (run.plot?.bounty) change(run, POLITICS.bounty);
}

function resonate(run: Mysteries, department: BuildTag, notes: Note[]): void {
  const ally = run.standings.find(({ level }) => level === 'ally');
  if (!ally || department !== mainTag(run) || department === run.suspended) return;
  run.resonance = (run.resonance + 1) % OFFICE.resonanceEvery;
  if (run.resonance > 0) return;
  change(run, { [department]: 1 });
  notes.push({ kind: 'resonated', subject: ally.faction.name, effects: { [department]: 1 } });
}

/** In this order: the card, assets, neglect, the check for defeat, unlocks. */
export function swipe(run: Mysteries, side: Side): void {
  const card = required(run.desk, 'card on the desk');
  const { label, department, disposition, effects, keyword } = side === 'left' ? card.left : card.right;
  record(run, { deed: 'signed', subject: card.title, choice: label }, (notes) => {
    run.turn += 1;
    if (run.plot && side === 'left') defeatPlot(run);
    run.desk = null;
    run.plot = null;
    change(run, { [department]: 1, [disposition]: 1, entropy: OFFICE.entropyPerTurn });
    change(run, effects);
    if (keyword && !run.keywords.includes(keyword)) {
      run.keywords = [...run.keywords, keyword];
      notes.push({ kind: 'keyword', subject: required(run.content.keywords[keyword], keyword) });
    }
    resonate(run, department, notes);
    runAssets(run, ({ when, tag }) => when === 'turn' || (when === 'dispatch' && tag === department), notes);
    neglect(run, notes);
    checkDefeat(run);
    if (!run.outcome) unlock(run, notes);
  });
}
