import { REGION } from '../../functions/src/region.ts';
import { origin, PROJECT_ID, type Ports } from './addresses.ts';

/** Runs the sweep, which no scheduler does locally. Rejects if any of its steps fails. */
export async function sweep(ports: Ports): Promise<void> {
  const response = await fetch(`${origin(ports.functions)}/${PROJECT_ID}/${REGION}/sweep`, {
    method: 'POST',
  });
  const answer = await response.text();
  if (!response.ok) throw new Error(`The sweep failed: ${answer}`);
}
