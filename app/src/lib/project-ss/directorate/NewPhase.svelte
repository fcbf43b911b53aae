<!-- @component Announces a new phase when the Director is next at the desk. -->
<script lang="ts" module>
  import { Stored } from '#lib/ui/stored.svelte.ts';

  const seen = new Stored('project-ss-phase-seen', '');
</script>

<script lang="ts">
  import type { DirectorateView } from '@food-chain/rules-engine/project-ss';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import Portrait from '../office/Portrait.svelte';
  import Skyline from '../office/Skyline.svelte';
  import { entryHeading, noteText } from '../wording.ts';

  const { runId, view, onwire }: { runId?: string; view: DirectorateView; onwire: () => void } = $props();
  const entry = $derived(view.chronicle.find(({ deed, turn }) => deed === 'advanced' && turn === view.turn));
  const moment = $derived(`${runId} ${view.phase}`);

  function wire(): void {
    seen.current = moment;
    onwire();
  }
</script>

{#if entry && view.file && seen.current !== moment}
  {const equipped = $derived(entry.notes.length > 0)}
  <Sheet title={entryHeading(entry)} onclose={() => (seen.current = moment)}>
    <figure>
      <Skyline entropy={equipped ? 40 : 90} />
      <Portrait sender={equipped ? 'doctor' : 'secretary'} />
    </figure>
    <p>{equipped ? m.ss_phase_2_story() : m.ss_phase_3_story()}</p>
    {#each entry.notes as note (note)}<p class="small">{noteText(note)}</p>{/each}
    {#if equipped}
      <Button variant="primary" onclick={wire}>{m.ss_go_wire()}</Button>
    {:else}
      <Button variant="primary" onclick={() => (seen.current = moment)}>{m.ss_adjourn()}</Button>
    {/if}
  </Sheet>
{/if}

<style>
  figure {
    position: relative;
    aspect-ratio: 300 / 130;
  }
</style>
