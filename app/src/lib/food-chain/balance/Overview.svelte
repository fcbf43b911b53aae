<script lang="ts">
  import Check from '~icons/lucide/circle-check';
  import Flask from '~icons/lucide/flask-conical';
  import Pause from '~icons/lucide/circle-pause';
  import type { LiveRuleset } from '#lib/firebase/rulesets.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Problems from './Problems.svelte';
  import Report from './Report.svelte';

  const { status, ruleset, practice }: LiveRuleset = $props();

  let wantsDraft = $state(false);
  const live = $derived({ hash: status.live, ruleset, baseline: status.previous });
  const draft = $derived(
    status.draft ? { hash: status.draft, ruleset: practice, baseline: status.live } : null,
  );
  const shown = $derived(wantsDraft && draft ? draft : live);
</script>

{#snippet identity(name: string, { hash, ruleset }: typeof live)}
  <span>
    <strong>{name}</strong>
    <small><code>{hash.slice(0, 8)}</code> · {m.balance_seats({ seats: ruleset.roles.length })}</small>
  </span>
{/snippet}

<div class="summary">
  {#if draft}
    <div class="choice" role="group" aria-label={m.balance_choose()}>
      {#each [false, true] as isDraft (isDraft)}
        {const isShown = $derived(isDraft === wantsDraft)}
        <Button
          variant={isShown ? 'primary' : 'plain'}
          aria-pressed={isShown}
          onclick={() => (wantsDraft = isDraft)}
        >
          {@render identity(isDraft ? m.balance_draft() : m.balance_live(), isDraft ? draft : live)}
        </Button>
      {/each}
    </div>
  {:else}
    <p>{@render identity(m.balance_live(), live)}</p>
  {/if}
  <div role="status">
    {#if status.paused}<p class="notice"><Pause aria-hidden="true" />{m.balance_paused()}</p>{/if}
    {#if status.hold}<p class="notice"><Flask aria-hidden="true" />{m.balance_hold()}</p>{/if}
    {#if status.problems.length === 0}
      <p class="notice good"><Check aria-hidden="true" />{m.balance_no_problems()}</p>
    {/if}
  </div>
</div>

{#if status.problems.length > 0}<Problems problems={status.problems} />{/if}

{#key `${shown.hash} ${shown.baseline}`}
  <Report {...shown} plannedGames={status.balanceGames} />
{/key}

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
  .good {
    color: var(--good);
  }
</style>
