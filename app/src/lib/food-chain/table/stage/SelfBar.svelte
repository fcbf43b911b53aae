<!-- @component The player's animal, goal and hunger, always in sight, and the control that hides every secret. -->
<script lang="ts">
  import Drumstick from '~icons/lucide/drumstick';
  import Eye from '~icons/lucide/eye';
  import EyeOff from '~icons/lucide/eye-off';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Face from '../pieces/Face.svelte';
  import LiveText from '../pieces/LiveText.svelte';
  import { getPlay } from '../play.svelte.ts';
  import { describeHunger } from '../words/prompts.ts';

  const play = getPlay();
  const { me } = $derived(play.view);
  const hunger = $derived(play.discreet ? null : describeHunger(play.view));
</script>

<section aria-label={m.table_card_title()}>
  <button type="button" class="self" onclick={() => (play.sheet = { kind: 'card' })}>
    <Face
      seat={me.seat}
      mark={play.discreet ? null : { role: play.role, source: 'sure' }}
      dead={me.death !== null}
    />
    <span class="words">
      <span>
        {#if !play.discreet}<strong>{localized(play.role.name)}</strong>{/if}
        <span class="soft">{play.nickname(me.seat)}</span>
      </span>
      <span class="goal">{play.discreet ? m.table_secrets_hidden() : play.goal}</span>
    </span>
  </button>
  <Button
    variant="quiet"
    aria-label={play.discreet ? m.table_secrets_show() : m.table_secrets_hide()}
    title={play.discreet ? m.table_secrets_show() : m.table_secrets_hide()}
    onclick={() => (play.discreet = !play.discreet)}
  >
    {#if play.discreet}<EyeOff aria-hidden="true" />{:else}<Eye aria-hidden="true" />{/if}
  </Button>
  {#if hunger}<p class={{ urgent: hunger.urgent }}>
      <Drumstick aria-hidden="true" /><LiveText text={hunger.words} />
    </p>{/if}
</section>

<style>
  section {
    --face: max(36px, 1.9rem);

    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    margin-inline: var(--space-2);
    overflow: hidden;
    border: 1px solid rgb(255 255 255 / 0.12);
    border-radius: var(--radius);
    background: var(--glass);
  }
  .self {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 48px;
    padding: 2px 0 2px var(--space-3);
    border: 0;
    background: none;
    line-height: 1.25;
    text-align: start;
    outline-offset: -2px;
  }
  section > :global(.button) {
    outline-offset: -2px;
  }
  .words {
    display: grid;
  }
  .soft {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  .goal {
    color: var(--accent);
    font-size: 0.8125rem;
  }
  p {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    padding: 1px var(--space-2);
    background: rgb(255 255 255 / 0.08);
    font-size: var(--text-xs);
    font-weight: 650;
  }
  .urgent {
    background: #6e1c16;
  }
</style>
