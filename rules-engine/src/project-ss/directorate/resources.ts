import { record, type Deed, type Note } from '../chronicle.ts';
import { amounts, clamp, FULL, LETHAL_GAUGES, TOKENS, type Effects, type Token } from '../vocabulary.ts';
import type { DirectorateStat } from './content.ts';
import type { Directorate } from './state.ts';
import { DEBT, STAGE_WIDTH } from './tuning.ts';

export type StatEffects = Effects<DirectorateStat>;

export const DISCOUNT_TAG = { budget: 'wealth', personnel: 'force', intel: 'surveillance' } as const;

function isToken(stat: string): stat is Token {
  return TOKENS.some((token) => token === stat);
}

export function stage(gauge: number): number {
  return 1 + Math.floor(clamp(gauge, 0, FULL) / STAGE_WIDTH);
}

/** Each tag takes 1 off a cost, but never below a third of it, so nothing becomes free. */
export function discounted({ stats }: Directorate, effects: StatEffects): StatEffects {
  const priced = { ...effects };
  for (const token of TOKENS) {
    const cost = -(effects[token] ?? 0);
    if (cost > 0) priced[token] = -Math.max(cost - stats[DISCOUNT_TAG[token]], Math.ceil(cost / 3));
  }
  return priced;
}

export function canPay({ stats }: Directorate, effects: StatEffects, floor: number = DEBT.floor): boolean {
  return TOKENS.every((token) => {
    const change = effects[token] ?? 0;
    return change >= 0 || stats[token] + change >= floor;
  });
}

export function costsTokens(effects: StatEffects): boolean {
  return TOKENS.some((token) => (effects[token] ?? 0) < 0);
}

export function debt({ stats }: Directorate): number {
  return TOKENS.reduce((total, token) => total + Math.max(0, -stats[token]), 0);
}

/** Call it within `recordAction`, which holds the lethal gauges to their range. */
export function change(run: Directorate, effects: StatEffects): void {
  for (const [stat, amount] of amounts(effects)) {
    const value = run.stats[stat] + amount;
    if (isToken(stat)) run.stats[stat] = Math.max(DEBT.floor, value);
    else if (LETHAL_GAUGES.some((gauge) => gauge === stat)) run.stats[stat] = value;
    else if (stat === 'risk') run.stats[stat] = clamp(value, 0, FULL);
    else run.stats[stat] = Math.max(0, value);
    // Risk cannot kill, so without this a full gauge would make every further risk free.
    if (stat === 'risk' && value > FULL) change(run, { resistance: value - FULL });
  }
}

/** Records an action. Gauges are clamped only at its end, or the least relief would undo any excess. */
export function recordAction(run: Directorate, deed: Deed, act: (notes: Note[]) => void): void {
  record(run, deed, (notes) => {
    act(notes);
    for (const gauge of LETHAL_GAUGES) run.stats[gauge] = clamp(run.stats[gauge], 0, FULL);
  });
}
