<!-- @component Steps through a finished game, with nothing hidden. -->
<script lang="ts">
  import { required } from '@food-chain/rules-engine/core';
  import type { ReplayDoc } from '@food-chain/rules-engine/documents';
  import type { Seat } from '@food-chain/rules-engine/food-chain';
  import Previous from '~icons/lucide/chevron-left';
  import Next from '~icons/lucide/chevron-right';
  import Crown from '~icons/lucide/crown';
  import Eye from '~icons/lucide/eye';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Panel from '#lib/ui/Panel.svelte';
  import Board from './Board.svelte';
  import Meeting from './Meeting.svelte';
  import Share from './Share.svelte';
  import { stepsOf } from './steps.ts';
  import Story from './Story.svelte';
  import Talk from './Talk.svelte';
  import Verdicts from './Verdicts.svelte';
  import { describeChapter } from './words.ts';

  /** `me` is the seat of whoever is watching, if they played. */
  const { replay, me }: { replay: ReplayDoc; me?: Seat } = $props();
  const steps = $derived(stepsOf(replay));
  const openings = $derived(steps.filter(({ chapter }, index) => chapter !== steps[index - 1]?.chapter));

  let position = $state(0);
  const step = $derived(required(steps[position], 'step'));

  function goTo(wanted: number): void {
    const chapter = step.chapter;
    position = Math.min(Math.max(wanted, 0), steps.length - 1);
    if (step.chapter !== chapter) window.scrollTo({ top: 0 });
  }

  function onkeydown({ key, altKey, metaKey }: KeyboardEvent): void {
    if (altKey || metaKey) return;
    if (key === 'ArrowLeft') goTo(position - 1);
    if (key === 'ArrowRight') goTo(position + 1);
  }
</script>

<svelte:window {onkeydown} />

<nav aria-label={m.learn_replay_chapters()}>
  {#each openings as opening (opening.chapter)}
    {const name = $derived(describeChapter(replay, opening.chapter))}
    <button
      type="button"
      title={name}
      aria-current={opening.chapter === step.chapter ? 'step' : undefined}
      onclick={() => goTo(steps.indexOf(opening))}
    >
      <span class="visually-hidden">{name}</span>
      {#if opening.areas}
        <span aria-hidden="true">{opening.chapter}</span>
      {:else if opening.chapter === 0}
        <Eye aria-hidden="true" />
      {:else}
        <Crown aria-hidden="true" />
      {/if}
    </button>
  {/each}
</nav>

<div class={['scene', { mapped: step.areas }]}>
  {#if step.areas}<Board {replay} {me} {step} areas={step.areas} />{/if}
  <Panel title={describeChapter(replay, step.chapter)}>
    {#if step.areas}
      <Story
        {replay}
        steps={steps.slice(0, position + 1).filter(({ chapter }) => chapter === step.chapter)}
      />
    {:else if step.beat.kind === 'meeting'}
      <Meeting {replay} {me} />
    {:else}
      <Verdicts {replay} {me} />
    {/if}
  </Panel>
  {#if step.beat.kind !== 'results'}<Talk {replay} {me} round={step.chapter} />{/if}
</div>

<div class="controls">
  <Share />
  <!-- Not `disabled`, which would drop the keyboard's focus at either end. -->
  <Button data-repeatable aria-disabled={position === 0} onclick={() => goTo(position - 1)}>
    <Previous aria-hidden="true" />{m.learn_previous()}
  </Button>
  <Button
    variant="primary"
    data-repeatable
    aria-disabled={position === steps.length - 1}
    onclick={() => goTo(position + 1)}
  >
    {m.learn_next()}<Next aria-hidden="true" />
  </Button>
</div>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
  }
  nav button {
    display: grid;
    place-items: center;
    width: var(--touch);
    height: var(--touch);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 50%;
    background: var(--surface);
    font-weight: 800;
  }
  nav [aria-current] {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  .scene {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    margin-bottom: var(--touch);
  }
  .controls {
    position: fixed;
    inset: auto 0 0;
    display: grid;
    grid-template-columns: auto 1fr 1fr;
    gap: var(--space-2);
    padding: var(--space-2) max(var(--space-4), 50% - 16rem) max(var(--space-2), env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--ground);
  }
  .controls > :global([aria-disabled='true']) {
    opacity: 0.5;
    cursor: not-allowed;
  }
  @media (min-width: 52rem) {
    .mapped {
      grid-template: auto 1fr / minmax(0, 1fr) 24rem;
    }
    .mapped > :global(:first-child) {
      position: sticky;
      top: var(--space-3);
      grid-row: span 2;
      align-self: start;
    }
  }
</style>
