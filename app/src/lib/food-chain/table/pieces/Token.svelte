<!-- @component A player at the table. With `onclick` it is a button. -->
<script lang="ts">
  import type { PublicView, Role } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Body from '../figures/Body.svelte';
  import type { Mark } from '../notebook.ts';
  import Face from './Face.svelte';

  interface Props {
    player: PublicView['players'][number];
    realName?: string | null;
    mark?: Mark | null;
    claim?: Role;
    mine?: boolean;
    /** Whether to draw the whole figure, and not only its face. */
    standing?: boolean;
    /** A command aimed at this player is on its way. */
    aimedAt?: boolean;
    onclick?: () => void;
  }

  const {
    player,
    realName,
    mark = null,
    claim,
    mine = false,
    standing = false,
    aimedAt = false,
    onclick,
  }: Props = $props();
  const Drawing = $derived(standing ? Body : Face);
  const animal = $derived(mark && localized(mark.role.name));
</script>

{#snippet figure()}
  <span class={['figure', { aimedAt, fallen: !player.alive && !standing }]}>
    <Drawing seat={player.seat} {mark} dead={!player.alive} />
    {#if claim}<span class="claim"><AnimalIcon icon={claim.icon} size="88%" /></span>{/if}
  </span>
  <span class="visually-hidden">{player.seat}</span>
  <span class={['nickname', { mine }]}>{localized(player.nickname)}</span>
  {#if realName}<bdi>{realName}</bdi>{/if}
  {#if animal}
    <span class="animal">{mark?.source === 'sure' ? animal : m.table_mark_guess({ role: animal })}</span>
  {/if}
  <span class="visually-hidden">
    {#if mine}({m.table_you()}){/if}
    {#if !player.alive}({m.table_dead()}){/if}
    {#if claim}({m.table_fact_claim({ role: localized(claim.name) })}){/if}
    {#if aimedAt}({m.table_sending()}){/if}
  </span>
{/snippet}

{#if onclick}
  <button type="button" class={['token', { standing }]} {onclick}>{@render figure()}</button>
{:else}
  <div class={['token', { standing }]}>{@render figure()}</div>
{/if}

<style>
  .token {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    width: 100%;
    padding: 0.3rem 0 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    font-size: var(--token-text, 0.6875rem);
    line-height: 1.45;
    outline-offset: -2px;
    text-shadow: 0 1px 3px #000;
  }
  .figure {
    position: relative;
    margin-bottom: 2px;
    border-radius: 50%;
    text-shadow: none;
  }
  button:hover .nickname {
    text-decoration: underline;
  }
  .aimedAt {
    outline: 3px dotted var(--accent);
    outline-offset: 2px;
  }
  .fallen {
    animation: fall 600ms var(--ease);
  }
  .claim {
    position: absolute;
    top: -8%;
    right: -24%;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: 48%;
    height: 48%;
    border-radius: 50% 50% 50% 2px;
    background: var(--ink);
    color: var(--ground);
  }
  .nickname,
  .animal,
  bdi {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .nickname {
    font-weight: 650;
  }
  .mine {
    padding-inline: 0.3em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    text-shadow: none;
  }
  .animal,
  bdi {
    color: var(--ink-soft);
  }
  .animal {
    /* Where there is no room for it, it is still read aloud. */
    height: var(--token-caption, 0);
  }
  .standing {
    /* Room is kept for the caption, so that no figure moves when one appears. */
    padding: 0 0 var(--token-caption, 0);
  }
  .standing .claim {
    top: 8%;
    right: -16%;
    width: max(22px, 40%);
    height: auto;
    aspect-ratio: 1;
  }
  .standing :is(.nickname, bdi, .animal) {
    position: relative;
    padding-inline: 0.3em;
    border-radius: 1em;
    text-shadow: none;
  }
  .standing :is(.nickname:not(.mine), bdi, .animal) {
    background: rgb(6 11 14 / 0.82);
  }
  /* Six English names must fit across a phone. */
  .standing .nickname:lang(en) {
    padding-inline: 0.15em;
    font-weight: 550;
    letter-spacing: -0.03em;
  }
  .standing .animal {
    position: absolute;
    bottom: 0;
  }
  @keyframes fall {
    20% {
      transform: translateX(-12%) rotate(-14deg);
      box-shadow: 0 0 2rem 0.5rem var(--danger);
    }
    50% {
      transform: translateX(8%) rotate(9deg);
    }
  }
</style>
