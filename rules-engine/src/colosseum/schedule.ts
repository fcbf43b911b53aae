import type { Tuning } from './content/tuning.ts';
import type { Tier } from './vocabulary.ts';

export type StageKind = 'battle' | 'elite' | 'shop' | 'rest';

export function stageKind({ schedule }: Tuning, stage: number): StageKind {
  if (stage % schedule.eliteEvery === 0) return 'elite';
  if (stage % schedule.shopEvery === 0) return 'shop';
  return stage % schedule.restEvery === 0 ? 'rest' : 'battle';
}

export function tierAt({ schedule }: Tuning, stage: number): Tier {
  return Math.min(3, Math.ceil(stage / schedule.tierLength)) as Tier;
}

export function stagesIntoEndless({ schedule }: Tuning, stage: number): number {
  return Math.max(0, stage - schedule.finalStage);
}
