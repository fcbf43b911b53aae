<script lang="ts">
  import type { ColosseumTypes } from '@food-chain/rules-engine/colosseum';
  import type { RunRecord } from '@food-chain/rules-engine/solo';
  import Laurels from '~icons/game-icons/laurels';
  import Back from '~icons/lucide/arrow-left';
  import { m } from '#lib/paraglide/messages.js';
  import DailySheet from '#lib/solo/daily/DailySheet.svelte';
  import { takeFocus } from '#lib/solo/focus.ts';
  import RunHistory from '#lib/solo/RunHistory.svelte';
  import SafariNotice from '#lib/solo/SafariNotice.svelte';
  import { dailySeed } from '#lib/solo/seeds.ts';
  import Button from '#lib/ui/Button.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import LanguageSwitch from '#lib/ui/LanguageSwitch.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import Arena from '../art/Arena.svelte';
  import Figure from '../art/Figure.svelte';
  import Guide from '../frame/Guide.svelte';
  import Settings from '../frame/Settings.svelte';
  import { getSession } from '../session.svelte.ts';
  import { fateOf } from '../wording.ts';
  import PictureScreen from './PictureScreen.svelte';

  interface Props {
    oncontinue: () => void;
    onchoose: (seed: string, ranked?: boolean) => void;
  }

  const { oncontinue, onchoose }: Props = $props();
  const session = getSession();
  const { slot } = session;

  let sheet: 'daily' | 'history' | 'guide' | 'settings' | null = $state(null);
  const close = (): void => void (sheet = null);
  const today = $derived(
    slot.history.filter(({ seed }) => seed.startsWith(dailySeed())).map(({ summary }) => summary.stage),
  );
</script>

{#snippet outcome({ ending, summary }: RunRecord<ColosseumTypes>)}
  <p class="record">
    <b>{m.colosseum_continue_detail({ name: localized(summary.name), stage: summary.stage })}</b>
    {#if ending === 'champion'}<strong>
        <Laurels aria-hidden="true" />{m.colosseum_outcome_champion()}
      </strong>{/if}
    {#if summary.death || ending !== 'champion'}<span>{fateOf(summary)}</span>{/if}
  </p>
{/snippet}

<PictureScreen>
  {#snippet picture()}
    <Arena tier={2}>
      <g transform="translate(-108 6)"><Figure image="warrior" looks={['sword', 'round', 'plate']} /></g>
      <g transform="translate(84 6) scale(-1 1)" style:--breath="1.1s"><Figure image="lion" looks={[]} /></g>
    </Arena>
  {/snippet}
  <header>
    <h1 {@attach takeFocus}>{m.colosseum_title()}</h1>
    <p>{m.colosseum_tagline()}</p>
    {#if slot.endings.champion}
      <strong>
        <Laurels aria-hidden="true" />{m.colosseum_times_champion({ count: slot.endings.champion })}
      </strong>
    {/if}
  </header>
  <div class="ways">
    {#if session.run && session.inProgress}
      {const { hero, stage } = $derived(session.run)}
      <Button variant="primary" onclick={oncontinue}>
        {m.colosseum_continue()}<small>
          {m.colosseum_continue_detail({ name: localized(hero.name), stage })}
        </small>
      </Button>
    {/if}
    <Button
      variant={session.inProgress ? 'plain' : 'primary'}
      disabled={slot.unreadable}
      onclick={() => onchoose('')}
    >
      {m.colosseum_new_game()}
    </Button>
    <Button disabled={slot.unreadable} onclick={() => (sheet = 'daily')}>
      {m.solo_daily()}
      {#if today.length > 0}<small>{m.colosseum_daily_played({ stage: Math.max(...today) })}</small>{/if}
    </Button>
    <div class="row">
      <Button variant="quiet" onclick={() => (sheet = 'guide')}>{m.colosseum_guide()}</Button>
      <Button variant="quiet" onclick={() => (sheet = 'history')}>{m.solo_history()}</Button>
      <Button variant="quiet" onclick={() => (sheet = 'settings')}>{m.colosseum_settings()}</Button>
    </div>
    <SafariNotice />
    <div class="row edge">
      <Button variant="quiet" href="/"><Back aria-hidden="true" />{m.common_lobby()}</Button>
      <LanguageSwitch />
    </div>
  </div>
</PictureScreen>

{#if sheet === 'daily'}
  <DailySheet
    {session}
    onranked={() => onchoose(dailySeed(), true)}
    onunranked={() => onchoose(dailySeed())}
    {oncontinue}
    onclose={close}
  />
{:else if sheet === 'guide'}
  <Guide onclose={close} />
{:else if sheet === 'history'}
  <Sheet title={m.solo_history()} onclose={close}>
    <RunHistory
      history={slot.history}
      {outcome}
      linkTo={({ seed, summary }) => ({ ruleset: 'colosseum', seed, fighter: summary.character })}
    />
  </Sheet>
{:else if sheet === 'settings'}
  <Sheet title={m.colosseum_settings()} onclose={close}><Settings onimport={close} /></Sheet>
{/if}

<style>
  header {
    color: var(--ink-soft);
    text-align: center;
  }
  strong {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--accent);
  }
  small {
    font-weight: 450;
  }
  .ways {
    display: grid;
    gap: var(--space-2);
  }
  .row {
    display: flex;
    justify-content: space-around;
    font-size: var(--text-sm);
  }
  .edge {
    justify-content: space-between;
    border-top: 1px solid var(--line);
  }
  .record {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
  }
  .record span {
    width: 100%;
    font-size: var(--text-sm);
  }
</style>
