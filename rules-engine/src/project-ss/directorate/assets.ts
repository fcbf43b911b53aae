import { required } from '../../core/index.ts';
import type { Note } from '../chronicle.ts';
import type { Refusal } from '../play.ts';
import type { Asset } from './content.ts';
import { clearDesk, takeFromPiles } from './deck.ts';
import { collapse } from './fate.ts';
import { accepts, dispose, noteOn, worstInPiles } from './pollution.ts';
import { canPay, change, recordAction } from './resources.ts';
import type { Directorate } from './state.ts';

export function gain(run: Directorate, asset: Asset, notes: Note[]): void {
  run.inventory = [...run.inventory, { asset, uses: 0, line: null }];
  notes.push({ kind: 'gained', subject: asset.name });
}

/** The newest goes, so that keeping useless assets does not protect a good one. */
export function loseNewest(run: Directorate, notes: Note[]): void {
  notes.push({ kind: 'lost', subject: required(run.inventory.at(-1), 'asset to lose').asset.name });
  run.inventory = run.inventory.slice(0, -1);
}

export function useRefusal(run: Directorate, holding: number): Refusal | null {
  const held = run.inventory[holding];
  if (held?.asset.kind !== 'device') return 'no-such-choice';
  if (!run.desk) return 'not-now';
  if (held.uses > 0) return 'already-used';
  if (held.asset.action !== 'force' && !accepts(held.asset, run.desk)) return 'wrong-card';
  return canPay(run, held.asset.effects) ? null : 'cannot-afford';
}

/** Fires a device at the card on the desk. It takes no turn. */
export function use(run: Directorate, holding: number): void {
  const held = required(run.inventory[holding], 'device');
  const { asset } = held;
  recordAction(run, { deed: 'used', subject: asset.name }, (notes) => {
    const card = clearDesk(run);
    run.inventory = run.inventory.with(holding, { ...held, uses: held.uses + 1 });
    change(run, asset.effects);
    if (asset.action === 'force') {
      run.discardPile = [...run.discardPile, card];
      notes.push(noteOn(card, 'skipped'));
      return;
    }
    dispose(run, card, asset.action, notes);
    const second = asset.action === 'quarantine' && worstInPiles(run, (other) => accepts(asset, other));
    if (second && takeFromPiles(run, second)) dispose(run, second, 'quarantine', notes);
  });
  collapse(run);
}
