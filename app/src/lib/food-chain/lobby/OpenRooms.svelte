<!-- @component The rooms that their hosts have listed, and the way into one. Nothing shows while there are none. -->
<script lang="ts">
  import Eye from '~icons/lucide/eye';
  import type { OpenRoom } from '@food-chain/rules-engine/lobby';
  import { goto } from '$app/navigation';
  import type { WithId } from '#lib/firebase/connection.ts';
  import type { Problem } from '#lib/firebase/requests.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { allowCues } from '#lib/ui/cues.ts';
  import FieldForm from '#lib/ui/FieldForm.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { castsOf } from '@food-chain/rules-engine/food-chain';
  import { askOrLeaveRoom } from './leaving.svelte.ts';
  import { lobby } from './lobby.svelte.ts';
  import { PACE_NAMES } from './pace-words.ts';
  import { describeProblem } from './problems.ts';
  import { displayName } from './remembered.ts';
  import { watched } from './watched.svelte.ts';

  const SHOWN_AT_FIRST = 3;

  const rooms = watched((link) => link.openRooms());
  const status = watched((link) => link.rulesetStatus());
  const casts = $derived(status.current ? castsOf(status.current, { practice: false }) : []);

  let showsAll = $state(false);
  let entering: { room: WithId<OpenRoom>; watching: boolean } | null = $state.raw(null);
  let name = $state('');

  function describe({ people, watchers, isPlaying, cast, pace, rules }: OpenRoom): string {
    const chosen = casts.find(({ id }) => id === cast);
    return [
      isPlaying ? m.night_open_playing({ people }) : m.night_open_waiting({ people }),
      watchers > 0 && m.night_open_watchers({ watchers }),
      chosen && localized(chosen.name),
      pace !== 'rulebook' && PACE_NAMES[pace](),
      rules === 'television' && m.lobby_rules_television(),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  function open(room: WithId<OpenRoom>, watching: boolean): void {
    name = displayName.current;
    entering = { room, watching };
  }

  async function enter(): Promise<Problem | null> {
    if (!entering) return null;
    allowCues();
    const { room, watching } = entering;
    const problem = await askOrLeaveRoom({ type: 'enter-listed', listing: room.id, name, watching });
    if (problem) return problem === 'stayed' ? null : problem;
    displayName.current = name;
    await goto(`/room/${lobby.player?.room?.code}`);
    return null;
  }
</script>

{#if rooms.current?.length}
  <section aria-label={m.night_open_rooms()}>
    <h2>{m.night_open_rooms()}</h2>
    <ul>
      {#each showsAll ? rooms.current : rooms.current.slice(0, SHOWN_AT_FIRST) as room (room.id)}
        <li>
          <p><bdi>{room.title}</bdi><small>{describe(room)}</small></p>
          <Button
            variant="quiet"
            aria-label="{m.night_watch()}: {room.title}"
            onclick={() => open(room, true)}
          >
            <Eye aria-hidden="true" />{m.night_watch()}
          </Button>
          <Button aria-label="{m.lobby_enter_room()}: {room.title}" onclick={() => open(room, false)}>
            {m.lobby_enter_room()}
          </Button>
        </li>
      {/each}
    </ul>
    {#if !showsAll && rooms.current.length > SHOWN_AT_FIRST}
      <Button variant="quiet" wide onclick={() => (showsAll = true)}>
        {m.night_open_more({ count: rooms.current.length - SHOWN_AT_FIRST })}
      </Button>
    {/if}
  </section>
{/if}

{#if entering}
  <Sheet title={entering.room.title} onclose={() => (entering = null)}>
    <small>
      {entering.watching ? m.night_open_watch_hint() : m.night_open_join_hint()}
      {lobby.player?.queue?.lapsed === false ? m.lobby_room_ends_queue() : ''}
    </small>
    <FieldForm
      label={m.lobby_your_name()}
      action={entering.watching ? m.night_watch() : m.lobby_enter_room()}
      primary
      bind:value={name}
      onsubmit={enter}
      describe={describeProblem}
      autocomplete="nickname"
    />
  </Sheet>
{/if}

<style>
  section {
    --touch: 44px;

    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-sm);
  }
  h2 {
    color: var(--accent);
    font-size: var(--text-xs);
  }
  ul {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: var(--space-1);
  }
  li > :global(.quiet) {
    gap: var(--space-1);
  }
  p {
    overflow: clip;
    line-height: 1.3;
  }
  bdi {
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
</style>
