import { COUNT_REPORTS, type CallServer } from '@food-chain/rules-engine/calls';

export const openCount: { current: number | undefined } = $state({ current: undefined });

export async function recount(server: CallServer): Promise<void> {
  const answer = await server(COUNT_REPORTS, null);
  if (answer.ok) openCount.current = answer.value;
}
