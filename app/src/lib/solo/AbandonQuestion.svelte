<!-- @component Asks before a new run takes the place of one in progress. -->
<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { isRanked } from './seeds.ts';

  interface Props {
    run: { readonly runId: string } | null;
    onconfirm: () => void;
    onclose: () => void;
  }

  const { run, onconfirm, onclose }: Props = $props();
</script>

<Sheet title={m.solo_abandon_title()} {onclose}>
  <p>{m.solo_abandon_question()}</p>
  {#if run && isRanked(run)}<p>{m.daily_abandon()}</p>{/if}
  <Button variant="danger" onclick={onconfirm}>{m.solo_abandon()}</Button>
  <Button onclick={onclose}>{m.common_cancel()}</Button>
</Sheet>
