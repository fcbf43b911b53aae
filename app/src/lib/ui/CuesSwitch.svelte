<script lang="ts">
  import Loud from '~icons/lucide/volume-2';
  import Silent from '~icons/lucide/volume-x';
  import { m } from '#lib/paraglide/messages.js';
  import Button from './Button.svelte';
  import { allowCues, cuesSwitch } from './cues.ts';

  const { labelled = false }: { labelled?: boolean } = $props();
  const on = $derived(cuesSwitch.current === 'on');

  function toggle(): void {
    cuesSwitch.current = on ? 'off' : 'on';
    allowCues();
  }
</script>

<Button variant="quiet" role="switch" aria-checked={on} onclick={toggle}>
  {#if on}<Loud aria-hidden="true" />{:else}<Silent aria-hidden="true" />{/if}
  <span class={{ 'visually-hidden': !labelled }}>{m.table_cues()}</span>
</Button>
