<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Modal from '#lib/ui/Modal.svelte';
  import RoleCard from '../pieces/RoleCard.svelte';
  import { getPlay } from '../play.svelte.ts';
  import Abilities from '../stage/Abilities.svelte';

  const play = getPlay();
  const { seat } = play.view.me;
  const isDealt = !play.notes.current.cardSeen;

  $effect(() => () => play.notes.markCardSeen());

  function putAway(): void {
    play.notes.markCardSeen();
    play.sheet = null;
  }
</script>

<Modal label={m.table_card_title()} class="card-reveal" onclose={putAway}>
  <div style:--turn-after={isDealt ? '700ms' : '0ms'}>
    <!-- Reading starts at the top of the card, not at the button below it. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <h2 tabindex="0">{m.table_card_you({ seat, name: play.nickname(seat) })}</h2>
    <RoleCard table={play.view} role={play.role} goal={play.goal} faceDown={play.discreet} />
    {#if play.discreet}<Button onclick={() => (play.discreet = false)}>{m.table_secrets_show()}</Button>{/if}
    <Abilities />
    <footer><Button variant="primary" wide onclick={putAway}>{m.table_card_done()}</Button></footer>
  </div>
</Modal>

<style>
  div {
    display: grid;
    grid-auto-rows: max-content;
    gap: var(--space-2);
    width: min(21rem, 100vw);
    padding: var(--space-2) var(--space-4) 0;
    overflow-x: clip;
  }
  footer {
    position: sticky;
    bottom: 0;
    padding-bottom: var(--space-2);
  }
  /* A phone held sideways. */
  @media (max-height: 32rem) and (min-aspect-ratio: 3 / 2) {
    div {
      --card-width: 100%;
      --card-height: 14rem;
      --card-columns: 12rem minmax(0, 1fr);

      gap: var(--space-1);
      width: min(42rem, 100vw);
    }
  }
  /* The timer shows through at the top. */
  :global([data-backdrop][popover]:has(> .card-reveal)) {
    background: linear-gradient(rgb(3 6 8 / 0.2) 3rem, rgb(3 6 8 / 0.92) 4.5rem);
  }
  h2 {
    justify-self: center;
    padding: 2px var(--space-5);
    border-radius: 1rem;
    background: var(--ground);
    font-size: var(--text-md);
    outline: none;
    text-align: center;
  }
</style>
