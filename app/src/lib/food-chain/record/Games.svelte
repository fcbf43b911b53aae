<!-- @component A player's games, the latest first. Each opens its replay. -->
<script lang="ts">
  import type { HistoryDoc } from '@food-chain/rules-engine/documents';
  import Open from '~icons/lucide/chevron-right';
  import type { WithId } from '#lib/firebase/connection.ts';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import { language, localized } from '#lib/ui/language.svelte.ts';
  import Rewards from './Rewards.svelte';

  const { games }: { games: readonly WithId<HistoryDoc>[] } = $props();
  const ORIGINS = {
    queue: m.learn_history_queue,
    room: m.learn_history_room,
    practice: m.learn_history_practice,
  };
  const dates = $derived(
    new Intl.DateTimeFormat(language.current, { dateStyle: 'medium', timeStyle: 'short' }),
  );
</script>

<ol>
  {#each games as game (game.id)}
    {const { id, role, won, survived, left, origin, endedAt } = $derived(game)}
    <li>
      <a href="/replay/{id}" class={{ won }}>
        <AnimalIcon icon={role.icon} size="2.25rem" />
        <span class="game">
          <span>
            <b>{localized(role.name)}</b>
            · {survived ? m.lobby_result_survived() : m.lobby_result_died()}
            {#if left}· {m.table_results_left()}{/if}
          </span>
          <small>{ORIGINS[origin]()} · {dates.format(endedAt.toMillis())}</small>
          <Rewards {game} />
        </span>
        <strong>{won ? m.lobby_result_won() : m.lobby_result_lost()}</strong>
        <Open aria-hidden="true" />
      </a>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink-soft);
    font-size: var(--text-sm);
    text-decoration: none;
  }
  a:hover {
    filter: brightness(1.2);
  }
  .won {
    background: #2b2411;
    color: var(--accent);
  }
  .game {
    display: grid;
    flex: 1;
    color: var(--ink-soft);
  }
  b {
    color: var(--ink);
    font-size: var(--text-md);
  }
  small {
    font-size: var(--text-xs);
  }
</style>
