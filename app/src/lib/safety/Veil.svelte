<!-- @component Stands in for a line that may be abusive, until the reader asks to see it. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import EyeOff from '~icons/lucide/eye-off';
  import { m } from '#lib/paraglide/messages.js';
  import { veilOf, type Cast } from './veil.svelte.ts';

  const { text, cast, isOwn, children }: { text: string; cast: Cast; isOwn: boolean; children: Snippet } =
    $props();

  let lifted: string | undefined = $state();
  let shown: HTMLElement | undefined = $state();
  const veil = $derived(isOwn || lifted === text ? 'none' : veilOf(text, cast));

  async function lift(): Promise<void> {
    lifted = text;
    await tick();
    shown?.focus({ preventScroll: true });
  }
</script>

{#if veil === 'veiled' || veil === 'unchecked'}
  <button type="button" onclick={lift}>
    <EyeOff aria-hidden="true" />{veil === 'veiled' ? m.safety_veiled() : m.safety_unchecked()}
  </button>
{:else if veil === 'unread'}
  …
{:else if lifted === text}
  <span tabindex="-1" bind:this={shown}>{@render children()}</span>
{:else}
  {@render children()}
{/if}

<style>
  button {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    min-height: 1.5rem;
    padding: 0 var(--space-2);
    border: 1px dashed var(--ink-soft);
    border-radius: var(--radius);
    background: none;
    color: var(--ink-soft);
    font-size: var(--text-sm);
    text-align: start;
    text-indent: 0;
    vertical-align: middle;
  }
  /* A finger's worth to tap, in a line of ordinary height. */
  button::after {
    position: absolute;
    inset: calc((100% - var(--touch)) / 2) 0;
    content: '';
  }
</style>
