<script lang="ts">
  import type { RulesetStatusDoc } from '@food-chain/rules-engine/documents';
  import { RULEBOOK_CAST, RULEBOOK_NAME } from '@food-chain/rules-engine/food-chain';
  import Check from '~icons/lucide/circle-check';
  import Flask from '~icons/lucide/flask-conical';
  import Pause from '~icons/lucide/circle-pause';
  import Warning from '~icons/lucide/triangle-alert';
  import CastSelect, { castInAddress } from '#lib/food-chain/learn/CastSelect.svelte';
  import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import LoadFailure from './LoadFailure.svelte';
  import Problems from './Problems.svelte';
  import Report from './Report.svelte';

  const { status }: { status: RulesetStatusDoc } = $props();

  const rulebook = $derived({ ...status, id: RULEBOOK_CAST, name: RULEBOOK_NAME });
  const casts = $derived([rulebook, ...status.casts]);
  const cast = $derived(castInAddress(casts) ?? rulebook);
  // Those of every cast, so that a designer never has to look for an error.
  const problems = $derived(casts.flatMap((each) => each.problems));

  let wantsDraft = $state(false);
  const versions = $derived(
    [
      { isDraft: false, hash: cast.live, seats: cast.seats, baseline: cast.previous },
      { isDraft: true, hash: cast.draft, seats: cast.draftSeats ?? cast.seats, baseline: cast.live },
    ].flatMap(({ hash, ...version }) => (hash ? { hash, ...version } : [])),
  );
  const shown = $derived(versions.find(({ isDraft }) => isDraft === wantsDraft) ?? versions[0]);
  const hash = $derived(shown?.hash);
  const ruleset = watched((link) => hash && link.ruleset(hash));
</script>

{#snippet identity({ isDraft, hash, seats }: (typeof versions)[number])}
  <span>
    <strong>{isDraft ? m.balance_draft() : m.balance_live()}</strong>
    <small><code>{hash.slice(0, 8)}</code> · {m.balance_seats({ seats })}</small>
  </span>
{/snippet}

<div class="summary">
  <CastSelect {casts} />
  {#if versions.length > 1}
    <div class="choice" role="group" aria-label={m.balance_choose()}>
      {#each versions as version (version.isDraft)}
        <Button
          variant={version === shown ? 'primary' : 'plain'}
          aria-pressed={version === shown}
          onclick={() => (wantsDraft = version.isDraft)}
        >
          {@render identity(version)}
        </Button>
      {/each}
    </div>
  {:else if shown}
    <p>{@render identity(shown)}</p>
  {/if}
  <div role="status">
    {#if status.paused}<p class="notice"><Pause aria-hidden="true" />{m.balance_paused()}</p>{/if}
    {#if status.hold}<p class="notice"><Flask aria-hidden="true" />{m.balance_hold()}</p>{/if}
    {#each cast.warnings as warning (warning.en)}
      <p class="notice"><Warning aria-hidden="true" />{localized(warning)}</p>
    {/each}
    {#if problems.length === 0}
      <p class="notice good"><Check aria-hidden="true" />{m.balance_no_problems()}</p>
    {/if}
  </div>
</div>

{#if problems.length > 0}<Problems {problems} />{/if}

{#if !shown}
  <p>{m.balance_unpublished()}</p>
{:else if ruleset.problem}
  <LoadFailure />
{:else if ruleset.current}
  {#key `${shown.hash} ${shown.baseline}`}
    <Report
      hash={shown.hash}
      baseline={shown.baseline}
      ruleset={ruleset.current}
      plannedGames={status.balanceGames}
    />
  {/key}
{:else}
  <p>{m.common_loading()}</p>
{/if}

<style>
  .summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3) var(--space-6);
  }
  .choice {
    display: flex;
    gap: var(--space-2);
  }
  small {
    display: block;
    font-weight: 500;
  }
  .notice {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--accent);
    font-size: var(--text-sm);
  }
  .notice > :global(svg) {
    flex: none;
  }
  .good {
    color: var(--good);
  }
</style>
