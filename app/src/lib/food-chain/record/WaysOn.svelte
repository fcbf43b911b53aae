<!-- @component The buttons under the results. Their words are short, so that all four fit across a phone. -->
<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';

  interface Props {
    gameId: string;
    /** A room's next game starts in the room, so it has one way on. */
    isRoom?: boolean;
    onpicture: () => void;
    onlobby: () => void;
    onagain: () => void;
  }

  const { gameId, isRoom = false, onpicture, onlobby, onagain }: Props = $props();
</script>

<Button href="/replay/{gameId}" aria-label={m.table_results_replay()}>{m.record_short_replay()}</Button>
<Button onclick={onpicture}>{m.record_picture()}</Button>
{#if isRoom}
  <Button variant="primary" onclick={onlobby}>{m.record_back_to_room()}</Button>
{:else}
  <Button aria-label={m.table_results_lobby()} onclick={onlobby}>{m.record_short_lobby()}</Button>
  <Button variant="primary" onclick={onagain}>{m.record_again()}</Button>
{/if}
