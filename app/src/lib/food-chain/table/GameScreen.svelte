<!-- @component One player's whole game. It serves one link for life: key it, if the link can change. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { phaseId } from '@food-chain/rules-engine/food-chain';
  import Menu from '~icons/lucide/menu';
  import Notebook from '~icons/lucide/notebook-pen';
  import { m } from '#lib/paraglide/messages.js';
  import KeepAwake from '#lib/shell/KeepAwake.svelte';
  import Button from '#lib/ui/Button.svelte';
  import { allowCues, cue } from '#lib/ui/cues.ts';
  import Chat from './chat/Chat.svelte';
  import { HABITATS } from './habitats.ts';
  import type { TableLink, Venue } from './link.ts';
  import Interruption from './night/Interruption.svelte';
  import { fitAboveKeyboard } from './phone.ts';
  import PhaseBar from './pieces/PhaseBar.svelte';
  import RoleCard from './pieces/RoleCard.svelte';
  import { Play, setPlay } from './play.svelte.ts';
  import Wilderness from './scenery/Wilderness.svelte';
  import Sheets from './sheets/Sheets.svelte';
  import ConnectionLight from './stage/ConnectionLight.svelte';
  import Announcer from './stage/Announcer.svelte';
  import SelfBar from './stage/SelfBar.svelte';
  import Stage from './stage/Stage.svelte';

  interface Props extends Venue {
    link: TableLink;
    /** With an id, guesses and mutes outlast a refresh. */
    gameId?: string;
    /** Shown above the table, for a guide's advice. */
    guide?: Snippet;
  }

  const { link, gameId, guide, ...venue }: Props = $props();
  const play = setPlay(untrack(() => new Play(link, gameId ?? null)));
  const roomForCard = new MediaQuery('(min-width: 75rem) and (min-height: 40rem)');

  const { me, phase, results } = $derived(play.view);
  const isBuried = $derived(me.death !== null && !results);
  const isInterrupted = $derived(phase.pausedUntil !== undefined || (phase.kind === 'over' && !results));
  const area = $derived(phase.kind === 'round' && !isBuried ? me.area : null);
  const placeName = $derived(isBuried ? m.table_graveyard() : area ? HABITATS[area].name() : undefined);

  // A sheet must not hide a new phase, or offer what the last one allowed.
  const situation = $derived(`${phaseId(phase)} ${isBuried} ${isInterrupted}`);
  $effect(() => {
    void situation;
    untrack(() => {
      if (phase.kind === 'meeting' && !play.notes.current.cardSeen) play.sheet = { kind: 'card' };
      else if (play.sheet?.kind !== 'leave') play.sheet = null;
    });
  });
</script>

<svelte:window onclick={allowCues} />
{#if phase.kind !== 'over'}<KeepAwake />{/if}

<main
  style:--habitat={area ? HABITATS[area].colour : isBuried ? 'var(--ink-soft)' : 'var(--accent)'}
  {@attach fitAboveKeyboard}
>
  <Wilderness place={isBuried ? 'graveyard' : (area ?? 'night')} />
  <div
    class={[
      'layout',
      { carded: roomForCard.current, revealed: results, moving: phase.kind === 'move' && !isBuried },
    ]}
  >
    <div class="top">
      <PhaseBar
        view={play.view}
        now={() => link.now()}
        place={placeName}
        onurgent={() => untrack(() => !me.death && !results && cue('tick'))}
      >
        <ConnectionLight health={link.health} />
        <Button
          variant="quiet"
          aria-label={m.table_notebook()}
          title={m.table_notebook()}
          onclick={() => (play.sheet = { kind: 'notebook' })}
        >
          <Notebook aria-hidden="true" />
        </Button>
        <Button
          variant="quiet"
          aria-label={m.table_menu()}
          title={m.table_menu()}
          onclick={() => (play.sheet = { kind: 'menu' })}
        >
          <Menu aria-hidden="true" />
        </Button>
      </PhaseBar>
    </div>
    <div class={['self', { dealing: play.sheet?.kind === 'card' && !play.notes.current.cardSeen }]}>
      <SelfBar />
      {#if roomForCard.current}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll, so the keyboard must reach it) -->
        <div class="card" tabindex="0">
          <RoleCard
            table={play.view}
            role={play.role}
            goal={play.goal}
            faceDown={play.discreet || play.sheet?.kind === 'card'}
          />
        </div>
      {/if}
    </div>
    <div class="stage">
      {@render guide?.()}
      {#if isInterrupted}
        <Interruption {phase} now={() => link.now()}>
          {#if phase.kind !== 'over'}
            {@render venue.hosting?.(true)}
          {:else if venue.onleft}
            <Button variant="primary" onclick={venue.onleft}>{m.lobby_back_to_room()}</Button>
          {/if}
        </Interruption>
      {:else}
        <Stage {...venue} />
      {/if}
    </div>
    <div class="chat"><Chat /></div>
  </div>
  <Announcer />
  <Sheets {...venue} />
</main>

<style>
  main {
    --glass: rgb(7 12 15 / 0.72);
    /* Names are written across it. */
    --moon: 0.1;

    position: fixed;
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
    /* The tutorial can be played under the queue's banner. */
    border-top: var(--banner-height) solid transparent;
    overflow: hidden;
    background: var(--ground);
    container: table / size;
    isolation: isolate;
  }
  .layout {
    display: grid;
    grid-template: 'top' auto 'self' auto 'stage' minmax(0, auto) 'chat' minmax(10rem, 1fr) / minmax(0, 1fr);
    max-width: 100rem;
    height: 100%;
    margin-inline: auto;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
  }
  .top {
    grid-area: top;
  }
  .self {
    grid-area: self;
  }
  .dealing {
    visibility: hidden;
  }
  .revealed:not(.carded) .self {
    display: none;
  }
  .carded .self {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .carded .self > :global(section) {
    flex: none;
  }
  .card {
    margin: var(--space-2);
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .stage {
    display: flex;
    grid-area: stage;
    flex-direction: column;
    justify-content: center;
    min-height: 0;
  }
  .chat {
    display: grid;
    grid-area: chat;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  @container table (max-height: 32rem) {
    .layout {
      grid-template-rows: auto auto minmax(0, auto) minmax(7rem, 1fr);
    }
    .layout:has(:global(input:focus)) .self {
      display: none;
    }
    /* Nobody can talk on the move, so the map takes the log's room. */
    .moving {
      grid-template-rows: auto auto minmax(0, auto) minmax(3.5rem, 1fr);
    }
  }
  /* Enlarged text on a phone. */
  @container table (max-width: 16rem) {
    .layout {
      grid-template-rows: auto auto minmax(0, auto) minmax(28cqh, 1fr);
    }
    .moving {
      grid-template-rows: auto auto minmax(0, auto) minmax(60px, 1fr);
    }
    .moving .self {
      display: none;
    }
  }
  @container table (min-width: 48rem) {
    .layout {
      grid-template: 'top top' auto 'self chat' auto 'stage chat' minmax(0, 1fr) / minmax(0, 1fr) clamp(
          19rem,
          29cqw,
          28rem
        );
    }
    .carded {
      grid-template: 'top top top' auto 'self stage chat' minmax(0, 1fr) / 18rem minmax(0, 1fr) clamp(
          19rem,
          28cqw,
          28rem
        );
    }
    .top {
      padding-block: var(--space-1);
    }
  }
  /* A phone held sideways. */
  @container table (max-height: 32rem) and (min-aspect-ratio: 3 / 2) {
    .layout {
      grid-template: 'top self' auto 'stage self' auto 'stage chat' minmax(0, 1fr) / minmax(0, 4fr) minmax(
          0,
          3fr
        );
    }
    .top {
      padding-block: 0;
    }
    .self {
      padding-block: var(--space-1);
    }
  }
</style>
