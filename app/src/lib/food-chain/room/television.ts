import type { Bilingual } from '@food-chain/rules-engine/core';
import { roleOf, withSettings, type Ruleset } from '@food-chain/rules-engine/food-chain';
import { BAND, missesOf } from '@food-chain/rules-engine/food-chain/design';
import { TELEVISION } from '@food-chain/rules-engine/lobby';
import { tabShelf } from '#lib/ui/tab-shelf.ts';
import type { Measurement } from './television.worker.ts';

export interface Verdict {
  /** The band, in percent. */
  readonly low: number;
  readonly high: number;
  /** The animals that TV rules leave outside it, the worst first. */
  readonly outliers: readonly { readonly name: Bilingual; readonly percent: number }[];
}

/**
 * Designers can change any cast, so bots play it here, in a worker, once for each tab. That can take a phone half a
 * minute, so an animal that is plainly outside the band is told of early. Call the returned function to stop.
 */
export function judgeTelevision(
  hash: string,
  ruleset: Ruleset,
  onfound: (verdict: Verdict | null) => void,
): () => void {
  const shelf = tabShelf(`television:${hash}`);
  const judge = ({ winRate, doubt }: Measurement): Verdict => ({
    low: BAND.low * 100,
    high: BAND.high * 100,
    outliers: missesOf({ winRate }, -doubt).flatMap(({ animal, share }) =>
      animal ? { name: roleOf(ruleset, animal).name, percent: Math.round(share * 100) } : [],
    ),
  });
  if (shelf.read()) {
    onfound(judge({ winRate: JSON.parse(shelf.read()), doubt: 0 }));
    return () => undefined;
  }

  let hasWarned = false;
  const worker = new Worker(new URL('./television.worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = () => onfound(null);
  worker.onmessage = ({ data }: MessageEvent<Measurement>) => {
    const verdict = judge(data);
    if (data.doubt === 0) {
      worker.terminate();
      shelf.write(JSON.stringify(data.winRate));
      onfound(verdict);
    } else if (!hasWarned && verdict.outliers.length > 0) {
      hasWarned = true;
      onfound(verdict);
    }
  };
  worker.postMessage(withSettings(ruleset, TELEVISION));
  return () => worker.terminate();
}
