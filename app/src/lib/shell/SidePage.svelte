<!-- @component A titled page off the lobby, with the way back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Back from '~icons/lucide/arrow-left';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import NightPage from './NightPage.svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · {m.common_title()}</title></svelte:head>

<NightPage>
  {#snippet corner()}
    <Button variant="quiet" href="/"><Back aria-hidden="true" />{m.common_lobby()}</Button>
  {/snippet}
  <main>
    <h1>{title}</h1>
    {@render children()}
  </main>
</NightPage>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding-bottom: var(--space-5);
  }
  h1 {
    font-size: clamp(1.5rem, 4vw, 2.25rem);
    font-weight: 900;
    text-align: center;
  }
</style>
