<!-- @component The frame that both rulesets are played in: the calendar, the dashboard and the drawers. -->
<script lang="ts">
  import { WEEK, type CampaignName, type RunView } from '@food-chain/rules-engine/project-ss';
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Back from '~icons/lucide/arrow-left';
  import MenuIcon from '~icons/lucide/menu';
  import { m } from '#lib/paraglide/messages.js';
  import { rescueFocus } from '#lib/solo/focus.ts';
  import SaveNotice from '#lib/solo/SaveNotice.svelte';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import DrawerBar from './DrawerBar.svelte';
  import type { Drawer } from './drawers.ts';
  import Lesson from './Lesson.svelte';
  import { lessonsSwitch } from './lessons.ts';
  import Menu from './Menu.svelte';
  import Ending from './records/Ending.svelte';
  import type { Session } from './session.svelte.ts';
  import { entryText } from './wording.ts';

  interface Props {
    session: Session;
    view: RunView;
    /** How far the run has to go. */
    goal: string;
    lesson?: string;
    campaign?: CampaignName;
    drawers: readonly Drawer[];
    opened?: string | null;
    dashboard: Snippet;
    /** The top of the menu. */
    holdings: Snippet;
    children: Snippet;
  }

  let { opened = $bindable(null), ...props }: Props = $props();
  const { session, view, goal, lesson, drawers, dashboard, holdings, children } = $derived(props);

  const wide = new MediaQuery('min-width: 70rem');
  const lyingOpen = $derived(wide.current ? drawers.filter(({ side }) => side) : []);
  const drawer = $derived(drawers.find(({ id }) => id === opened));
  const close = (): void => void (opened = null);

  $effect.pre(() => {
    if (view.outcome) close();
  });
  $effect(() => view && rescueFocus());
</script>

{#if view.outcome}
  <Ending {session} {view} outcome={view.outcome} campaign={props.campaign} />
{:else}
  <div class="desk">
    <main>
      <header class="spread">
        <Button variant="quiet" href="/project-ss" aria-label={m.ss_leave()}>
          <Back aria-hidden="true" />
        </Button>
        <div class="calendar">
          <h1 tabindex="-1">
            {m.ss_week({ week: view.week })}
            <span class="days" role="img" aria-label={m.ss_until_council({ count: view.approvalsToCouncil })}>
              {#each { length: WEEK }, day}<i class={{ done: day < WEEK - view.approvalsToCouncil }}
                ></i>{/each}
            </span>
          </h1>
          <p>{goal}</p>
        </div>
        <Button variant="quiet" aria-label={m.ss_menu()} onclick={() => (opened = 'menu')}>
          <MenuIcon aria-hidden="true" />
        </Button>
      </header>
      <div class="dashboard">{@render dashboard()}</div>
      <SaveNotice slot={session.slot} />
      {#if lesson && lessonsSwitch.current === 'on' && session.isNewcomer}
        <Lesson text={lesson} />
      {/if}
      {@render children()}
      <DrawerBar
        drawers={drawers.filter((each) => !lyingOpen.includes(each))}
        onopen={(id) => (opened = id)}
      />
    </main>
    {#each lyingOpen as { id, title, side, body } (id)}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <section class="paper stack" style:grid-area={side} aria-label={title} tabindex="0" data-drawer>
        <h2>{title}</h2>
        {@render body()}
      </section>
    {/each}
  </div>

  {#if drawer}
    <Sheet title={drawer.title} onclose={close}>{@render drawer.body()}</Sheet>
  {:else if opened === 'menu'}
    <Sheet title={m.ss_menu()} onclose={close}>
      {@render holdings()}
      <Menu {session} />
    </Sheet>
  {/if}
{/if}
<p class="visually-hidden" role="status">{session.latest.map(entryText).join('. ')}</p>

<style>
  .desk {
    display: grid;
    grid-template: 'main' / minmax(0, 28rem);
    justify-content: center;
  }
  main {
    display: flex;
    flex-direction: column;
    grid-area: main;
    gap: var(--space-2);
    min-height: var(--page-height);
    padding-inline: var(--space-3);
  }
  header {
    margin: 0 calc(-1 * var(--space-3)) calc(-1 * var(--space-2));
  }
  .calendar {
    text-align: center;
  }
  h1 {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    font-size: var(--text-md);
    outline: 0;
  }
  .calendar p {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    line-height: 1.25;
  }
  .days {
    display: flex;
    gap: 3px;
  }
  i {
    width: 9px;
    height: 9px;
    border: 1px solid var(--ink-soft);
    border-radius: 50%;
  }
  .done {
    border-color: #f0523c;
    background: #f0523c;
  }
  .dashboard {
    position: sticky;
    z-index: 4;
    top: var(--banner-height);
    display: grid;
    gap: var(--space-1);
    padding: 6px var(--space-2) 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
  }
  section {
    position: sticky;
    top: calc(var(--banner-height) + var(--space-5));
    align-self: start;
    max-height: calc(var(--page-height) - 2 * var(--space-5));
    margin-top: var(--space-5);
    padding: var(--space-4);
    overflow-y: auto;
    scrollbar-width: thin;
  }
  h2 {
    font-size: var(--text-lg);
  }
  @media (min-width: 70rem) {
    .desk {
      grid-template: 'left main right' / minmax(0, 23rem) 28rem minmax(0, 23rem);
      gap: var(--space-5);
      padding-inline: var(--space-5);
    }
  }
</style>
