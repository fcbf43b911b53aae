<script lang="ts">
  import type { Cast, Ruleset } from '@food-chain/rules-engine/food-chain';
  import { nextGame, type RoomOptions, type RoomView } from '@food-chain/rules-engine/lobby';
  import { m } from '#lib/paraglide/messages.js';
  import { act } from '#lib/food-chain/lobby/actions.ts';
  import CastPicker from '#lib/food-chain/lobby/CastPicker.svelte';
  import PacePicker from '#lib/food-chain/lobby/PacePicker.svelte';
  import Choice from '#lib/ui/Choice.svelte';
  import Switch from '#lib/ui/Switch.svelte';
  import BandNotice from './BandNotice.svelte';
  import Listing from './Listing.svelte';
  import type { Verdict } from './television.ts';

  interface Props {
    code: string;
    room: RoomView;
    isHost: boolean;
    casts: readonly Cast[];
    /** That of the next game. */
    ruleset: Ruleset | null | undefined;
    verdict: Verdict | null | undefined;
  }

  const { code, room, isHost, casts, ruleset, verdict }: Props = $props();

  // A tap shows at once, and gives way to the room's own word when every tap has been answered.
  let tapped: Partial<RoomOptions> = $state({});
  let unanswered = 0;
  const shown = $derived({ ...room.options, ...tapped });
  const fitting = $derived(nextGame(room.members, { cast: null }, casts).cast);
  const disabled = $derived(!isHost);

  // The last cast's pace stands in while the next one's loads, so that nothing moves under a finger.
  let published: Ruleset['settings'] | undefined = $state.raw();
  $effect.pre(() => {
    if (ruleset) published = ruleset.settings;
  });

  async function change(changes: Partial<RoomOptions>): Promise<void> {
    tapped = { ...tapped, ...changes };
    unanswered++;
    await act({ type: 'set-options', code, options: changes });
    if (--unanswered === 0) tapped = {};
  }
</script>

{#if !isHost}<p>{m.lobby_options_host_only()}</p>{/if}
<CastPicker {casts} chosen={shown.cast} {fitting} {disabled} onchange={(id) => change({ cast: id })} />
{#if published}<PacePicker choice={shown} {published} {disabled} onchange={change} />{/if}
<Choice
  legend={m.lobby_rules()}
  options={[
    { value: 'rulebook', label: m.lobby_rules_rulebook(), hint: m.lobby_rules_rulebook_hint() },
    { value: 'television', label: m.lobby_rules_television(), hint: m.lobby_rules_television_hint() },
  ]}
  value={shown.rules}
  {disabled}
  onchange={(rules) => change({ rules })}
/>
{#if shown.rules === 'television' && room.playing.length === 0}<BandNotice {verdict} />{/if}
<Switch
  label={m.lobby_names_switch()}
  hint={m.lobby_names_hint()}
  checked={shown.showNames}
  {disabled}
  onchange={(showNames) => change({ showNames })}
/>
<Switch
  label={m.night_predators()}
  hint={m.night_predators_hint()}
  checked={shown.predatorsToPeople}
  {disabled}
  onchange={(predatorsToPeople) => change({ predatorsToPeople })}
/>
<Switch
  label={m.night_open_map()}
  hint={m.night_open_map_hint()}
  checked={shown.openMap}
  {disabled}
  onchange={(openMap) => change({ openMap })}
/>
<Listing {code} title={room.title} {disabled} />

<style>
  p {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
</style>
