<script lang="ts">
  import type { CampaignName, Outcome, RunView } from '@food-chain/rules-engine/project-ss';
  import History from '~icons/lucide/history';
  import { m } from '#lib/paraglide/messages.js';
  import RankedResult from '#lib/solo/daily/RankedResult.svelte';
  import SaveNotice from '#lib/solo/SaveNotice.svelte';
  import ShareSeed from '#lib/solo/ShareSeed.svelte';
  import Button from '#lib/ui/Button.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Sheet from '#lib/ui/Sheet.svelte';
  import Skyline from '../office/Skyline.svelte';
  import type { Session } from '../session.svelte.ts';
  import { ENDING_KINDS, FATES } from '../wording.ts';
  import Chronicle from './Chronicle.svelte';
  import CodexButton from './CodexButton.svelte';
  import Keywords from './Keywords.svelte';
  import { linkTo } from './links.ts';

  interface Props {
    session: Session;
    view: RunView;
    outcome: Outcome;
    campaign?: CampaignName;
  }

  const { session, view, outcome, campaign }: Props = $props();
  const { fate, ending } = $derived(outcome);
  /** Solving the last mystery ends the run, so the board never gets to show its answer. */
  const solved = $derived(view.chronicle.slice(-1).find(({ deed }) => deed === 'solved'));

  let chronicleOpen = $state(false);
</script>

<main class="stack">
  <SaveNotice slot={session.slot} />
  <article class="paper stack">
    <figure>
      <Skyline entropy={fate === 'survival' ? 0 : fate === 'entropy' || fate === 'irreversible' ? 100 : 55} />
      <span class={['stamp slam', { survived: fate === 'survival' }]}>{FATES[fate]()}</span>
    </figure>
    <p class="small spread">
      {ENDING_KINDS[ending.kind]()}
      {#if session.slot.endings[ending.id] === 1}<b class="bad">{m.ss_new_ending()}</b>{/if}
    </p>
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{localized(ending.title)}</h1>
    {#if solved?.subject && solved.choice}
      <div class="slip">
        <b>{m.ss_deed_solved({ subject: localized(solved.subject) })}</b>
        <p class="story">{localized(solved.choice)}</p>
      </div>
    {/if}
    <p class="story">{localized(ending.text)}</p>
    <Keywords keywords={view.keywords} />
    <div class="small spread">
      {m.ss_tenure({ week: view.week, turn: view.turn })}
      <ShareSeed link={linkTo(session, view.seed, campaign)} />
    </div>
  </article>
  <RankedResult {session} />
  <div class="actions">
    <CodexButton {session} />
    <Button onclick={() => (chronicleOpen = true)}><History aria-hidden="true" />{m.ss_chronicle()}</Button>
    <Button href="/project-ss">{m.ss_leave()}</Button>
    <Button
      variant="primary"
      aria-disabled={session.busy}
      onclick={() => session.busy || session.takeOffice(null, campaign)}
    >
      {m.ss_next_run()}
    </Button>
  </div>
</main>
{#if chronicleOpen}
  <Sheet title={m.ss_chronicle()} onclose={() => (chronicleOpen = false)}>
    <Chronicle entries={view.chronicle} />
  </Sheet>
{/if}

<style>
  main.stack {
    align-content: center;
    max-width: 32rem;
    min-height: var(--page-height);
    margin-inline: auto;
    padding: var(--space-3);
  }
  article {
    padding: var(--space-4) var(--space-4) var(--space-1);
    animation: arrive 700ms var(--ease);
  }
  figure {
    position: relative;
    display: grid;
    place-items: center;
    aspect-ratio: 300 / 130;
  }
  figure .stamp.slam {
    background: var(--paper);
    font-size: var(--text-lg);
    animation-delay: 700ms;
  }
  figure .survived {
    color: var(--good);
  }
  h1 {
    margin-top: calc(-1 * var(--space-2));
    font-size: var(--text-xl);
    outline: 0;
  }
  .story {
    font-family: var(--serif);
    line-height: 1.7;
  }
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 2rem;
    }
  }
</style>
