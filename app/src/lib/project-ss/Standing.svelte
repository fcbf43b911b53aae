<!-- @component A member's or a faction's place on the five levels of favour. -->
<script lang="ts">
  import { LEVELS as ORDER, type Level } from '@food-chain/rules-engine/project-ss';
  import { signed } from './stats.ts';
  import { LEVELS } from './wording.ts';

  const { level, score }: { level: Level; score: number } = $props();
  const TONES = { ally: 'good', friendly: 'good', neutral: '', hostile: 'bad', ruptured: 'bad' };
</script>

<span class={['standing', TONES[level]]}>
  <b>{LEVELS[level]()}</b>
  {signed(score)}
  <span class="scale" aria-hidden="true">
    {#each ORDER.toReversed() as step (step)}<i class={{ here: step === level }}></i>{/each}
  </span>
</span>

<style>
  .standing {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
  }
  .scale {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  i {
    width: 5px;
    height: 6px;
    background: var(--line);
  }
  .here {
    height: 14px;
    background: currentColor;
  }
</style>
