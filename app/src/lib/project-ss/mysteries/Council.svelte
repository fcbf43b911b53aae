<!-- @component The bills and the spectrum of factions, as an outlook or in session. -->
<script lang="ts">
  import { LEVELS, type MysteriesView } from '@food-chain/rules-engine/project-ss';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Changes from '../Changes.svelte';

  import Standing from '../Standing.svelte';
  import { STAT_LOOKS } from '../stats.ts';

  const { view }: { view: MysteriesView } = $props();
  const { council, shares } = $derived(view);
  const { counter, buff, vetoedBy } = $derived(council);
  const spectrum = $derived(
    council.factions.toSorted(
      (a, b) => LEVELS.indexOf(b.level) - LEVELS.indexOf(a.level) || a.score - b.score,
    ),
  );
</script>

{#if counter}
  {const count = $derived(view.solved.filter(({ asset }) => asset.tag === counter.bill.tag).length)}
  <div class="slip">
    <div class="spread">
      <h3 class="bad">{localized(counter.bill.name)}</h3>
      {#if vetoedBy}<span class="stamp slam">{m.ss_vetoed()}</span>{/if}
    </div>
    <p class="small">
      {localized(counter.bill.text)}
      {m.ss_sponsor({ name: localized(counter.sponsor.name) })}
    </p>
    <p class="small bad">{m.ss_suspends({ tag: STAT_LOOKS[counter.bill.tag].name(), count })}</p>
  </div>
{:else}
  <p class="small">{m.ss_no_counter_bill()}</p>
{/if}
{#if buff}
  <div class="slip">
    <h3 class="good">{localized(buff.bill.name)}</h3>
    <p class="small">{localized(buff.bill.text)} {m.ss_sponsor({ name: localized(buff.sponsor.name) })}</p>
    <Changes changes={buff.bill.effects} />
  </div>
{/if}
{#if council.sabotageNextWeek > 0}<p class="small bad">
    {m.ss_sabotage_due({ count: council.sabotageNextWeek })}
  </p>{/if}

<ul>
  {#each spectrum as { faction, level, score, blacklistedFor, resentsFenceSitting } (faction.id)}
    <li title={localized(faction.creed)}>
      <div class="spread"><b>{localized(faction.name)}</b><Standing {level} {score} /></div>
      <p class="small">
        {#if blacklistedFor > 0}
          {m.ss_blacklisted_for({ count: blacklistedFor })}
        {:else if resentsFenceSitting}
          {m.ss_fence_sitting()}
        {:else if level === 'ally'}
          {m.ss_resonance()}
        {:else}
          {m.ss_faction_reason({
            likes: `${STAT_LOOKS[faction.likes].name()} ${shares[faction.likes]}%`,
            dislikes: `${STAT_LOOKS[faction.dislikes].name()} ${shares[faction.dislikes]}%`,
          })}
        {/if}
      </p>
    </li>
  {/each}
</ul>

<style>
  li {
    padding-block: 3px;
    border-top: 1px solid var(--line);
    font-size: var(--text-sm);
    line-height: 1.3;
  }
  li p.small {
    font-size: var(--text-xs);
  }
</style>
