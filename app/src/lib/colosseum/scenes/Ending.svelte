<script lang="ts">
  import { COLOSSEUM, type Run, type View } from '@food-chain/rules-engine/colosseum';
  import { m } from '#lib/paraglide/messages.js';
  import RankedResult from '#lib/solo/daily/RankedResult.svelte';
  import { takeFocus } from '#lib/solo/focus.ts';
  import ShareSeed from '#lib/solo/ShareSeed.svelte';
  import Button from '#lib/ui/Button.svelte';
  import HeroInArena from '../art/HeroInArena.svelte';
  import ItemIcon from '../items/ItemIcon.svelte';
  import { getSession } from '../session.svelte.ts';
  import { fateOf, itemName } from '../wording.ts';
  import PictureScreen from './PictureScreen.svelte';

  interface Props {
    run: Run;
    view: View;
    onchoose: (seed: string) => void;
    onmenu: () => void;
  }

  const { run, view, onchoose, onmenu }: Props = $props();
  const session = getSession();

  const summary = $derived(COLOSSEUM.score(run).summary);
  const title = $derived.by(() => {
    if (run.champion) return m.colosseum_legend();
    return summary.death ? m.colosseum_fallen() : m.colosseum_retired();
  });
  const mood = $derived(summary.death ? 'fallen' : run.champion ? 'cheered' : 'waiting');
  const figures = $derived([
    [m.colosseum_tally_stage(), run.stage],
    [m.colosseum_tally_wins(), run.tally.wins],
    [m.colosseum_tally_turns(), run.tally.turns],
    [m.colosseum_tally_risks(), run.tally.risksWon],
    [m.colosseum_tally_best(), run.tally.bestBlow],
  ]);
</script>

<PictureScreen>
  {#snippet picture()}<HeroInArena
      tier={view.tier}
      image={view.hero.image}
      looks={view.hero.looks}
      {mood}
    />{/snippet}
  <h1 {@attach takeFocus}>{title}</h1>
  {#if summary.death}<p>{fateOf(summary)}</p>{/if}
  <dl>
    {#each figures as [name, value] (name)}<div>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>{/each}
  </dl>
  <ul aria-label={m.colosseum_equipped()}>
    {#each view.worn as { item } (item.uid)}<li><ItemIcon {item} />{itemName(item)}</li>{/each}
  </ul>
  <RankedResult {session} />
  <div class="ways" inert={session.busy}>
    <Button variant="primary" onclick={() => onchoose('')}>{m.colosseum_again()}</Button>
    <Button onclick={() => onchoose(run.seed)}>{m.colosseum_same_seed()}</Button>
    <ShareSeed link={{ ruleset: 'colosseum', seed: run.seed, fighter: run.hero.character }} />
    <Button variant="quiet" onclick={onmenu}>{m.colosseum_main_menu()}</Button>
  </div>
</PictureScreen>

<style>
  p,
  dl,
  li {
    text-align: center;
  }
  dl {
    display: flex;
    justify-content: space-between;
    margin: 0;
    padding-block: var(--space-2);
    border-block: 1px solid var(--line);
  }
  dt,
  li {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    line-height: 1.3;
  }
  dd {
    margin: 0;
    font: 750 var(--text-lg) var(--display);
  }
  ul {
    display: flex;
    justify-content: center;
    gap: var(--space-1);
  }
  li {
    display: grid;
    flex: 0 1 25%;
    place-content: start center;
    justify-items: center;
    gap: var(--space-1);
  }
  .ways {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
