<!-- @component The night's garnets, by the names that friends know each other by. -->
<script lang="ts">
  import Gem from '~icons/lucide/gem';
  import type { SpectatorDoc } from '@food-chain/rules-engine/documents';
  import { nightStandings, type MemberId, type RoomView } from '@food-chain/rules-engine/lobby';
  import { m } from '#lib/paraglide/messages.js';

  interface Props {
    room: RoomView;
    me: MemberId;
    /** The room's latest game. */
    game: Pick<SpectatorDoc, 'payouts' | 'names'> | null | undefined;
    /** For the results screen, where there is little room. */
    isBrief?: boolean;
  }

  const { room, me, game, isBrief = false }: Props = $props();
  const BRIEF_ROWS = 6;
  const takings = $derived(
    new Map(game?.payouts?.map((payout) => [game.names?.[payout.seat - 1] ?? '', payout])),
  );
  // The room adds a game only once it is over, and the results come before that.
  const standings = $derived(nightStandings(room, room.playing.length > 0 ? takings : undefined));
  const shown = $derived(
    standings.filter(({ member }, index) => !isBrief || index < BRIEF_ROWS || member === me),
  );
</script>

{#if standings.length > 0}
  <section aria-label={m.night_score()} class={{ brief: isBrief }}>
    <h2>{m.night_score()}</h2>
    <ol>
      {#each shown as { member, place, name, garnets, wins, games } (member)}
        {const gain = $derived(takings.get(name)?.garnets)}
        <li class={{ mine: member === me, first: place === 1 && garnets > 0 }}>
          <i>{place}</i>
          <p>
            <bdi>{name}</bdi>{#if !isBrief}<small>{m.night_score_wins({ wins, games })}</small>{/if}
          </p>
          <b><Gem role="img" aria-label={m.night_garnets()} />{garnets}</b>
          {#if isBrief && gain && gain !== garnets}<small>{gain > 0 ? `+${gain}` : gain}</small>{/if}
        </li>
      {/each}
    </ol>
  </section>
{/if}

<style>
  section:not(.brief) {
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
  h2 {
    margin-bottom: var(--space-2);
    font-size: var(--text-md);
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.75rem, 1fr));
    gap: 0.375rem;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--surface-raised);
    font-size: var(--text-sm);
  }
  .mine {
    border-color: var(--ink-soft);
  }
  .first {
    background: #2b2411;
  }
  i {
    color: var(--ink-soft);
    font-style: normal;
    font-weight: 800;
  }
  .first i {
    color: var(--accent);
  }
  p {
    flex: 1;
    overflow: hidden;
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.6875rem;
    font-weight: 500;
  }
  b {
    display: flex;
    align-items: center;
    gap: 2px;
    color: var(--garnet);
  }
  .brief h2 {
    margin-bottom: var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-xs);
    text-align: center;
  }
  .brief ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1);
  }
  .brief li {
    gap: var(--space-1);
    padding-block: 2px;
  }
</style>
