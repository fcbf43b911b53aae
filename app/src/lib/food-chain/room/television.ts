import type { Bilingual } from '@food-chain/rules-engine/core';
import { roleOf, withSettings, type RoleId, type Ruleset } from '@food-chain/rules-engine/food-chain';
import { missesOf } from '@food-chain/rules-engine/food-chain/design';
import { TELEVISION } from '@food-chain/rules-engine/lobby';
import { tabShelf } from '#lib/ui/tab-shelf.ts';

export { BAND } from '@food-chain/rules-engine/food-chain/design';

export interface Outlier {
  readonly name: Bilingual;
  readonly percent: number;
}

/**
 * The animals that TV rules leave outside the band, the worst first. Designers can change any cast, so bots play
 * it here, in a worker, once for each tab. Call the returned function to stop.
 */
export function findOutliers(
  hash: string,
  ruleset: Ruleset,
  onfound: (outliers: Outlier[] | null) => void,
): () => void {
  const shelf = tabShelf(`television:${hash}`);
  const report = (winRate: Record<RoleId, number>): void =>
    onfound(
      missesOf({ winRate }).flatMap(({ animal, share }) =>
        animal ? { name: roleOf(ruleset, animal).name, percent: Math.round(share * 100) } : [],
      ),
    );
  if (shelf.read()) {
    report(JSON.parse(shelf.read()));
    return () => undefined;
  }
  const worker = new Worker(new URL('./television.worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = () => onfound(null);
  worker.onmessage = ({ data }: MessageEvent<Record<RoleId, number>>) => {
    worker.terminate();
    shelf.write(JSON.stringify(data));
    report(data);
  };
  worker.postMessage(withSettings(ruleset, TELEVISION));
  return () => worker.terminate();
}
