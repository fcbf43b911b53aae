<script lang="ts">
  import type { Settings } from '@food-chain/rules-engine/food-chain';
  import { roomSettings, type RoomOptions } from '@food-chain/rules-engine/lobby';
  import { m } from '#lib/paraglide/messages.js';
  import { act } from '#lib/food-chain/lobby/actions.ts';
  import Choice from '#lib/ui/Choice.svelte';
  import Switch from '#lib/ui/Switch.svelte';

  const {
    code,
    options,
    isHost,
    settings,
  }: { code: string; options: RoomOptions; isHost: boolean; settings: Settings } = $props();

  // A tap shows at once, and gives way to the room's own word when every tap has been answered.
  let tapped: Partial<RoomOptions> = $state({});
  let unanswered = 0;
  const shown = $derived({ ...options, ...tapped });

  async function change(changes: Partial<RoomOptions>): Promise<void> {
    tapped = { ...tapped, ...changes };
    unanswered++;
    await act({ type: 'set-options', code, options: changes });
    if (--unanswered === 0) tapped = {};
  }

  function lengths(pace: RoomOptions['pace']): string {
    const { meetingSeconds, moveSeconds, roundSeconds } = {
      ...settings,
      ...roomSettings({ ...shown, pace }),
    };
    return m.lobby_pace_lengths({ meeting: meetingSeconds, move: moveSeconds, round: roundSeconds });
  }
</script>

{#if !isHost}<p>{m.lobby_options_host_only()}</p>{/if}
<Choice
  legend={m.lobby_pace()}
  options={[
    { value: 'rulebook', label: m.lobby_pace_rulebook(), hint: lengths('rulebook') },
    { value: 'relaxed', label: m.lobby_pace_relaxed(), hint: lengths('relaxed') },
  ]}
  value={shown.pace}
  disabled={!isHost}
  onchange={(pace) => change({ pace })}
/>
<Choice
  legend={m.lobby_rules()}
  options={[
    { value: 'rulebook', label: m.lobby_rules_rulebook(), hint: m.lobby_rules_rulebook_hint() },
    { value: 'television', label: m.lobby_rules_television(), hint: m.lobby_rules_television_hint() },
  ]}
  value={shown.rules}
  disabled={!isHost}
  onchange={(rules) => change({ rules })}
/>
<Switch
  label={m.lobby_names_switch()}
  hint={m.lobby_names_hint()}
  checked={shown.showNames}
  disabled={!isHost}
  onchange={(showNames) => change({ showNames })}
/>

<style>
  p {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
</style>
