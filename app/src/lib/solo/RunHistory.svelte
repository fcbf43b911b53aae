<!-- @component Past runs, each with its date and seed. The game words the outcome. -->
<script
  lang="ts"
  generics="Past extends { readonly runId: string; readonly seed: string; readonly endedAt: number }"
>
  import type { Snippet } from 'svelte';
  import { m } from '#lib/paraglide/messages.js';
  import { language } from '#lib/ui/language.svelte.ts';
  import type { RunLink } from './run-link.ts';
  import { isDailySeed, isRanked } from './seeds.ts';
  import ShareSeed from './ShareSeed.svelte';

  interface Props {
    history: readonly Past[];
    outcome: Snippet<[Past]>;
    linkTo: (record: Past) => RunLink;
  }

  const { history, outcome, linkTo }: Props = $props();
  const dates = $derived(new Intl.DateTimeFormat(language.current, { dateStyle: 'medium' }));
</script>

{#if history.length === 0}
  <p>{m.solo_no_history()}</p>
{:else}
  <ol>
    {#each history as record (record)}
      <li>
        {@render outcome(record)}
        <div class="origin">
          <span>
            {dates.format(record.endedAt)}
            {#if isRanked(record)}· {m.daily_ranked_run()}{:else if isDailySeed(record.seed)}· {m.solo_daily()}{/if}
          </span>
          <ShareSeed link={linkTo(record)} />
        </div>
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: var(--space-3) var(--space-3) 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  p,
  .origin {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  .origin {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }
</style>
