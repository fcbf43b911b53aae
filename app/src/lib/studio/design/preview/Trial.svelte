<!-- @component Tries one cast of the draft: among bots, with the tuner, or at a table. -->
<script lang="ts">
  import type { Result } from '@food-chain/rules-engine/core';
  import { RULEBOOK_CAST, type Ruleset } from '@food-chain/rules-engine/food-chain';
  import {
    checkTable,
    designFrom,
    hashRuleset,
    warningsAbout,
    type DesignProblem,
  } from '@food-chain/rules-engine/food-chain/design';
  import Sliders from '~icons/lucide/sliders-horizontal';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import type { Editor } from '../editor.svelte.ts';
  import { nameOf } from '../names.ts';
  import ProblemLinks from '../publish/ProblemLinks.svelte';
  import LiveFigures from './LiveFigures.svelte';
  import PlayDraft from './PlayDraft.svelte';
  import TunerSheet from './TunerSheet.svelte';

  interface Props {
    editor: Editor;
    /** The ids to choose from. */
    casts: readonly string[];
    cast: string;
    table: Result<Ruleset, readonly DesignProblem[]>;
    onchoose: (cast: string) => void;
  }

  const { editor, casts, cast, table, onchoose }: Props = $props();
  const titleId = $props.id();

  const stored = $derived(checkTable(designFrom(editor.stored), cast));
  let tuning: Ruleset | undefined = $state.raw();
</script>

<section aria-labelledby={titleId}>
  <header>
    <h2 id={titleId}>{m.studio_simulation()}</h2>
    {#if casts.length > 1}
      <select aria-label={m.studio_simulated_cast()} bind:value={() => cast, onchoose}>
        {#each casts as id (id)}
          <option value={id}>
            {id === RULEBOOK_CAST ? m.studio_standard_cast() : nameOf(editor.documents, `casts/${id}`)}
          </option>
        {/each}
      </select>
    {/if}
  </header>
  {#if table.ok}
    <div class="buttons">
      <PlayDraft {editor} {cast} ruleset={table.value} />
      <Button onclick={() => (tuning = table.value)}><Sliders aria-hidden="true" />{m.studio_tune()}</Button>
    </div>
    {#each warningsAbout(table.value) as warning (warning.en)}<p class="warning">
        {localized(warning)}
      </p>{/each}
  {:else}
    <p class="aside-text">{m.studio_simulation_waits()}</p>
    <ProblemLinks problems={table.error} documents={editor.documents} />
  {/if}
  <LiveFigures
    ruleset={table.ok ? table.value : null}
    published={stored.ok ? hashRuleset(stored.value) : null}
  />
</section>
{#if tuning}<TunerSheet {editor} {cast} ruleset={tuning} onclose={() => (tuning = undefined)} />{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  header {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--touch);
  }
  h2 {
    font-size: var(--text-md);
  }
  .warning {
    color: var(--accent);
    font-size: var(--text-sm);
  }
</style>
