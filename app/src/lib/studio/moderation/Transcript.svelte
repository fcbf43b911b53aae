<!-- @component A report's chat as its reporter read it, opened at the reported player's last line. Nothing is veiled. -->
<script lang="ts">
  import type { ReportedLine } from '@food-chain/rules-engine/documents';
  import { AREAS, GRAVEYARD } from '@food-chain/rules-engine/food-chain';
  import Flag from '~icons/lucide/flag';
  import { HABITATS } from '#lib/food-chain/table/habitats.ts';
  import { m } from '#lib/paraglide/messages.js';

  const { chat }: { chat: readonly ReportedLine[] } = $props();

  const SIDES = {
    reported: m.moderation_reported,
    reporter: m.moderation_reporter,
    other: m.moderation_other,
  };
  const CHANNELS = new Map([
    ['meeting', m.moderation_meeting],
    ['blame', m.moderation_blame],
    [GRAVEYARD, m.moderation_graveyard],
    ['room', m.moderation_in_room],
  ]);

  function nameOf(channel: string): string {
    const [, round, where] = /^round(\d+)_(\w+)$/.exec(channel) ?? [];
    const area = AREAS.find((each) => each === where);
    return round && area
      ? m.moderation_round({ round, area: HABITATS[area].name() })
      : (CHANNELS.get(channel)?.() ?? channel);
  }

  function showLastReported(log: HTMLElement): void {
    const last = [...log.querySelectorAll<HTMLElement>('.reported')].at(-1);
    // Low in the box, to show what led up to it.
    log.scrollTo(0, last ? last.offsetTop - 0.75 * log.clientHeight : log.scrollHeight);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="region" aria-label={m.moderation_chat()} tabindex="0" {@attach showLastReported}>
  {#each chat as { channel, side, speaker, whisperedTo, text }, index (index)}
    {#if channel !== chat[index - 1]?.channel}<p class="channel">{nameOf(channel)}</p>{/if}
    <p class={side}>
      {#if side === 'reported'}<Flag role="img" aria-label={m.moderation_reported()} />{/if}
      <b><bdi>{speaker || SIDES[side]()}</bdi></b>
      {#if speaker && side === 'reporter'}<small>{m.moderation_reporter()}</small>{/if}
      {#if whisperedTo}<small>{m.table_whisper_to({ name: whisperedTo })}</small>{/if}
      <bdi>{text}</bdi>
    </p>
  {:else}
    <p class="channel">{m.moderation_no_chat()}</p>
  {/each}
</div>

<style>
  div {
    position: relative;
    max-height: min(32rem, 55dvh);
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
  }
  p {
    padding: 0.125rem var(--space-3);
    overflow: clip;
    overflow-wrap: anywhere;
  }
  b,
  small {
    color: var(--ink-soft);
  }
  p > :global(svg) {
    color: var(--danger);
    vertical-align: -0.2em;
  }
  .reported {
    background: color-mix(in srgb, var(--danger) 14%, transparent);
  }
  .reported b {
    color: var(--ink);
  }
  .channel {
    padding-block: var(--space-2);
    color: var(--ink-soft);
    font-size: var(--text-xs);
    text-align: center;
  }
</style>
