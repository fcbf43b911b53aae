<!-- @component Shows a seed, and copies a link that starts the same run. -->
<script lang="ts">
  import Link from '~icons/lucide/link';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { toast } from '#lib/ui/toasts.svelte.ts';
  import { runAddress, type RunLink } from './run-link.ts';
  import { isSecretSeed } from './seeds.ts';

  const { link }: { link: RunLink } = $props();
  const { seed } = $derived(link);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(location.origin + runAddress(link));
      toast(m.solo_link_copied());
    } catch {
      toast(m.solo_copy_failed({ seed }), 'problem');
    }
  }
</script>

{#if isSecretSeed(seed)}
  <small>{m.daily_secret_seed()}</small>
{:else}
  <Button variant="quiet" aria-label={m.solo_copy_link({ seed })} onclick={copy}>
    <Link aria-hidden="true" /><span>{seed}</span>
  </Button>
{/if}

<style>
  small {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    min-height: var(--touch);
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  span {
    font-size: var(--text-sm);
    letter-spacing: 0.04em;
    overflow-wrap: anywhere;
  }
</style>
