<!-- @component The asset slots. A tap fires one at the card on the desk. -->
<script lang="ts">
  import type { DirectorateCommand, DirectorateView } from '@food-chain/rules-engine/project-ss';
  import Archive from '~icons/lucide/archive';
  import Flame from '~icons/lucide/flame';
  import Sparkles from '~icons/lucide/sparkles';
  import Stamp from '~icons/lucide/stamp';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Changes from '../Changes.svelte';
  import DefeatWarning from '../DefeatWarning.svelte';
  import type { Session } from '../session.svelte.ts';
  import type { Icon } from '../stats.ts';
  import { assetRule } from './wording.ts';

  const { session, view }: { session: Session<DirectorateCommand>; view: DirectorateView } = $props();
  const ICONS: Record<string, Icon> = { incinerate: Flame, transmute: Sparkles, quarantine: Archive };
  // Those that can fire come first, since the row may run off the screen.
  const devices = $derived(
    view.inventory
      .filter(({ asset }) => asset.kind === 'device')
      .toSorted((a, b) => Number(a.use.refusal !== null) - Number(b.use.refusal !== null)),
  );
</script>

{#if devices.length > 0}
  <ul aria-label={m.ss_devices()}>
    {#each devices as { index, asset, uses, use } (index)}
      {const Glyph = $derived(ICONS[asset.action] ?? Stamp)}
      <li>
        <button
          type="button"
          class={{ ready: !use.refusal }}
          title={assetRule(asset)}
          aria-disabled={session.busy || use.refusal !== null}
          onclick={() => session.send(use.command)}
          onpointerenter={() => (session.preview = use)}
          onpointerleave={() => (session.preview = null)}
          onfocus={() => (session.preview = use)}
          onblur={() => (session.preview = null)}
        >
          <Glyph aria-hidden="true" />
          <span>
            <b>{localized(asset.name)}</b>
            {#if use.refusal}
              <small>{uses > 0 ? m.ss_device_spent() : m.ss_device_waiting()}</small>
            {:else}
              <!-- The icon says what becomes of the card, so its note gives way to the numbers. -->
              <Changes changes={use.changes} notes={Object.keys(use.changes).length > 0 ? [] : use.notes} />
            {/if}
          </span>
          <DefeatWarning offer={use} />
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex: none;
    gap: 6px;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  li {
    position: relative;
    flex: none;
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--touch);
    padding: 2px var(--space-3);
    border: 1px dashed var(--line);
    border-radius: var(--radius);
    background: none;
    color: var(--ink-soft);
    outline-offset: -2px;
  }
  span {
    display: grid;
    gap: 1px;
    font-size: 0.8125rem;
    line-height: 1.2;
    text-align: start;
  }
  small {
    font-size: 0.6875rem;
  }
  .ready {
    /* The desk's tones are unreadable on brass. */
    --good: #0c4420;
    --danger: #7a1109;
    --ink-soft: var(--on-accent);
    border: 1px solid #fbe3a6;
    background: var(--accent);
    color: var(--on-accent);
  }
  @media (min-width: 70rem) {
    ul {
      flex-wrap: wrap;
    }
    button {
      padding-inline: var(--space-2);
      gap: var(--space-1);
    }
  }
</style>
