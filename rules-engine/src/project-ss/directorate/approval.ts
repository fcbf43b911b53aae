import { required } from '../../core/index.ts';
import type { Note } from '../chronicle.ts';
import type { Refusal } from '../play.ts';
import { WEEK, type Side } from '../vocabulary.ts';
import { gain, loseNewest } from './assets.ts';
import { countApprovalInDebt, reviewBooks } from './bankruptcy.ts';
import type { Card, Choice } from './content.ts';
import { clearDesk, countCards } from './deck.ts';
import { collapse } from './fate.ts';
import { pullWorstPollution, intercept, pollute } from './pipelines.ts';
import { noteOn } from './pollution.ts';
import { canPay, change, costsTokens, discounted, recordAction } from './resources.ts';
import type { Directorate } from './state.ts';

export function sidesOf({ type }: Card): Side[] {
  return type === 'project' ? ['left', 'right', 'up'] : ['left', 'right'];
}

export function councilIsDue(run: Directorate): boolean {
  return run.turn >= run.week * WEEK;
}

export function swipeRefusal(run: Directorate, side: Side): Refusal | null {
  const card = run.desk;
  if (!card) return 'not-now';
  if (!sidesOf(card).includes(side)) return 'no-such-choice';
  if (side === 'up') return null;
  if (card.type === 'news' && side === 'left' && run.inventory.length === 0) return 'no-asset';
  return canPay(run, discounted(run, card[side].effects)) ? null : 'cannot-afford';
}

function carryOut(run: Directorate, choice: Choice, notes: Note[]): void {
  change(run, discounted(run, choice.effects));
  if (choice.keyword && !run.keywords.includes(choice.keyword)) {
    run.keywords = [...run.keywords, choice.keyword];
    notes.push({ kind: 'keyword', subject: required(run.content.keywords[choice.keyword], choice.keyword) });
  }
  for (const id of choice.gives) {
    const asset = run.content.assets.find((candidate) => candidate.id === id);
    gain(run, required(asset, id), notes);
  }
  if (choice.pollutes) pollute(run, choice.pollutes, 'added', notes);
}

function signPollution(run: Directorate, card: Card, side: Side, notes: Note[]): void {
  if (side === 'left') {
    countCards(run, 0, 1);
    notes.push(noteOn(card, 'cleared'));
    carryOut(run, card.left, notes);
    pullWorstPollution(run, 'paid', notes);
    return;
  }
  carryOut(run, card.right, notes);
  if (intercept(run, 'endured', card, notes)) return;
  run.discardPile = [...run.discardPile, card];
  notes.push(noteOn(card, 'kept'));
}

function signDilemma(run: Directorate, card: Card, side: Side, notes: Note[]): void {
  countCards(run, 0, 1);
  run.signed = [...run.signed, card.id];
  if (side === 'up') return;
  if (card.type === 'news' && side === 'left') loseNewest(run, notes);
  carryOut(run, card[side], notes);
  if (costsTokens(card[side].effects)) pullWorstPollution(run, 'spent', notes);
}

export function swipe(run: Directorate, side: Side): void {
  const before = { ...run.stats };
  const card = clearDesk(run);
  recordAction(
    run,
    { deed: 'signed', subject: card.title, ...(side !== 'up' && { choice: card[side].label }) },
    (notes) => {
      run.turn += 1;
      countApprovalInDebt(run);
      (card.poison ? signPollution : signDilemma)(run, card, side, notes);
    },
  );
  collapse(run, before);
  if (councilIsDue(run)) reviewBooks(run);
}
