<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { getPlay } from '../play.svelte.ts';
  import Facts from './Facts.svelte';

  const play = getPlay();
  const others = $derived(play.view.players.filter(({ seat }) => seat !== play.view.me.seat));
</script>

<Sheet title={m.table_notebook()} onclose={() => (play.sheet = null)}>
  <p>{m.table_notebook_hint()}</p>
  <ul>
    {#each others as { seat } (seat)}
      <li>
        <button type="button" onclick={() => (play.sheet = { kind: 'player', seat })}>
          <Facts {seat} named />
        </button>
      </li>
    {/each}
  </ul>
</Sheet>

<style>
  p {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  button {
    width: 100%;
    padding: var(--space-2) var(--space-1);
    border: 0;
    border-top: 1px solid var(--surface-raised);
    background: none;
  }
  button:hover {
    background: var(--surface-raised);
  }
</style>
