<!-- @component A sheet that opens unasked, perhaps under a finger that was aimed at the game. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';

  interface Props {
    title: string;
    text: string;
    /** The last is the one to stress. Each resolves to whether the question is settled. */
    answers: readonly { label: string; choose: () => Promise<boolean> | boolean }[];
    /** Without this, closing the sheet only puts the question off. */
    onclose?: () => void;
  }

  const { title, text, answers, onclose }: Props = $props();

  const READ_FIRST_MS = 700;
  const ASK_AGAIN_MS = 15_000;

  let state: 'opening' | 'open' | 'put-off' | 'answered' = $state('opening');
  let timer: ReturnType<typeof setTimeout>;

  function open(): void {
    state = 'opening';
    timer = setTimeout(() => (state = 'open'), READ_FIRST_MS);
  }

  function close(): void {
    if (state !== 'open') return;
    if (onclose) return onclose();
    state = 'put-off';
    timer = setTimeout(open, ASK_AGAIN_MS);
  }

  async function answer(choose: Props['answers'][number]['choose']): Promise<void> {
    if (state !== 'open') return;
    state = 'answered';
    if (!(await choose())) open();
  }

  onMount(() => {
    open();
    return () => clearTimeout(timer);
  });
</script>

{#if state === 'opening' || state === 'open'}
  <Sheet {title} onclose={close}>
    <p>{text}</p>
    <div>
      {#each answers as { label, choose }, index (label)}
        <Button
          variant={index === answers.length - 1 ? 'primary' : 'plain'}
          aria-disabled={state === 'opening'}
          onclick={() => answer(choose)}
        >
          {label}
        </Button>
      {/each}
    </div>
  </Sheet>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
  div {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-2);
  }
</style>
