import config from '../../firebase.json' with { type: 'json' };
import { origin, PROJECT_ID, type Ports } from './addresses.ts';

/** Runs the sweep, which no scheduler does locally. Resolves to the steps that failed, and rejects if it cannot run. */
export async function sweep(ports: Ports): Promise<string[]> {
  // The functions run in the database's region.
  const region = config.firestore.location;
  const response = await fetch(`${origin(ports.functions)}/${PROJECT_ID}/${region}/sweep`, {
    method: 'POST',
  });
  if (!response.headers.get('content-type')?.startsWith('application/json'))
    throw new Error(`The sweep could not run: ${await response.text()}`);
  return ((await response.json()) as { failed: string[] }).failed;
}
