<script lang="ts">
  import { page } from '$app/state';
  import NightPage from '#lib/shell/NightPage.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import Button from '#lib/ui/Button.svelte';

  const isLost = $derived(page.status === 404);
  const heading = $derived(isLost ? m.lobby_lost_title() : m.lobby_broken_title());
</script>

<svelte:head><title>{heading} · {m.common_title()}</title></svelte:head>

<NightPage>
  <main>
    <span><AnimalIcon icon={isLost ? 'chameleon' : 'hyena'} size="7rem" /></span>
    <h1>{heading}</h1>
    <p>{isLost ? m.lobby_lost() : m.lobby_broken()}</p>
    <div>
      {#if !isLost}<Button onclick={() => location.reload()}>{m.lobby_reload()}</Button>{/if}
      <Button variant="primary" href="/">{m.lobby_to_lobby()}</Button>
    </div>
  </main>
</NightPage>

<style>
  main {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    margin: auto;
    padding: var(--space-5);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    text-align: center;
  }
  span {
    color: var(--forest);
  }
  p {
    max-width: 24rem;
  }
  div {
    display: flex;
    gap: var(--space-2);
  }
</style>
