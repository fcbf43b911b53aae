<!-- @component An animal's card. It arrives face down and turns over, unless `faceDown` keeps it so. -->
<script lang="ts">
  import type { PublicView, Role } from '@food-chain/rules-engine/food-chain';
  import Paw from '~icons/game-icons/paw-print';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import { HABITATS } from '../habitats.ts';
  import Wilderness from '../scenery/Wilderness.svelte';
  import { describeRank, describeTraits } from '../words/roles.ts';
  import Briefing from './Briefing.svelte';

  interface Props {
    table: Pick<PublicView, 'roles' | 'rules'>;
    role: Role;
    goal: string;
    faceDown?: boolean;
  }

  const { table, role, goal, faceDown = false }: Props = $props();
  const home = $derived(HABITATS[role.home]);
</script>

<div class={['card', { turning: !faceDown }]}>
  <div class="back" aria-hidden="true"><Paw width="5rem" height="5rem" /></div>
  {#if !faceDown}
    <div class="front" style:--habitat={home.colour}>
      <div>
        <div class="portrait">
          <Wilderness place={role.home} />
          <AnimalIcon icon={role.icon} size="8.25rem" />
        </div>
        <p class="name">{localized(role.name)}</p>
        <p class="standing">
          <span>{describeRank(role)}</span>
          <span><home.Icon aria-hidden="true" />{m.table_home_is({ area: home.name() })}</span>
        </p>
      </div>
      <div>
        <p class="goal"><small>{m.table_goal()}</small>{goal}</p>
        <ul>
          {#each describeTraits(table, role) as trait (trait)}<li>{trait}</li>{/each}
        </ul>
        <Briefing {table} {role} />
      </div>
    </div>
  {/if}
</div>

<style>
  .card {
    display: grid;
    width: min(100%, var(--card-width, 19rem));
    min-height: var(--card-height, 22rem);
    margin-inline: auto;
    transform-style: preserve-3d;
  }
  .turning {
    animation: turn 700ms var(--turn-after, 0ms) var(--ease) backwards;
  }
  .front,
  .back {
    grid-area: 1 / 1;
    border: 2px solid var(--habitat);
    border-radius: var(--radius-lg);
    box-shadow: var(--shadow);
    backface-visibility: hidden;
  }
  .back {
    display: grid;
    place-items: center;
    border-color: var(--accent);
    background:
      radial-gradient(circle, #0c171b 4.5rem, var(--accent) 4.55rem 4.62rem, transparent 4.68rem),
      repeating-conic-gradient(#122227 0 7.5deg, #0c171b 0 15deg);
    color: var(--accent);
  }
  .turning .back {
    transform: rotateY(180deg);
  }
  .front {
    display: grid;
    grid-template-columns: var(--card-columns, minmax(0, 1fr));
    align-content: start;
    align-items: center;
    padding: var(--space-2) var(--space-2) var(--space-3);
    background: #0c1518;
    text-align: center;
  }
  .portrait {
    position: relative;
    display: grid;
    place-items: center;
    height: 8.75rem;
    border-radius: var(--radius);
    color: color-mix(in srgb, var(--habitat) 45%, white);
    isolation: isolate;
  }
  .portrait::after {
    position: absolute;
    inset: 0;
    z-index: -1;
    border-radius: inherit;
    background: radial-gradient(circle, color-mix(in srgb, var(--habitat) 60%, transparent), transparent 70%);
    content: '';
  }
  .name {
    margin-top: var(--space-1);
    color: var(--habitat);
    font-size: var(--text-xl);
    font-weight: 850;
    line-height: 1.25;
  }
  .standing,
  .standing span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  .standing {
    gap: var(--space-3);
  }
  .goal {
    margin: 6px var(--space-2);
    padding: 6px var(--space-2);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--habitat) 14%, #0c1518);
    font-weight: 750;
    line-height: 1.3;
  }
  small {
    display: block;
    color: var(--habitat);
    font-size: var(--text-xs);
  }
  ul {
    margin: 0;
    padding: 0 var(--space-2) 0 var(--space-5);
    font-size: 0.8125rem;
    line-height: 1.35;
    text-align: start;
  }
  li::marker {
    color: var(--habitat);
  }
  @keyframes turn {
    from {
      transform: perspective(60rem) rotateY(180deg) scale(0.9);
    }
    to {
      transform: perspective(60rem);
    }
  }
</style>
