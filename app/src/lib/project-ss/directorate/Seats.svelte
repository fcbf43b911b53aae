<!-- @component The thirteen seats, as they would vote. -->
<script lang="ts">
  import type { DirectorateCouncilView } from '@food-chain/rules-engine/project-ss';
  import Check from '~icons/lucide/check';
  import Minus from '~icons/lucide/minus';
  import Cross from '~icons/lucide/x';
  import { m } from '#lib/paraglide/messages.js';

  const { council }: { council: DirectorateCouncilView } = $props();
  const ORDER = ['against', 'abstain', 'for'];
  const MARKS = { against: Cross, abstain: Minus, for: Check };
  const seated = $derived(
    council.members.toSorted((a, b) => ORDER.indexOf(a.stance) - ORDER.indexOf(b.stance)),
  );
</script>

<div class="chamber">
  {#each seated as { id, stance }, at (id)}
    {const Mark = $derived(MARKS[stance])}
    {const angle = $derived((Math.PI * at) / (seated.length - 1))}
    <span
      class={['seat', stance]}
      style:left="{50 - 44 * Math.cos(angle)}%"
      style:bottom="{78 * Math.sin(angle)}%"
    >
      <Mark aria-hidden="true" />
    </span>
  {/each}
  <p>
    <span><b class="bad">{council.votes.against}</b>{m.ss_stance_against()}</span>
    <span><b>{council.votes.abstain}</b>{m.ss_stance_abstain()}</span>
    <span><b class="good">{council.votes.for}</b>{m.ss_stance_for()}</span>
  </p>
</div>

<style>
  .chamber {
    position: relative;
    display: grid;
    place-items: end center;
    width: min(100%, 17rem);
    height: 7.5rem;
    margin-inline: auto;
  }
  .seat {
    position: absolute;
    display: grid;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    border-radius: 50%;
    background: #75694f;
    color: #fff;
    font-size: var(--text-xs);
    translate: -50%;
    transition: all 400ms var(--ease);
  }
  .against {
    background: var(--danger);
  }
  .for {
    background: var(--good);
  }
  p {
    display: flex;
    gap: var(--space-3);
    font-size: var(--text-xs);
    text-align: center;
  }
  b {
    display: block;
    font: 800 var(--text-xl) / 1.1 var(--serif);
  }
</style>
