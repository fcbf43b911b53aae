<script lang="ts">
  import Shield from '~icons/lucide/shield';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import SafetySettings from './SafetySettings.svelte';

  let isOpen = $state(false);
</script>

<Button variant="quiet" aria-haspopup="dialog" onclick={() => (isOpen = true)}>
  <Shield aria-hidden="true" />{m.safety_title()}
</Button>
{#if isOpen}<Sheet title={m.safety_title()} onclose={() => (isOpen = false)}><SafetySettings /></Sheet>{/if}
