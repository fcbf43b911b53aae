<script lang="ts">
  import '@fontsource-variable/hahmlet/index.css';
  import './theme.css';
  import type { CallServer } from '@food-chain/rules-engine/calls';
  import { STANDARD_FILES, type Run } from '@food-chain/rules-engine/colosseum';
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { m } from '#lib/paraglide/messages.js';
  import { callServer } from '#lib/shell/call-server.ts';
  import BackgroundCalls from '#lib/solo/BackgroundCalls.svelte';
  import ContentProblems from '#lib/solo/ContentProblems.svelte';
  import SaveNotice from '#lib/solo/SaveNotice.svelte';
  import { readRunLink } from '#lib/solo/run-link.ts';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Play from './frame/Play.svelte';
  import { pressShortcut } from './keyboard.ts';
  import { animation } from './options.ts';
  import Characters from './scenes/Characters.svelte';
  import Ending from './scenes/Ending.svelte';
  import Menu from './scenes/Menu.svelte';
  import Story from './scenes/Story.svelte';
  import { Session, setSession } from './session.svelte.ts';

  const { call = callServer }: { call?: CallServer } = $props();
  const session = setSession(
    new Session(
      STANDARD_FILES,
      untrack(() => call),
    ),
  );
  const { run, view } = $derived(session);

  const invitation = readRunLink(page.url.href);
  const ended = session.run?.scene.kind === 'over';
  let screen: 'menu' | 'characters' | 'play' = $state(invitation ? 'characters' : ended ? 'play' : 'menu');
  let seed = $state(invitation?.seed ?? '');
  let fighter = $state(invitation?.fighter);
  let isRanked = $state(false);

  function show(next: typeof screen): void {
    session.leaveEnding();
    screen = next;
    // Once answered, a shared link must not offer a new run at every reload.
    if (page.url.search) void goto(page.url.pathname, { replace: true, shallow: true });
  }

  function choose(withSeed: string, ranked = false): void {
    seed = withSeed;
    isRanked = ranked;
    fighter = run?.hero.character ?? fighter;
    show('characters');
  }

  function describe({ hero, stage, tally }: Run): string {
    return m.colosseum_run_so_far({ name: localized(hero.name), stage, turns: tally.turns });
  }
</script>

<svelte:window onkeydown={pressShortcut} />

<main class={['colosseum', { still: animation.current === 'off' }]}>
  <SaveNotice slot={session.slot} />
  {#if session.problems.length > 0}
    <ContentProblems problems={session.problems} />
  {:else if screen === 'characters'}
    <Characters {seed} {fighter} {isRanked} onstart={() => show('play')} onback={() => show('menu')} />
  {:else if screen === 'menu' || !run || !view || session.slot.unreadable}
    <Menu oncontinue={() => show('play')} onchoose={choose} />
  {:else if view.scene.kind === 'over'}
    <Ending {run} {view} onchoose={choose} onmenu={() => show('menu')} />
  {:else if view.scene.kind === 'story' || view.scene.kind === 'victory'}
    <Story {view} />
  {:else}
    <Play {run} {view} onmenu={() => show('menu')} />
  {/if}
  <BackgroundCalls {session} isPlaying={screen !== 'menu'} {describe} />
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    min-height: var(--page-height);
  }
  .still :global(*) {
    animation: none !important;
    transition: none !important;
  }
</style>
