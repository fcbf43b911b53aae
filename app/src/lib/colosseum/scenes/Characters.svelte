<script lang="ts">
  import { start, view, type View } from '@food-chain/rules-engine/colosseum';
  import { onDestroy, untrack } from 'svelte';
  import Back from '~icons/lucide/arrow-left';
  import { goto } from '$app/navigation';
  import { m } from '#lib/paraglide/messages.js';
  import { takeFocus } from '#lib/solo/focus.ts';
  import AbandonQuestion from '#lib/solo/AbandonQuestion.svelte';
  import { readRunLink, runAddress } from '#lib/solo/run-link.ts';
  import SafariNotice from '#lib/solo/SafariNotice.svelte';
  import SeedField from '#lib/solo/SeedField.svelte';
  import { dailySeed, isSecretSeed, newSeed, readSeed } from '#lib/solo/seeds.ts';
  import Button from '#lib/ui/Button.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Portrait from '../art/Portrait.svelte';
  import Glossary from '../frame/Glossary.svelte';
  import { getSession } from '../session.svelte.ts';
  import { onHitTerm, statTerms } from '../terms.ts';
  import { itemName, STAT_NAMES } from '../wording.ts';

  interface Props {
    seed: string;
    fighter?: string;
    isRanked: boolean;
    onstart: () => void;
    onback: () => void;
  }

  const { seed, fighter, isRanked, onstart, onback }: Props = $props();
  const session = getSession();
  const { content } = session;

  const roster = content.characters.flatMap((character) => {
    const run = start(content, '', character.id);
    return run.ok ? { ...character, ...view(content, run.value) } : [];
  });
  let typed = $state(untrack(() => seed));
  let picked = $state(known(untrack(() => fighter)) ?? roster[0]?.id ?? '');
  let asking = $state(false);
  let isOpen = true;
  onDestroy(() => (isOpen = false));
  const chosen = $derived(roster.find(({ id }) => id === picked));

  function known(wanted: string | undefined): string | undefined {
    return roster.find(({ id }) => id === wanted)?.id;
  }

  function kitOf({ worn, bag }: View): string {
    const names = [...worn, ...bag].map(({ item }) => itemName(item));
    const copies = (name: string): number => names.filter((other) => other === name).length;
    return names
      .filter((name, index) => names.indexOf(name) === index)
      .map((name) => (copies(name) > 1 ? `${name} ×${copies(name)}` : name))
      .join(', ');
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const link = readRunLink(typed);
    if (link && link.ruleset !== 'colosseum') void goto(runAddress(link));
    else if (session.inProgress) asking = true;
    else void begin();
  }

  async function begin(): Promise<void> {
    asking = false;
    const hasBegun = isRanked
      ? await session.beginRanked(picked, () => isOpen)
      : session.begin(readRunLink(typed)?.seed ?? readSeed(typed) ?? newSeed(), picked);
    if (hasBegun) onstart();
  }
</script>

<form onsubmit={submit}>
  <header>
    <Button variant="quiet" aria-label={m.colosseum_back()} onclick={onback}>
      <Back aria-hidden="true" />
    </Button>
    <h1 {@attach takeFocus}>{m.colosseum_choose_fighter()}</h1>
  </header>

  <div class="roster" role="radiogroup" aria-label={m.colosseum_choose_fighter()}>
    {#each roster as { id, name, hero }, index (id)}
      <label>
        <input
          type="radio"
          name="fighter"
          value={id}
          aria-keyshortcuts={String(index + 1)}
          bind:group={picked}
        />
        <Portrait image={hero.image} looks={hero.looks} />{localized(name)}
      </label>
    {/each}
  </div>

  {#if chosen}
    <section>
      <p>{localized(chosen.style)}</p>
      <dl>
        {#each ['hp', 'atk', 'def'] as const as stat (stat)}
          <div>
            <dt>{STAT_NAMES[stat]()}</dt>
            <dd>{chosen.hero.stats[stat]}</dd>
          </div>
        {/each}
      </dl>
      <Glossary
        terms={[
          ...statTerms(content, { ...chosen.hero.stats, hp: 0, atk: 0, def: 0 }),
          ...chosen.hero.onHit.map((status) => onHitTerm(content, status)),
        ]}
      />
      <small>
        {m.colosseum_starts_with()}: {kitOf(chosen)}
      </small>
    </section>
  {/if}

  <footer>
    {#if isRanked}
      <small><b>{m.daily_ranked_run()}</b> {m.daily_ranked_hint()}</small>
    {:else if seed === dailySeed()}
      <small><b>{m.solo_daily()}</b> {m.solo_daily_hint()}</small>
    {:else if isSecretSeed(seed)}
      <small><b>{m.daily_unranked()}</b> {m.daily_secret_seed()}</small>
    {:else}
      <SeedField
        bind:value={typed}
        ruleset="colosseum"
        onlink={(link) => (picked = known(link.fighter) ?? picked)}
      />
    {/if}
    <Button type="submit" variant="primary" disabled={session.slot.unreadable}>
      {session.isAsking ? m.daily_asking() : m.colosseum_start()}
    </Button>
    <SafariNotice />
  </footer>
</form>
{#if asking}<AbandonQuestion
    run={session.slot.current}
    onconfirm={begin}
    onclose={() => (asking = false)}
  />{/if}

<style>
  form {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-3);
    width: min(100%, 60rem);
    margin-inline: auto;
    padding: var(--space-1) var(--space-3) var(--space-4);
  }
  header {
    display: flex;
    align-items: center;
  }
  h1 {
    color: var(--accent);
    font-size: var(--text-lg);
  }
  .roster {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-1);
  }
  label {
    position: relative;
    display: grid;
    gap: var(--space-1);
    padding: var(--space-1);
    border: 2px solid transparent;
    border-radius: var(--radius-lg);
    color: var(--ink-soft);
    font: 700 var(--text-md) var(--display);
    text-align: center;
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: var(--surface-raised);
    color: var(--accent);
  }
  label:not(:has(:checked)) :global(svg) {
    --ambience: paused;
    opacity: 0.6;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--ink);
  }
  input {
    position: absolute;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  section,
  footer {
    display: grid;
    align-content: start;
    gap: var(--space-2);
  }
  section {
    flex: 1;
  }
  dl,
  dl div {
    display: flex;
    align-items: baseline;
    justify-content: space-around;
    gap: var(--space-2);
    margin: 0;
  }
  dl {
    padding-block: var(--space-1);
    border-block: 1px solid var(--line);
  }
  dd {
    margin: 0;
    font: 750 var(--text-lg) var(--display);
  }
  dt,
  small {
    color: var(--ink-soft);
    font-size: 0.8125rem;
  }
  b {
    color: var(--accent);
  }
  @media (min-width: 60rem) {
    form {
      display: grid;
      grid-template: auto auto 17rem / 3fr 2fr;
      align-content: center;
      gap: var(--space-4) var(--space-6);
    }
    header,
    .roster {
      grid-column: 1 / -1;
    }
    .roster {
      gap: var(--space-5);
    }
    label {
      padding: var(--space-3);
      font-size: var(--text-lg);
    }
  }
</style>
