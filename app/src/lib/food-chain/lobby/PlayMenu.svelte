<!-- @component The three ways to a table. -->
<script lang="ts">
  import Bot from '~icons/lucide/bot';
  import Paw from '~icons/lucide/paw-print';
  import Swords from '~icons/lucide/swords';
  import Friends from '~icons/lucide/users';
  import type { Cast, RoleId } from '@food-chain/rules-engine/food-chain';
  import type { QueueCount } from '@food-chain/rules-engine/lobby';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { act, joinQueue } from './actions.ts';
  import { lobby } from './lobby.svelte.ts';
  import type * as Panels from './menu-panels.ts';
  import { practiceRequest } from './practice-options.ts';
  import { practiceDifficulty } from './remembered.ts';

  interface Props {
    count: QueueCount | null | undefined;
    practiceCasts: readonly Cast[] | undefined;
    isNewcomer: boolean;
    paused: boolean;
  }

  const { count, practiceCasts, isNewcomer, paused }: Props = $props();
  const BOTS = { easy: m.lobby_bots_easy, normal: m.lobby_bots_normal, hard: m.lobby_bots_hard };
  const place = $derived(lobby.player?.queue?.lapsed === false ? lobby.player.queue : null);

  let panels: typeof Panels | undefined = $state.raw();
  $effect(() => {
    if (lobby.started) import('./menu-panels.ts').then((loaded) => (panels = loaded), console.warn);
  });

  let sheet: 'practice' | 'friends' | null = $state(null);
  let pending: 'queue' | 'practice' | null = $state(null);

  async function start(way: 'queue' | 'practice', send: () => Promise<boolean>): Promise<void> {
    if (pending) return;
    pending = way;
    await send();
    pending = null;
  }

  function practise(role: RoleId | null): Promise<void> {
    sheet = null;
    return start('practice', () =>
      act(
        practiceRequest(
          role,
          practiceCasts?.map(({ id }) => id),
        ),
      ),
    );
  }
</script>

<div class="menu">
  {#if paused}<p class="paused" role="status">{m.lobby_paused()}</p>{/if}

  {#if place && panels}
    <panels.QueuePanel {place} {count} {isNewcomer} {paused} />
  {:else}
    <Button variant="primary" class="main" disabled={paused} onclick={() => start('queue', joinQueue)}>
      <Swords aria-hidden="true" />
      {pending === 'queue' ? m.lobby_joining() : m.lobby_join_queue()}
      {#if count}<small>{m.lobby_waiting({ count: count.waiting })}</small>{/if}
    </Button>
  {/if}

  <div class="practice">
    <Button disabled={paused} onclick={() => practise(null)}>
      <Bot aria-hidden="true" />{pending === 'practice' ? m.lobby_dealing() : m.lobby_practice()}
    </Button>
    <Button disabled={paused} onclick={() => (sheet = 'practice')}>
      <Paw aria-hidden="true" />
      <span>{m.lobby_choose_animal_short()} <i>{BOTS[practiceDifficulty.current]()}</i></span>
    </Button>
  </div>

  <Button onclick={() => (sheet = 'friends')}><Friends aria-hidden="true" />{m.lobby_friends()}</Button>
  {#if panels}<panels.OpenRooms />{/if}
</div>

{#if panels && sheet === 'practice'}
  <panels.PracticeSheet casts={practiceCasts} onchoose={practise} onclose={() => (sheet = null)} />
{:else if panels && sheet === 'friends'}
  <panels.FriendsSheet onclose={() => (sheet = null)} />
{/if}

<style>
  .menu {
    --touch: 3.125rem;
    display: grid;
    gap: var(--space-2);
  }
  .menu :global(.main) {
    min-height: 3.75rem;
    box-shadow: 0 0.25rem 2rem rgb(244 197 96 / 0.25);
    font-size: var(--text-lg);
    font-weight: 800;
  }
  small {
    padding: 0.15em 0.7em;
    border-radius: 1em;
    background: rgb(32 22 3 / 0.14);
    font-size: var(--text-xs);
    font-weight: 700;
  }
  .practice {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 1px;
  }
  .practice > :global(:first-child) {
    padding-inline: var(--space-2);
    border-radius: var(--radius) 0 0 var(--radius);
  }
  .practice > :global(:last-child) {
    padding-inline: var(--space-3);
    border-radius: 0 var(--radius) var(--radius) 0;
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  i {
    display: block;
    font-size: var(--text-xs);
    font-style: normal;
    font-weight: 500;
  }
  .paused {
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--danger);
    border-radius: var(--radius);
    background: var(--surface);
  }
</style>
