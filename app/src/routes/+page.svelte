<script lang="ts">
  import Book from '~icons/lucide/book-open';
  import Sprout from '~icons/lucide/sprout';
  import { castsOf } from '@food-chain/rules-engine/food-chain';
  import BrowserOffer from '#lib/food-chain/lobby/BrowserOffer.svelte';
  import { USUAL_ANIMALS } from '#lib/food-chain/lobby/usual-animals.ts';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import NightPage from '#lib/shell/NightPage.svelte';
  import PlayMenu from '#lib/food-chain/lobby/PlayMenu.svelte';
  import { dismissedResults } from '#lib/food-chain/lobby/remembered.ts';
  import Ring from '#lib/food-chain/lobby/Ring.svelte';
  import SoloGames from '#lib/shell/SoloGames.svelte';
  import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';

  const queue = watched((link) => link.queue());
  const rules = watched((link) => link.liveRuleset());
  const seats = $derived(rules.current?.status.seats ?? USUAL_ANIMALS.length);
  const waiting = $derived(
    lobby.player?.queue?.lapsed === false ? Math.max(queue.current?.waiting ?? 1, 1) : undefined,
  );

  const latest = watched((link) => link.history(1));
  const result = $derived(latest.current?.[0]);

  const isNewcomer = $derived(
    dismissedResults.isEmpty && Object.keys(lobby.player?.record ?? {}).length === 0,
  );
</script>

<svelte:head><title>{waiting ? `${waiting}/${seats} · ` : ''}{m.common_title()}</title></svelte:head>

<NightPage>
  {#snippet corner()}
    <Button variant="quiet" href="/rules"><Book aria-hidden="true" />{m.lobby_rules()}</Button>
  {/snippet}

  <main>
    <div class="notices">
      <BrowserOffer />
      {#if result && !dismissedResults.has(result.id)}
        {#await import('#lib/food-chain/lobby/ResultCard.svelte') then { default: ResultCard }}
          <ResultCard {result} />
        {/await}
      {/if}
    </div>

    <div class="table">
      <Ring roles={rules.current?.ruleset.roles} lit={waiting}>
        <h1 class={{ small: waiting }}>{m.common_title()}</h1>
        <p role="status">
          {#if waiting}
            <strong>{waiting}<small>/{seats}</small></strong>{m.lobby_gathering()}
          {:else}
            {m.lobby_tagline({ seats })}
          {/if}
        </p>
      </Ring>
    </div>

    <div class="doors">
      <p class="pitch">{m.lobby_pitch()}</p>
      <PlayMenu
        count={queue.current}
        practiceCasts={rules.current ? castsOf(rules.current.status, { practice: true }) : undefined}
        {isNewcomer}
        paused={rules.current?.status.paused ?? false}
      />
      {#if isNewcomer && !waiting}
        <a class="newcomer" href="/tutorial"><Sprout aria-hidden="true" />{m.lobby_newcomer()}</a>
      {/if}
      <SoloGames />
      {#if lobby.player !== undefined && !waiting}
        {#await import('#lib/account/Offer.svelte') then { default: Offer }}
          <Offer record={lobby.player?.record ?? {}} />
        {/await}
      {/if}
    </div>
  </main>

  <nav aria-label={m.lobby_more()}>
    {#if !isNewcomer || waiting}<Button variant="quiet" href="/tutorial">{m.lobby_tutorial()}</Button>{/if}
    <Button variant="quiet" href="/history">{m.lobby_history()}</Button>
    <Button variant="quiet" href="/leaderboard">{m.record_leaderboard()}</Button>
    <Button variant="quiet" href="/account">{m.account_title()}</Button>
    <Button variant="quiet" href="/balance">{m.lobby_balance()}</Button>
    <Button variant="quiet" href="/privacy">{m.lobby_privacy()}</Button>
  </nav>
</NightPage>

<style>
  main {
    display: grid;
    flex: 1;
    align-content: center;
    width: min(100%, 26rem);
    margin-inline: auto;
  }
  .table {
    width: min(100%, 46svh);
    min-width: 17rem;
    margin: var(--space-2) auto var(--space-4);
  }
  h1 {
    color: #f9edc6;
    font-size: 14cqw;
    font-weight: 900;
    letter-spacing: -0.04em;
    line-height: 1;
    text-shadow: 0 0 0.6em rgb(244 197 96 / 0.45);
  }
  h1.small {
    font-size: 5.5cqw;
  }
  .table p {
    color: var(--ink-soft);
    font-size: max(var(--text-xs), 3.8cqw);
    text-wrap: balance;
  }
  strong {
    display: block;
    color: var(--accent);
    font-size: 20cqw;
    font-weight: 900;
    line-height: 1.05;
  }
  strong small {
    color: var(--ink-soft);
    font-size: 0.4em;
  }
  .doors {
    display: grid;
    align-content: start;
    gap: var(--space-3);
  }
  .pitch {
    font-weight: 650;
    text-align: center;
    text-wrap: balance;
  }
  .newcomer {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: var(--touch);
    margin-block: calc(-1 * var(--space-2));
    color: var(--good);
    font-size: var(--text-sm);
    font-weight: 650;
    text-underline-offset: 0.25em;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin-top: var(--space-3);
    font-size: var(--text-xs);
  }
  @media (min-width: 52rem) {
    main {
      grid-template-columns: minmax(0, 1fr) 24rem;
      grid-template-rows: 1fr auto auto 1fr;
      column-gap: var(--space-6);
      width: 100%;
    }
    .table {
      grid-area: 1 / 1 / 5;
      align-self: center;
      width: min(100%, 74svh);
    }
    .notices {
      grid-area: 2 / 2;
    }
    .doors {
      grid-area: 3 / 2;
      gap: var(--space-4);
      margin-top: var(--space-4);
    }
    .pitch {
      font-size: var(--text-xl);
      font-weight: 800;
      line-height: 1.25;
      text-align: start;
    }
  }
</style>
