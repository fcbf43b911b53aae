<!-- @component The top of the screen: this stage, the ones to come, and the purse. -->
<script lang="ts">
  import type { View } from '@food-chain/rules-engine/colosseum';
  import Help from '~icons/lucide/circle-help';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { GoldIcon, STAGE_ICONS } from '../art/symbols.ts';
  import { getSession } from '../session.svelte.ts';
  import { STAGE_NAMES } from '../wording.ts';
  import Guide from './Guide.svelte';

  const { view }: { view: View } = $props();
  const last = getSession().content.tuning.schedule.finalStage;
  let guiding = $state(false);
</script>

<header>
  <h1 aria-label={m.colosseum_stage(view)}>
    {view.stage}<small>/ {view.stage > last ? m.colosseum_endless() : last}</small>
  </h1>
  <ol aria-label={m.colosseum_road()}>
    {#each view.road as kind, ahead (view.stage + ahead)}
      {const Icon = $derived(STAGE_ICONS[kind])}
      {const label = $derived(`${m.colosseum_stage({ stage: view.stage + ahead })}: ${STAGE_NAMES[kind]()}`)}
      <li class={kind} title={label}><Icon role="img" aria-label={label} /></li>
    {/each}
  </ol>
  <p title={m.colosseum_gold()}><GoldIcon role="img" aria-label={m.colosseum_gold()} />{view.hero.gold}</p>
  <Button
    variant="quiet"
    aria-label={m.colosseum_guide()}
    aria-keyshortcuts="H"
    onclick={() => (guiding = true)}
  >
    <Help aria-hidden="true" />
  </Button>
</header>
{#if guiding}<Guide onclose={() => (guiding = false)} />{/if}

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-left: var(--space-3);
  }
  h1 {
    font-size: var(--text-lg);
    white-space: nowrap;
  }
  small {
    margin-left: var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  /* Stages that do not fit wrap out of sight, so none is cut in half. */
  ol {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    height: 1.75rem;
    overflow: hidden;
  }
  li {
    display: grid;
    place-items: center;
    width: clamp(1.625rem, 4vw, 2.5rem);
    height: 100%;
    color: #9c8062;
    font-size: var(--text-sm);
  }
  .elite {
    color: var(--danger);
  }
  .shop {
    color: var(--accent);
  }
  .rest {
    color: var(--good);
  }
  li:first-child {
    border-radius: var(--radius);
    background: var(--bronze);
    color: var(--on-accent);
  }
  p {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--accent);
    font-weight: 700;
  }
</style>
