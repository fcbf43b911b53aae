<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import RoleCard from '../pieces/RoleCard.svelte';
  import { getPlay } from '../play.svelte.ts';
  import Abilities from '../stage/Abilities.svelte';

  const play = getPlay();
  const { seat } = play.view.me;
  const isDealt = !play.notes.current.cardSeen;

  let dialog: HTMLDialogElement;

  $effect(() => {
    dialog.showModal();
    return () => play.notes.markCardSeen();
  });

  function putAway(): void {
    // The close event comes a frame later, which a refresh can beat.
    play.notes.markCardSeen();
    dialog.close();
  }
</script>

<dialog
  bind:this={dialog}
  aria-label={m.table_card_title()}
  style:--turn-after={isDealt ? '700ms' : '0ms'}
  onclose={() => (play.sheet = null)}
  onclick={(event) => event.target === dialog && putAway()}
>
  <!-- Reading starts at the top of the card, not at the button below it. -->
  <h2 tabindex="-1" autofocus>{m.table_card_you({ seat, name: play.nickname(seat) })}</h2>
  <RoleCard table={play.view} role={play.role} goal={play.goal} faceDown={play.discreet} />
  {#if play.discreet}<Button onclick={() => (play.discreet = false)}>{m.table_secrets_show()}</Button>{/if}
  <Abilities />
  <Button variant="primary" onclick={putAway}>{m.table_card_done()}</Button>
</dialog>

<style>
  dialog {
    width: 20rem;
    max-height: 100dvh;
    padding: var(--space-4);
    overflow-x: hidden;
    border: 0;
    background: none;
    color: var(--ink);
  }
  dialog[open] {
    display: grid;
    grid-auto-rows: max-content;
    gap: var(--space-2);
  }
  /* The timer shows through at the top. */
  dialog::backdrop {
    background: linear-gradient(rgb(3 6 8 / 0.2) 3rem, rgb(3 6 8 / 0.92) 4.5rem);
  }
  h2 {
    font-size: var(--text-md);
    outline: none;
    text-align: center;
  }
</style>
