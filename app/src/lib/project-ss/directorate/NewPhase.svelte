<!-- @component Announces a new phase when the Director is next at the desk. -->
<script lang="ts">
  import type { DirectorateView } from '@food-chain/rules-engine/project-ss';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import Portrait from '../office/Portrait.svelte';
  import Skyline from '../office/Skyline.svelte';
  import { entryHeading, noteText } from '../wording.ts';

  const { view, onwire }: { view: DirectorateView; onwire: () => void } = $props();
  const entry = $derived(view.chronicle.find(({ deed, turn }) => deed === 'advanced' && turn === view.turn));
  const moment = $derived(`${view.seed} ${view.turn}`);
  let seen = $state('');

  function wire(): void {
    seen = moment;
    onwire();
  }
</script>

{#if entry && view.file && seen !== moment}
  {const equipped = $derived(entry.notes.length > 0)}
  <Sheet title={entryHeading(entry)} onclose={() => (seen = moment)}>
    <figure>
      <Skyline entropy={equipped ? 40 : 90} />
      <Portrait sender={equipped ? 'doctor' : 'secretary'} />
    </figure>
    <p>{equipped ? m.ss_phase_2_story() : m.ss_phase_3_story()}</p>
    {#each entry.notes as note (note)}<p class="small">{noteText(note)}</p>{/each}
    {#if equipped}
      <Button variant="primary" onclick={wire}>{m.ss_go_wire()}</Button>
    {:else}
      <Button variant="primary" onclick={() => (seen = moment)}>{m.ss_adjourn()}</Button>
    {/if}
  </Sheet>
{/if}

<style>
  figure {
    position: relative;
    aspect-ratio: 300 / 130;
  }
</style>
