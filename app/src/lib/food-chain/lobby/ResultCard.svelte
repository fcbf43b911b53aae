<!-- @component How the player's last game ended. It stays until it is dismissed. -->
<script lang="ts">
  import Crown from '~icons/lucide/crown';
  import Skull from '~icons/lucide/skull';
  import Close from '~icons/lucide/x';
  import type { HistoryDoc } from '@food-chain/rules-engine/documents';
  import type { WithId } from '#lib/firebase/connection.ts';
  import PictureSheet from '#lib/food-chain/record/PictureSheet.svelte';
  import Rewards from '#lib/food-chain/record/Rewards.svelte';
  import { describeWhy } from '#lib/food-chain/record/why.ts';
  import SeatNumber from '#lib/food-chain/table/pieces/SeatNumber.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import Button from '#lib/ui/Button.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import { dismissedResults } from './remembered.ts';
  import { watched } from './watched.svelte.ts';

  const { result }: { result: WithId<HistoryDoc> } = $props();
  const replay = watched((link) => link.replay(result.id));
  // A replay is public, so the names of a room's friends come from the player's own view.
  const view = watched((link) => result.origin === 'room' && link.ownView(result.id));
  const nameAt = (seat: number): string | null => view.current?.names?.[seat - 1] ?? null;
  const players = $derived(
    [...(replay.current?.players ?? [])].sort(
      (a, b) =>
        Number(nameAt(b.seat) !== null) - Number(nameAt(a.seat) !== null) || Number(b.won) - Number(a.won),
    ),
  );
  const why = $derived.by(() => {
    if (!replay.current) return '';
    const { players: results } = replay.current;
    const isForfeit = !result.won && results[result.seat - 1]?.won;
    return isForfeit ? m.record_why_deserted() : describeWhy(replay.current, results, result.seat);
  });
  let isSharing = $state(false);
</script>

<section aria-label={m.lobby_result()} class={{ won: result.won }}>
  <header>
    <span class="portrait"><AnimalIcon icon={result.role.icon} size="2.25rem" /></span>
    <div>
      <h2>{result.won ? m.lobby_result_won() : m.lobby_result_lost()}</h2>
      <p>
        {localized(result.role.name)} · {result.survived ? m.lobby_result_survived() : m.lobby_result_died()}
      </p>
    </div>
    <Button variant="quiet" href="/replay/{result.id}">{m.lobby_result_replay()}</Button>
    <Button
      variant="quiet"
      aria-label={m.lobby_result_dismiss()}
      onclick={() => dismissedResults.set(result.id, true)}
    >
      <Close aria-hidden="true" />
    </Button>
  </header>
  <div class="why">
    <div>
      <p>{why}</p>
      <Rewards game={result} />
    </div>
    <Button onclick={() => (isSharing = true)}>{m.record_picture()}</Button>
  </div>
  <details>
    <summary>{m.lobby_result_everyone()}</summary>
    <ul>
      {#each players as { seat, nickname, role: id, won, death, bot } (seat)}
        {const role = $derived(replay.current?.roles.find((other) => other.id === id))}
        {#if role}
          <li class={{ own: seat === result.seat }}>
            <span style:color="var(--{role.home})"><AnimalIcon icon={role.icon} size="1.5rem" /></span>
            <p>
              <b><SeatNumber {seat} /> <bdi>{nameAt(seat) ?? localized(nickname)}</bdi></b>
              {localized(role.name)}{bot ? ` · ${m.lobby_result_bot()}` : ''}
            </p>
            {#if death}<Skull role="img" aria-label={m.lobby_result_died()} />{/if}
            {#if won}<Crown role="img" aria-label={m.lobby_result_won()} color="var(--accent)" />{/if}
          </li>
        {/if}
      {/each}
    </ul>
  </details>
</section>
{#if isSharing}<PictureSheet gameId={result.id} onclose={() => (isSharing = false)} />{/if}

<style>
  section {
    --mood: var(--ink-soft);
    padding: var(--space-3) var(--space-2) 0 var(--space-3);
    border: 1px solid color-mix(in srgb, var(--mood) 55%, transparent);
    border-radius: var(--radius-lg);
    background: color-mix(in srgb, var(--mood) 7%, var(--surface));
  }
  .won {
    --mood: var(--accent);
  }
  header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    align-items: center;
    font-size: var(--text-sm);
  }
  header :global(a) {
    color: var(--accent);
  }
  .why {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    margin-top: var(--space-2);
    font-size: var(--text-sm);
    line-height: 1.4;
  }
  .portrait {
    display: grid;
    margin-right: var(--space-3);
    color: var(--mood);
  }
  h2 {
    font-size: var(--text-lg);
  }
  p,
  summary,
  li {
    color: var(--ink-soft);
  }
  summary {
    align-content: center;
    min-height: var(--touch);
    font-size: var(--text-sm);
    cursor: pointer;
  }
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 2px;
    margin: 0 0 var(--space-3);
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-1);
    border-radius: var(--space-2);
    font-size: var(--text-xs);
    line-height: 1.25;
  }
  li p {
    flex: 1;
    min-width: 0;
  }
  b {
    display: block;
    color: var(--ink);
  }
  .own {
    outline: 1px solid var(--mood);
  }
</style>
