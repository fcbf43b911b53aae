<!-- @component What someone in the queue can do: let bots fill the table, play them at once if nobody else waits, or leave. -->
<script lang="ts">
  import Bot from '~icons/lucide/bot';
  import Sprout from '~icons/lucide/sprout';
  import type { QueuePlace, QueueCount } from '@food-chain/rules-engine/lobby';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { act, joinQueue } from './actions.ts';
  import { botsWelcome } from './remembered.ts';
  import { lobby } from './lobby.svelte.ts';
  import Switch from '#lib/ui/Switch.svelte';

  interface Props {
    place: QueuePlace;
    count: QueueCount | null | undefined;
    isNewcomer: boolean;
    paused: boolean;
  }

  const { place, count, isNewcomer, paused }: Props = $props();

  let now = $state(lobby.now());
  $effect(() => {
    const timer = setInterval(() => (now = lobby.now()), 250);
    return () => clearInterval(timer);
  });

  let asked: boolean | undefined = $state();
  const agreed = $derived(place.botsSince !== null);
  const hint = $derived.by(() => {
    if (!count?.botsAt) return m.lobby_bots_hint();
    const seconds = Math.max(0, Math.ceil((count.botsAt - now) / 1000));
    const figures = { count: count.withBots, seconds };
    return agreed ? m.lobby_bots_countdown(figures) : m.lobby_bots_others(figures);
  });

  const isAlone = $derived(count !== undefined && (count?.waiting ?? 0) <= 1);
  let isDealing = $state(false);

  async function playBots(): Promise<void> {
    if (isDealing) return;
    isDealing = true;
    await act({ type: 'practice', role: null });
    isDealing = false;
  }

  async function chooseBots(welcome: boolean): Promise<void> {
    asked = welcome;
    botsWelcome.current = welcome ? 'yes' : 'no';
    await joinQueue();
    if (asked === welcome) asked = undefined;
  }
</script>

<div>
  {#if isAlone}
    <section aria-label={m.night_queue_empty()}>
      <strong>{m.night_queue_empty()}</strong>
      {#if isNewcomer}
        <Button variant="primary" href="/tutorial">
          <Sprout aria-hidden="true" />{m.night_queue_guided()}
        </Button>
      {/if}
      <Button variant={isNewcomer ? 'plain' : 'primary'} disabled={paused} onclick={playBots}>
        <Bot aria-hidden="true" />{isDealing ? m.lobby_dealing() : m.night_queue_bots_now()}
      </Button>
    </section>
  {/if}
  <Switch label={m.lobby_bots_switch()} {hint} checked={asked ?? agreed} onchange={chooseBots} />
  <Button wide onclick={() => act({ type: 'leave-queue' })}>{m.lobby_leave_queue()}</Button>
  <p>{m.lobby_queue_holds()}</p>
</div>

<style>
  div {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--accent);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
  section {
    display: grid;
    gap: var(--space-2);
    text-align: center;
  }
  p {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    text-align: center;
  }
</style>
