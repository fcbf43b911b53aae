<!-- @component A ruleset's past runs, each with its chronicle, and its save file. -->
<script lang="ts">
  import type { Entry } from '@food-chain/rules-engine/project-ss';
  import History from '~icons/lucide/history';
  import { m } from '#lib/paraglide/messages.js';
  import RunHistory from '#lib/solo/RunHistory.svelte';
  import SaveTransfer from '#lib/solo/SaveTransfer.svelte';
  import Button from '#lib/ui/Button.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Sheet from '#lib/ui/Sheet.svelte';
  import type { Session } from '../session.svelte.ts';
  import { FATES } from '../wording.ts';
  import Chronicle from './Chronicle.svelte';
  import { linkTo } from './links.ts';

  const { session, onclose }: { session: Session; onclose: () => void } = $props();
  let reading: readonly Entry[] | null = $state.raw(null);
</script>

<Sheet title={m.solo_history()} {onclose}>
  <RunHistory
    history={session.slot.history}
    linkTo={({ seed, summary }) => linkTo(session, seed, summary.campaign)}
  >
    {#snippet outcome({ summary })}
      {const { title, fate, chronicle } = $derived(summary)}
      <div class="spread">
        <div>
          <b>{title ? localized(title) : m.ss_abandoned()}</b>
          <p class="small">{fate ? `${FATES[fate]()} · ` : ''}{m.ss_tenure(summary)}</p>
        </div>
        {#if chronicle}
          <Button style="flex: none" onclick={() => (reading = chronicle)}>
            <History aria-hidden="true" />{m.ss_chronicle()}
          </Button>
        {/if}
      </div>
    {/snippet}
  </RunHistory>
  <div><SaveTransfer {session} /></div>
</Sheet>
{#if reading}
  <Sheet title={m.ss_chronicle()} onclose={() => (reading = null)}><Chronicle entries={reading} /></Sheet>
{/if}
