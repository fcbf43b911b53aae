<script lang="ts">
  import '@fontsource-variable/hahmlet/index.css';
  import './theme.css';
  import { DIRECTORATE, MYSTERIES } from '@food-chain/rules-engine/project-ss';
  import { page } from '$app/state';
  import Directorate from './directorate/Directorate.svelte';
  import Mysteries from './mysteries/Mysteries.svelte';
  import { DeskSession } from './session.svelte.ts';
  import Title from './title/Title.svelte';

  const directorate = new DeskSession(DIRECTORATE);
  const mysteries = new DeskSession(MYSTERIES);

  // The address names the run being played, so a reload returns to it and Back leaves it.
  const playing = $derived(
    [directorate, mysteries].find(({ name, slot }) => page.url.hash === `#${name}` && !slot.unreadable),
  );
</script>

<div class="project-ss">
  {#if playing === directorate && directorate.view}
    <Directorate session={directorate} view={directorate.view} />
  {:else if playing === mysteries && mysteries.view}
    <Mysteries session={mysteries} view={mysteries.view} />
  {:else}
    <Title sessions={[directorate, mysteries]} />
  {/if}
</div>
