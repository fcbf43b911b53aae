<!-- @component The middle of the screen: what there is to see and do in this phase. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Seat } from '@food-chain/rules-engine/food-chain';
  import DoorOpen from '~icons/lucide/door-open';
  import FastForward from '~icons/lucide/fast-forward';
  import MapIcon from '~icons/lucide/map';
  import Why from '#lib/food-chain/record/Why.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { HABITATS } from '../habitats.ts';
  import type { Venue } from '../link.ts';
  import BetButton from '../night/BetButton.svelte';
  import Bettors from '../night/Bettors.svelte';
  import OpenMap from '../night/OpenMap.svelte';
  import LiveText from '../pieces/LiveText.svelte';
  import Results from '../pieces/Results.svelte';
  import { getPlay } from '../play.svelte.ts';
  import Scene from '../scene/Scene.svelte';
  import { describeOptions } from '../words/prompts.ts';
  import Abilities from './Abilities.svelte';
  import MoveMap from './MoveMap.svelte';

  const { onleft, afterwards, rewards, footnote, hosting, score }: Venue = $props();
  const play = getPlay();
  const roomForMap = new MediaQuery('(min-width: 60rem) and (min-height: 44rem)');

  const { me, phase, legal, results, events } = $derived(play.view);
  const won = $derived(results?.[me.seat - 1]?.won);
  const openMap = $derived(play.discreet ? null : play.view.graveyard?.map);
  const isMoving = $derived(phase.kind === 'move' && !me.death);
  const showsMap = $derived(isMoving || (phase.kind === 'meeting' && roomForMap.current));
  // Those who fall stay where they stood, so that no token moves under a finger.
  const here = $derived(
    phase.kind === 'round' && !me.death
      ? events.findLast((event) => event.type === 'arrived')?.company
      : undefined,
  );

  function open(seat: Seat): void {
    play.sheet = seat === me.seat && !results ? { kind: 'card' } : { kind: 'player', seat };
  }
</script>

<section aria-label={m.table_stage()}>
  <div class="scene">
    {#if results}
      <h2 class={{ won }}>{won ? m.table_results_won() : m.table_results_lost()}</h2>
      <Why view={play.view} {rewards} />
      <Results view={play.view} {results} names={play.link.names} me={me.seat} onpick={open} />
      {@render score?.()}
      <Bettors view={play.view} names={play.link.names} me={me.seat} />
      {@render footnote?.()}
    {:else}
      <p class="prompt"><LiveText text={describeOptions(play.view, play.discreet)} /></p>
      {#if openMap}
        <OpenMap map={openMap} onpick={open} />
      {:else if !isMoving}
        <Scene seats={here} low={showsMap} onpick={open} />
      {/if}
      {#if showsMap}
        <div
          class={['map', { reserving: !isMoving }]}
          role="group"
          aria-label={isMoving ? m.table_phase_move(phase) : m.table_reserve()}
        >
          <MoveMap />
        </div>
      {/if}
    {/if}
  </div>

  {#if phase.kind === 'blame' && play.view.house.holdsBlame && hosting}
    <div class="tools">{@render hosting(true)}</div>
  {/if}
  <div class="tools">
    {#if phase.kind === 'meeting' && !roomForMap.current}
      <Button onclick={() => (play.sheet = { kind: 'reserve' })}>
        <MapIcon aria-hidden="true" />
        {me.choice && !play.discreet
          ? m.table_reserved({ area: HABITATS[me.choice].name() })
          : m.table_reserve()}
      </Button>
    {/if}
    <Abilities />
    <BetButton />
    {#if results}
      {@render afterwards?.((then) => play.leave(then))}
    {:else if legal.fastForward}
      <Button disabled={play.isSending('fast-forward')} onclick={() => play.act({ type: 'fast-forward' })}>
        <FastForward aria-hidden="true" />
        {legal.fastForward === 'phase' ? m.table_skip_phase() : m.table_skip_to_results()}
      </Button>
    {/if}
    {#if me.death && !results && onleft}
      <Button onclick={() => (play.sheet = { kind: 'leave' })}>
        <DoorOpen aria-hidden="true" />{m.table_leave()}
      </Button>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    min-height: 0;
  }
  .scene {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2);
    overflow-y: auto;
  }
  .prompt {
    font-size: var(--text-sm);
    font-weight: 650;
    text-align: center;
    text-shadow: 0 1px 4px #000;
  }
  h2 {
    color: var(--ink-soft);
    font-size: var(--text-xl);
    font-weight: 900;
    text-align: center;
    animation: proclaim 700ms var(--ease);
  }
  .won {
    color: var(--accent);
    text-shadow: 0 0 1.5rem rgb(244 197 96 / 0.6);
  }
  .map {
    width: min(100%, 44rem, (100cqh - 16rem) * 4 / 3);
    min-width: min(100%, 17rem);
    margin: var(--space-1) auto;
  }
  .reserving {
    --map-shape: 16 / 9;

    width: min(100%, 30rem, (73cqh - 19rem) * 16 / 9);
  }
  .tools {
    display: flex;
    flex: none;
    justify-content: safe center;
    gap: 0.375rem;
    padding: 0 var(--space-2);
    overflow-x: auto;
    font-size: 0.8125rem;
  }
  .tools > :global(.button) {
    gap: var(--space-1);
    margin-bottom: var(--space-2);
    padding-inline: 0.625rem;
    outline-offset: -2px;
  }
  @container table (min-width: 48rem) {
    .scene {
      gap: var(--space-3);
    }
    .prompt {
      font-size: var(--text-lg);
    }
    h2 {
      font-size: 3rem;
    }
    .tools {
      font-size: var(--text-md);
    }
  }
  @container table (max-height: 32rem) {
    .scene {
      padding-block: var(--space-1);
    }
    .map {
      --map-shape: 21 / 10;

      width: min(100%, 21rem);
      margin-block: 0;
      font-size: var(--text-sm);
    }
    /* The keyboard is up: the room goes to the chat until it is put away. */
    :global(main:has(input:focus)) .tools {
      display: none;
    }
  }
  @container table (max-height: 32rem) and (min-aspect-ratio: 3 / 2) {
    .scene {
      gap: var(--space-1);
    }
    .prompt,
    .tools {
      font-size: var(--text-sm);
    }
    h2 {
      font-size: var(--text-xl);
    }
    .map {
      width: min(100%, 24rem);
    }
  }
  @container table (max-width: 16rem) {
    .map {
      --map-shape: auto;
    }
    .prompt {
      font-size: var(--text-xs);
      line-height: 1.2;
    }
  }
  @keyframes proclaim {
    from {
      opacity: 0;
      transform: scale(1.8);
    }
  }
</style>
