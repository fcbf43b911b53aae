<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
</script>

<div role="alert">
  <p>{m.balance_failed()}</p>
  <Button onclick={() => location.reload()}>{m.balance_retry()}</Button>
</div>

<style>
  div {
    display: grid;
    justify-items: start;
    gap: var(--space-3);
  }
</style>
