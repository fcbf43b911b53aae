<script lang="ts">
  import Home from '~icons/lucide/house';
  import { m } from '#lib/paraglide/messages.js';
  import SaveTransfer from '#lib/solo/SaveTransfer.svelte';
  import Button from '#lib/ui/Button.svelte';
  import CuesSwitch from '#lib/ui/CuesSwitch.svelte';
  import LanguageSwitch from '#lib/ui/LanguageSwitch.svelte';
  import { HANDBOOK, lessonsSwitch } from './lessons.ts';
  import type { Session } from './session.svelte.ts';

  const { session }: { session: Session } = $props();
</script>

<details class="slip">
  <summary>{m.ss_handbook()}</summary>
  <ul class="stack">
    {#each HANDBOOK[session.name] as lesson (lesson)}<li>{lesson()}</li>{/each}
    <li>{m.ss_lesson_keys()}</li>
  </ul>
</details>
{#if lessonsSwitch.current === 'off' && session.isNewcomer}
  <Button onclick={() => (lessonsSwitch.current = 'on')}>{m.ss_lessons_show()}</Button>
{/if}
<SaveTransfer {session} />
<div class="spread">
  <Button variant="quiet" href="/"><Home aria-hidden="true" />{m.common_lobby()}</Button>
  <CuesSwitch />
  <LanguageSwitch />
</div>

<style>
  summary {
    padding-block: var(--space-1);
    font-weight: 650;
    cursor: pointer;
  }
  li {
    font-size: var(--text-sm);
  }
</style>
