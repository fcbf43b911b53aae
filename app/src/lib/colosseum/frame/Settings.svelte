<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import SaveTransfer from '#lib/solo/SaveTransfer.svelte';
  import CuesSwitch from '#lib/ui/CuesSwitch.svelte';
  import LanguageSwitch from '#lib/ui/LanguageSwitch.svelte';
  import { animation, coach, shake } from '../options.ts';
  import { getSession } from '../session.svelte.ts';

  const { onimport }: { onimport?: () => void } = $props();
  const session = getSession();

  const SPEEDS = [
    ['full', m.colosseum_animation_full],
    ['fast', m.colosseum_animation_fast],
    ['off', m.colosseum_animation_off],
  ] as const;
  const SWITCHES = [
    [shake, m.colosseum_shake],
    [coach, m.colosseum_coach_setting],
  ] as const;
</script>

<fieldset>
  <legend>{m.colosseum_animation()}</legend>
  {#each SPEEDS as [value, name] (value)}
    <label><input type="radio" name="animation" {value} bind:group={animation.current} />{name()}</label>
  {/each}
</fieldset>
<div>
  {#each SWITCHES as [option, name] (name)}
    <label>
      <input
        type="checkbox"
        bind:checked={() => option.current === 'on', (on) => (option.current = on ? 'on' : 'off')}
      />{name()}
    </label>
  {/each}
  <div class="pair"><CuesSwitch labelled /><LanguageSwitch /></div>
</div>
<p>{m.colosseum_autosave()}</p>
<SaveTransfer {session} {onimport} />

<style>
  fieldset {
    display: flex;
    gap: var(--space-5);
    margin: 0;
    padding: 0 var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  legend,
  p {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--touch);
  }
  input {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
    accent-color: var(--accent);
  }
  .pair {
    display: flex;
    justify-content: space-between;
  }
</style>
