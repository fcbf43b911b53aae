import { openStream, Random } from '../../core/index.ts';
import { apply, type Outcome } from '../apply.ts';
import type { Command } from '../commands.ts';
import type { Content } from '../content/tables.ts';
import type { Run } from '../state.ts';
import { view } from '../view.ts';
import type { Policy } from './policies.ts';

export interface Step extends Outcome {
  readonly before: Run;
  readonly command: Command;
}

/** Lets a policy play until the run is over, on into endless play unless the caller stops. */
export function* play(content: Content, from: Run, policy: Policy): Generator<Step> {
  const random = new Random(openStream(from.seed, 'policy'));
  let run = from;
  while (run.scene.kind !== 'over') {
    const command = policy(view(content, run), random);
    const outcome = apply(content, run, command);
    if (!outcome.ok) throw new Error(`${JSON.stringify(command)} was refused: ${outcome.error}`);
    yield { ...outcome.value, before: run, command };
    ({ run } = outcome.value);
  }
}
