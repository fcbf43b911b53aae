<script module lang="ts">
  import type { Company } from '@food-chain/rules-engine/food-chain/record';

  // Outside the component, so that Back from a replay returns to the same list.
  let chosen: Company | undefined = $state();
</script>

<script lang="ts">
  import Trophy from '~icons/lucide/trophy';
  import Awaiting from '#lib/food-chain/lobby/Awaiting.svelte';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import { watchedCareer } from '#lib/food-chain/record/career.svelte.ts';
  import GamesIn from '#lib/food-chain/record/GamesIn.svelte';
  import RatingCard from '#lib/food-chain/record/RatingCard.svelte';
  import WinsByRole from '#lib/food-chain/record/WinsByRole.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import SidePage from '#lib/shell/SidePage.svelte';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/Choice.svelte';
  import Panel from '#lib/ui/Panel.svelte';

  void lobby.start();
  const career = watchedCareer();
  const played = (company: Company): number =>
    career.current?.[company].reduce((sum, { games }) => sum + games, 0) ?? 0;
  const company = $derived(chosen ?? (played('people') > 0 ? 'people' : 'practice'));
</script>

<SidePage title={m.learn_history()}>
  {#if !career.current}
    <Awaiting />
  {:else if played('people') + played('practice') === 0}
    <div class="empty">
      <p>{m.learn_history_empty()}</p>
      <Button variant="primary" href="/">{m.learn_tutorial_play()}</Button>
      <Button href="/leaderboard"><Trophy aria-hidden="true" />{m.record_leaderboard()}</Button>
    </div>
    <Panel title={m.record_animals()}><WinsByRole played={[]} /></Panel>
  {:else}
    <div class="columns">
      <RatingCard rating={career.current.rating}>
        <Button href="/leaderboard"><Trophy aria-hidden="true" />{m.record_leaderboard()}</Button>
      </RatingCard>
      <Choice
        legend={m.record_which_games()}
        options={[
          {
            value: 'people',
            label: m.record_with_people(),
            hint: m.record_count({ count: played('people') }),
          },
          {
            value: 'practice',
            label: m.record_practice(),
            hint: m.record_count({ count: played('practice') }),
          },
        ]}
        value={company}
        onchange={(picked) => (chosen = picked)}
      />
      <Panel title={m.learn_history_games()}>
        {#key company}<GamesIn {company} played={played(company)} />{/key}
      </Panel>
      <Panel title={m.record_animals()}>
        <WinsByRole played={career.current[company]} />
      </Panel>
    </div>
    <Button variant="quiet" href="/account">{m.record_keep()}</Button>
  {/if}
</SidePage>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(24rem, 40%)), 1fr));
    align-items: start;
    gap: var(--space-3);
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-4);
    margin-block: var(--space-6);
    text-align: center;
  }
</style>
