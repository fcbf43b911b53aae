<script lang="ts">
  import '@fontsource-variable/hahmlet/index.css';
  import './theme.css';
  import type { CallServer } from '@food-chain/rules-engine/calls';
  import { DIRECTORATE, MYSTERIES } from '@food-chain/rules-engine/project-ss';
  import { untrack } from 'svelte';
  import { page } from '$app/state';
  import { m } from '#lib/paraglide/messages.js';
  import { callServer } from '#lib/shell/call-server.ts';
  import BackgroundCalls from '#lib/solo/BackgroundCalls.svelte';
  import Directorate from './directorate/Directorate.svelte';
  import Mysteries from './mysteries/Mysteries.svelte';
  import { DeskSession } from './session.svelte.ts';
  import Title from './title/Title.svelte';
  import { RULESETS } from './wording.ts';

  const { call = callServer }: { call?: CallServer } = $props();
  const directorate = new DeskSession(
    DIRECTORATE,
    untrack(() => call),
  );
  const mysteries = new DeskSession(
    MYSTERIES,
    untrack(() => call),
  );

  // The address names the run being played, so a reload returns to it and Back leaves it.
  const playing = $derived(
    [directorate, mysteries].find(({ name, slot }) => page.url.hash === `#${name}` && !slot.unreadable),
  );
  const isPlaying = $derived(Boolean(playing?.view));

  function describe(run: { ruleset: keyof typeof RULESETS; week: number; turn: number }): string {
    return `${RULESETS[run.ruleset]()} · ${m.ss_tenure(run)}`;
  }
</script>

<div class="project-ss">
  {#if playing === directorate && directorate.view}
    <Directorate session={directorate} view={directorate.view} />
  {:else if playing === mysteries && mysteries.view}
    <Mysteries session={mysteries} view={mysteries.view} />
  {:else}
    <Title sessions={[directorate, mysteries]} />
  {/if}
  <BackgroundCalls session={directorate} {isPlaying} {describe} />
  <BackgroundCalls session={mysteries} {isPlaying} {describe} />
</div>
