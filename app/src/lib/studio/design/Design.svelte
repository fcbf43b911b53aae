<!-- @component The designers' tabs, which share one draft. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Failure from '../Failure.svelte';
  import type { TabProps } from '../tabs.ts';
  import { Editor } from './editor.svelte.ts';
  import History from './history/History.svelte';
  import DraftBar from './publish/DraftBar.svelte';
  import News from './publish/News.svelte';
  import Sheets from './sheets/Sheets.svelte';
  import Workbench from './Workbench.svelte';
  import './controls.css';

  const { tab, item, server }: TabProps = $props();
  const editor = new Editor((call, input) => server(call, input));

  // Every edit, wherever it is made, is checked within moments, and each check rewrites the status.
  const status = watched((link) => link.rulesetStatus());
  const checkedAt = $derived(status.current?.checkedAt.toMillis());
  $effect(() => {
    void checkedAt;
    untrack(() => void editor.refresh());
  });
</script>

<svelte:window ononline={() => editor.refresh()} />

{#if editor.isLoaded}
  <div class="design">
    <News {editor} />
    {#if tab === 'history'}
      <History {editor} />
    {:else if tab === 'sheets'}
      <Sheets {editor} />
    {:else}
      <Workbench {editor} {tab} {item} />
    {/if}
    <DraftBar {editor} />
  </div>
{:else if editor.failure}
  <Failure problem={editor.failure} onretry={() => editor.refresh()} />
{:else}
  <p role="status">{m.common_loading()}</p>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }
  p {
    padding-block: var(--space-6);
    text-align: center;
  }
</style>
