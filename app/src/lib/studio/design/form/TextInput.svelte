<!-- @component Keeps what is being typed as it is typed, although "2." already means 2 to the draft. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';

  interface Props extends HTMLAttributes<HTMLElement> {
    text: string;
    rows?: number;
    ontext: (text: string) => void;
  }

  const { text, rows, ontext, ...rest }: Props = $props();
  let typing: string | null = $state(null);

  const read = (): string => typing ?? text;
  function write(typed: string): void {
    typing = typed;
    ontext(typed);
  }
  const onblur = (): void => void (typing = null);
</script>

{#if rows}
  <textarea {rows} bind:value={read, write} {onblur} {...rest}></textarea>
{:else}
  <input autocomplete="off" autocapitalize="off" bind:value={read, write} {onblur} {...rest} />
{/if}
