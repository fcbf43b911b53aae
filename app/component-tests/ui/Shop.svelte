<!-- @component A button that opens a sheet with another button right under the finger. -->
<script>
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';

  const { onact } = $props();
  let isAsking = $state(false);
</script>

<Button wide onclick={() => onact('restock')}>Restock</Button>
<Button wide data-repeatable onclick={() => onact('next')}>Next</Button>
<Button wide style="position: fixed; inset: auto 0 1rem" onclick={() => (isAsking = true)}>Throw away</Button>
{#if isAsking}
  <Sheet title="Really?" onclose={() => (isAsking = false)}>
    <Button wide onclick={() => onact('confirm')}>Confirm</Button>
  </Sheet>
{/if}
