<script lang="ts">
  import Back from '~icons/lucide/arrow-left';
  import { m } from '#lib/paraglide/messages.js';
  import SafariNotice from '#lib/solo/SafariNotice.svelte';
  import Button from '#lib/ui/Button.svelte';
  import LanguageSwitch from '#lib/ui/LanguageSwitch.svelte';
  import Skyline from '../office/Skyline.svelte';
  import type { Session } from '../session.svelte.ts';
  import RulesetFolder from './RulesetFolder.svelte';

  const { sessions }: { sessions: readonly Session[] } = $props();
</script>

<main class="stack">
  <nav class="spread">
    <Button variant="quiet" href="/"><Back aria-hidden="true" />{m.common_lobby()}</Button>
    <LanguageSwitch />
  </nav>
  <header class="paper">
    <figure><Skyline entropy={45} /><span class="stamp slam">{m.ss_deferred_stamp()}</span></figure>
    <div class="stack">
      <p class="small">{m.ss_annex()}</p>
      <h1 aria-label={m.ss_title()}>PROJECT S<i>ECOND</i> S<i>UN</i></h1>
      <p class="premise">{m.ss_premise()}</p>
    </div>
  </header>
  <SafariNotice />
  <div class="folders">
    {#each sessions as session (session.name)}<RulesetFolder {session} />{/each}
  </div>
</main>

<style>
  main {
    max-width: 58rem;
    margin-inline: auto;
    padding: 0 var(--space-3) var(--space-6);
  }
  header,
  .folders {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: var(--space-3) var(--space-5);
  }
  header {
    padding: var(--space-4);
    rotate: -0.4deg;
  }
  header .stack {
    align-content: center;
    gap: var(--space-2);
  }
  figure {
    position: relative;
    min-height: clamp(7rem, 26vw, 16rem);
  }
  figure .stamp.slam {
    position: absolute;
    right: 26%;
    bottom: 30%;
    background: var(--paper);
    font-size: var(--text-lg);
    animation-delay: 500ms;
  }
  h1 {
    font-size: clamp(1.375rem, 6vw, 1.875rem);
    font-weight: 850;
    white-space: nowrap;
  }
  /* The name is redacted, until someone thinks of touching it. */
  i {
    background: var(--ink);
    font-size: 0.72em;
    font-style: normal;
    transition: background 600ms;
  }
  h1:hover i {
    background: transparent;
  }
  .premise {
    font-size: 0.9375rem;
  }
</style>
