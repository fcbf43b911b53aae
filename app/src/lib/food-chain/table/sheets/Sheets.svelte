<!-- @component Whichever sheet the player has open. -->
<script lang="ts">
  import Book from '~icons/lucide/book-open';
  import DoorOpen from '~icons/lucide/door-open';
  import Rulebook from '#lib/food-chain/learn/rules/Rulebook.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import SafetyButton from '#lib/safety/SafetyButton.svelte';
  import Button from '#lib/ui/Button.svelte';
  import CuesSwitch from '#lib/ui/CuesSwitch.svelte';
  import LanguageSwitch from '#lib/ui/LanguageSwitch.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import type { Venue } from '../link.ts';
  import BetSheet from '../night/BetSheet.svelte';
  import { getPlay } from '../play.svelte.ts';
  import MoveMap from '../stage/MoveMap.svelte';
  import AbilitySheet from './AbilitySheet.svelte';
  import CardReveal from './CardReveal.svelte';
  import NotebookSheet from './NotebookSheet.svelte';
  import PlayerSheet from './PlayerSheet.svelte';
  import SignalSheet from './SignalSheet.svelte';

  const { onleft, onrequeue, onreport, onblock, hosting }: Venue = $props();
  const play = getPlay();
  const { sheet, view } = $derived(play);
  const onclose = (): void => void (play.sheet = null);
</script>

{#if sheet?.kind === 'card'}
  <CardReveal />
{:else if sheet?.kind === 'player'}
  <PlayerSheet seat={sheet.seat} {onreport} {onblock} />
{:else if sheet?.kind === 'notebook'}
  <NotebookSheet />
{:else if sheet?.kind === 'signal'}
  <SignalSheet whisperTo={sheet.whisperTo} />
{:else if sheet?.kind === 'reserve'}
  <Sheet title={m.table_reserve()} {onclose}><MoveMap /></Sheet>
{:else if sheet?.kind === 'ability'}
  <AbilitySheet ability={sheet.ability} />
{:else if sheet?.kind === 'bet' && view.graveyard}
  <BetSheet graveyard={view.graveyard} />
{:else if sheet?.kind === 'menu'}
  <Sheet title={m.table_menu()} {onclose}>
    {@render hosting?.(false, onclose)}
    <div class="menu">
      <CuesSwitch labelled />
      <LanguageSwitch />
      <Button variant="quiet" onclick={() => (play.sheet = { kind: 'rules' })}>
        <Book aria-hidden="true" />{m.table_menu_rules()}
      </Button>
      {#if onblock}<SafetyButton />{/if}
      {#if onleft}
        <Button variant="quiet" onclick={() => (play.sheet = { kind: 'leave' })}>
          <DoorOpen aria-hidden="true" />{m.table_leave()}
        </Button>
      {/if}
    </div>
  </Sheet>
{:else if sheet?.kind === 'rules'}
  <Sheet title={m.table_menu_rules()} {onclose}><Rulebook table={view} /></Sheet>
{:else if sheet?.kind === 'leave' && onleft}
  <Sheet title={m.table_leave()} {onclose}>
    <p>{view.me.death || view.results ? m.table_leave_note() : m.table_leave_warning()}</p>
    {#if onrequeue}<Button variant="primary" onclick={() => play.leave(onrequeue)}>
        {m.table_leave_requeue()}
      </Button>{/if}
    <Button variant="danger" onclick={() => play.leave(onleft)}>{m.table_leave()}</Button>
    <Button onclick={onclose}>{m.table_leave_stay()}</Button>
  </Sheet>
{/if}

<style>
  p {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  .menu {
    display: grid;
    justify-items: start;
  }
</style>
