<!-- @component Asks the tuner about one cast of the draft. Closing it stops the search. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Ruleset } from '@food-chain/rules-engine/food-chain';
  import type { Proposal } from '@food-chain/rules-engine/food-chain/bots';
  import {
    changesBetween,
    documentsOf,
    hashRuleset,
    withProposal,
  } from '@food-chain/rules-engine/food-chain/design';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import type { Editor } from '../editor.svelte.ts';
  import ChangeList from '../publish/ChangeList.svelte';
  import { Bots } from './bots.svelte.ts';
  import Figures from './Figures.svelte';

  interface Props {
    editor: Editor;
    cast: string;
    ruleset: Ruleset;
    onclose: () => void;
  }

  const { editor, cast, ruleset, onclose }: Props = $props();

  /** A proposal must hold over so many. */
  const GAMES = 1000;

  const tuned = untrack(() => ruleset);
  const hash = hashRuleset(tuned);
  let progress = $state(0);
  let proposal: Proposal | undefined = $state.raw();

  const bots = new Bots((report) => {
    if (report.kind === 'progress') progress = report.share;
    else if (report.kind === 'proposal') proposal = report.proposal;
  });
  bots.start({ id: hash, task: 'tune', ruleset: tuned, games: GAMES });

  const documents = $derived(documentsOf(withProposal(editor.design, cast, proposal?.changes ?? [])));

  function verdictOn({ changes, reached }: Proposal): string {
    if (changes.length === 0) return reached ? m.studio_tuner_nothing() : m.studio_tuner_none();
    return reached ? m.studio_tuner_reached() : m.studio_tuner_short();
  }

  function take(): void {
    editor.setDocuments(documents);
    onclose();
  }
</script>

<Sheet title={m.studio_tuner()} {onclose}>
  <p role="status">
    {bots.hasFailed ? m.studio_simulation_failed() : proposal ? verdictOn(proposal) : m.studio_tuner_lead()}
  </p>
  {#if proposal}
    {const hasChanges = $derived(proposal.changes.length > 0)}
    {#if hasChanges}
      <ChangeList changes={changesBetween(editor.documents, documents)} {documents} />
      <Button variant="primary" onclick={take}>{m.studio_take_into_draft()}</Button>
    {/if}
    <Figures
      ruleset={tuned}
      balance={proposal.after}
      before={hasChanges ? { hash, balance: proposal.before } : null}
    />
  {:else if !bots.hasFailed}
    <progress value={progress} aria-label={m.studio_tuning()}></progress>
    <Button onclick={onclose}>{m.common_cancel()}</Button>
  {/if}
</Sheet>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
