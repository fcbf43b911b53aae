import type { CampaignName } from '@food-chain/rules-engine/project-ss';
import type { RunLink } from '#lib/solo/run-link.ts';
import type { Session } from '../session.svelte.ts';

export function linkTo({ name }: Session, seed: string, campaign?: CampaignName): RunLink {
  return { ruleset: name, seed, ...(campaign === 'long' && { campaign }) };
}
