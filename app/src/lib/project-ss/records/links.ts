import type { CampaignName } from '@food-chain/rules-engine/project-ss';
import type { Session } from '../session.svelte.ts';

/** What a shared link needs, besides the seed, to start the same run. */
export function linkChoices({ name }: Session, campaign?: CampaignName): Record<string, string> {
  return { ruleset: name, ...(campaign === 'long' && { campaign }) };
}
