<!-- @component Puts a room on the lobby's list under a title, and takes it off. -->
<script lang="ts">
  import type { Problem } from '#lib/firebase/requests.ts';
  import { act } from '#lib/food-chain/lobby/actions.ts';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import { describeProblem } from '#lib/food-chain/lobby/problems.ts';
  import { m } from '#lib/paraglide/messages.js';
  import FieldForm from '#lib/ui/FieldForm.svelte';
  import Switch from '#lib/ui/Switch.svelte';

  const { code, title, disabled }: { code: string; title: string | null; disabled: boolean } = $props();

  let typed = $derived(title ?? m.night_listing_usual_title());
  const list = (): Promise<Problem | null> => lobby.ask({ type: 'list-room', code, title: typed });
</script>

<Switch
  label={m.night_listing()}
  hint={m.night_listing_hint()}
  checked={title !== null}
  {disabled}
  onchange={(isListed) =>
    act({ type: 'list-room', code, title: isListed ? m.night_listing_usual_title() : null })}
/>
{#if title !== null && !disabled}
  <FieldForm
    label={m.night_listing_title()}
    action={m.night_listing_rename()}
    bind:value={typed}
    onsubmit={list}
    describe={describeProblem}
    autocomplete="off"
  />
{/if}
