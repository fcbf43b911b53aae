<script lang="ts">
  import Lock from '~icons/lucide/lock-keyhole';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';

  const { uid, onretry }: { uid?: string; onretry: () => void } = $props();
</script>

<section>
  <Lock width="3rem" height="3rem" aria-hidden="true" />
  <h2>{m.studio_staff_only()}</h2>
  {#if uid}
    <p>{m.studio_staff_only_how()}</p>
    <code>{uid}</code>
  {/if}
  <Button onclick={onretry}>{m.studio_retry()}</Button>
</section>

<style>
  section {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
  }
  p {
    color: var(--ink-soft);
  }
  code {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--surface);
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
