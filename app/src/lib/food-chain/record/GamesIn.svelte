<!-- @component The latest games with people, or of practice, a page at a time. -->
<script lang="ts">
  import type { HistoryDoc } from '@food-chain/rules-engine/documents';
  import type { Company } from '@food-chain/rules-engine/food-chain/record';
  import type { WithId } from '#lib/firebase/connection.ts';
  import Awaiting from '#lib/food-chain/lobby/Awaiting.svelte';
  import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Games from './Games.svelte';

  const PAGE_SIZE = 10;
  const NONE = { people: m.record_no_people_games, practice: m.record_no_practice_games };

  const { company, played }: { company: Company; played: number } = $props();

  let wanted = $state(PAGE_SIZE);
  const history = watched((link) => link.history(wanted, company));
  // The shorter list stays on screen until the longer one has come.
  let games: readonly WithId<HistoryDoc>[] | undefined = $state.raw();
  $effect(() => {
    if (history.current) games = history.current;
  });
</script>

{#if !games}
  <Awaiting />
{:else if games.length === 0}
  <p>{NONE[company]()}</p>
{:else}
  <Games {games} />
  {#if wanted < played}
    <Button onclick={() => (wanted += 2 * PAGE_SIZE)}>{m.learn_history_more()}</Button>
  {/if}
{/if}
