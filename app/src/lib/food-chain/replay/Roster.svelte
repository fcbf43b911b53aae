<!-- @component Players with their animals, and some lines about each. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Replay, Seat } from '@food-chain/rules-engine/food-chain';
  import Face from '#lib/food-chain/table/pieces/Face.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';
  import You from '../record/You.svelte';
  import { roleAt, type Player } from './words.ts';

  interface Props {
    replay: Replay;
    players: readonly Player[];
    me: Seat | undefined;
    label: string;
    golden?: boolean;
    about: Snippet<[Player]>;
  }

  const { replay, players, me, label, golden = false, about }: Props = $props();
</script>

<ul class={{ golden }} aria-label={label}>
  {#each players as player (player.seat)}
    {const role = $derived(roleAt(replay, player.seat))}
    <li class={{ mine: player.seat === me }}>
      <Face seat={player.seat} mark={{ role, source: 'sure' }} />
      <div>
        <p class="who">
          <b>{localized(role.name)}</b>
          {localized(player.nickname)}
          {#if player.seat === me}<You />{/if}
          {#if player.bot || player.left}<small>
              {player.bot ? m.table_results_bot() : m.table_results_left()}
            </small>{/if}
        </p>
        {@render about(player)}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    --face: 2.75rem;

    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink-soft);
    font-size: var(--text-sm);
    line-height: 1.4;
  }
  .golden li {
    border-color: var(--accent);
    background: #2b2411;
  }
  .mine {
    outline: 2px solid var(--ink);
    outline-offset: -2px;
  }
  .who {
    color: var(--ink);
  }
  b {
    margin-inline-end: var(--space-1);
    font-size: var(--text-md);
  }
  small {
    margin-inline-start: var(--space-1);
    padding-inline: 0.4em;
    border: 1px solid var(--line);
    border-radius: 1em;
    color: var(--ink-soft);
  }
</style>
