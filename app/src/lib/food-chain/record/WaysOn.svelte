<!-- @component The buttons under the results. Their words are short, so that all four fit across a phone. -->
<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';

  interface Props {
    gameId: string;
    onpicture: () => void;
    onlobby: () => void;
    onagain: () => void;
  }

  const { gameId, onpicture, onlobby, onagain }: Props = $props();
</script>

<Button href="/replay/{gameId}" aria-label={m.table_results_replay()}>{m.record_short_replay()}</Button>
<Button onclick={onpicture}>{m.record_picture()}</Button>
<Button aria-label={m.table_results_lobby()} onclick={onlobby}>{m.record_short_lobby()}</Button>
<Button variant="primary" onclick={onagain}>{m.record_again()}</Button>
