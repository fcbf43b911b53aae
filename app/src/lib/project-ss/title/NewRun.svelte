<!-- @component Sets up a run: its seed and, for the Directorate, its length. -->
<script lang="ts">
  import type { CampaignName } from '@food-chain/rules-engine/project-ss';
  import { m } from '#lib/paraglide/messages.js';
  import { readRunLink, type RunLink } from '#lib/solo/run-link.ts';
  import SeedField from '#lib/solo/SeedField.svelte';
  import { readSeed } from '#lib/solo/seeds.ts';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { RULESETS } from '../wording.ts';

  interface Props {
    ruleset: keyof typeof RULESETS;
    seed: string;
    campaign: CampaignName;
    onbegin: (seed: string | null, campaign: CampaignName) => void;
    /** A link to another ruleset's run was pasted. */
    onelsewhere: (link: RunLink) => void;
    onclose: () => void;
  }

  let { ruleset, seed, campaign, onbegin, onelsewhere, onclose }: Props = $props();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const link = readRunLink(seed);
    if (link && link.ruleset !== ruleset) onelsewhere(link);
    else onbegin(link?.seed ?? readSeed(seed), campaign);
  }
</script>

<Sheet title={RULESETS[ruleset]()} {onclose}>
  <form class="stack" onsubmit={submit}>
    <SeedField bind:value={seed} {ruleset} onlink={(link) => (campaign = link.campaign ?? 'standard')} />
    {#if ruleset === 'directorate'}
      <label>
        <input
          type="checkbox"
          bind:checked={() => campaign === 'long', (long) => (campaign = long ? 'long' : 'standard')}
        />
        <span><b>{m.ss_long_campaign()}</b><br /><span class="small">{m.ss_long_campaign_hint()}</span></span>
      </label>
    {/if}
    <Button type="submit" variant="primary">{m.ss_begin()}</Button>
  </form>
</Sheet>

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: var(--touch);
  }
  input {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    accent-color: var(--seal);
  }
</style>
