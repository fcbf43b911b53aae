<script lang="ts">
  import type { BattleView, View } from '@food-chain/rules-engine/colosseum';
  import Jeers from '~icons/game-icons/thumb-down';
  import Scroll from '~icons/lucide/scroll-text';
  import Close from '~icons/lucide/x';
  import { m } from '#lib/paraglide/messages.js';
  import { takeFocus } from '#lib/solo/focus.ts';
  import Button from '#lib/ui/Button.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { coach } from '../options.ts';
  import { getSession } from '../session.svelte.ts';
  import { intentMeaning, logLine, MOVE_NAMES } from '../wording.ts';
  import Belt from './Belt.svelte';
  import BetButton from './BetButton.svelte';
  import Duel from './Duel.svelte';
  import Intent from './Intent.svelte';
  import { lastTurnOf } from './last-turn.ts';
  import { lessonFor } from './lessons.ts';
  import Log from './Log.svelte';
  import FighterPanel from './FighterPanel.svelte';

  const { view, battle }: { view: View; battle: BattleView } = $props();
  const session = getSession();
  const JEERS_SHOWN_FROM = 5;

  let reading = $state(false);
  const names = $derived({ player: localized(view.hero.name), enemy: localized(battle.foe.name) });
  /** The battle as the player last had a choice in it: the controls hold still while a turn plays out. */
  const choice = $derived(view.scene.kind === 'battle' ? view.scene.battle : battle);
  const lesson = $derived(view.stage === 1 && coach.current === 'on' ? lessonFor(choice) : null);

  const lastTurn = $derived(lastTurnOf(session.log).map((event) => logLine(event, names)));
  const announcement = $derived.by(() => {
    const { action, risk, amount, chance } = choice.intent;
    const intent = `${m.colosseum_intent()}: ${MOVE_NAMES[action][risk]()} ${amount}, ${chance}%`;
    return session.busy ? '' : [...lastTurn, intent, intentMeaning(choice)].join('. ');
  });
</script>

<div class="battle">
  <h2 class="visually-hidden" {@attach takeFocus}>{m.colosseum_kind_battle()}: {names.enemy}</h2>
  <p class="visually-hidden" role="status">{announcement}</p>
  <div class="ring">
    <Duel {view} {battle} />
    <div class="plates">
      <FighterPanel
        name={names.player}
        fighter={battle.player}
        bleed={battle.bleed}
        grit={battle.luck - battle.player.stats.luck}
      />
      <FighterPanel
        name={names.enemy}
        fighter={battle.enemy}
        bleed={battle.bleed}
        tell={localized(battle.foe.tell)}
        elite={battle.foe.elite}
      />
    </div>
    <p class={['turn', { jeering: battle.rage > 0 }]}>
      {m.colosseum_turn(battle)}
      {#if battle.turnsOfPatience <= JEERS_SHOWN_FROM}
        <Jeers aria-hidden="true" />
        {battle.rage > 0
          ? m.colosseum_rage(battle)
          : m.colosseum_patience_left({ turns: battle.turnsOfPatience })}
      {/if}
    </p>
  </div>

  <div class="controls">
    <Intent battle={choice} spent={session.beat !== undefined} />
    {#if lesson}
      <div class="coach">
        <p><b>{m.colosseum_coach()}</b> {lesson.text}</p>
        <Button
          variant="quiet"
          aria-label={m.colosseum_coach_dismiss()}
          onclick={() => (coach.current = 'off')}
        >
          <Close aria-hidden="true" />
        </Button>
      </div>
    {/if}
    <div class="bets" role="group" aria-label={m.colosseum_bets()}>
      {#each choice.bets as bet (bet.action + bet.risk)}
        <BetButton
          {bet}
          battle={choice}
          advised={bet.action === lesson?.advice?.action && bet.risk === lesson.advice.risk}
        />
      {/each}
    </div>
    <div class="belt">
      <Belt {view} />
      <button class="recent" aria-keyshortcuts="L" onclick={() => (reading = true)}>
        <span>
          {#each lastTurn.slice(-2) as line, index (index)}<span>{line}</span>{/each}
        </span>
        <Scroll role="img" aria-label={m.colosseum_log()} />
      </button>
    </div>
  </div>

  <aside>
    <h3>{m.colosseum_habit()}</h3>
    <p>{localized(battle.foe.tell)}</p>
    <h3>{m.colosseum_log()}</h3>
    <Log log={session.log} {names} />
  </aside>
</div>

{#if reading}
  <Sheet title={m.colosseum_log()} onclose={() => (reading = false)}><Log log={session.log} {names} /></Sheet>
{/if}

<style>
  .battle {
    display: grid;
    grid-template: minmax(11.5rem, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  .ring {
    position: relative;
    overflow: hidden;
  }
  .plates {
    position: relative;
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: var(--space-2);
    padding: var(--space-2);
  }
  .turn {
    position: absolute;
    bottom: 0;
    left: 50%;
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 0.125rem var(--space-3) 0;
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--ground);
    font-size: var(--text-xs);
    font-weight: 700;
    white-space: nowrap;
    translate: -50%;
  }
  .jeering {
    background: #8f1610;
  }
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.375rem;
    padding: 0.375rem var(--space-2);
  }
  .bets {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.375rem;
  }
  .coach {
    --ink-soft: var(--on-accent);
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-1) 0 var(--space-1) var(--space-3);
    border-radius: var(--radius);
    background: #f3dfb4;
    color: var(--on-accent);
    font-size: 0.8125rem;
    line-height: 1.35;
  }
  .coach b {
    color: #8f1f1a;
  }
  .belt,
  .recent {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .recent {
    flex: 1 0 var(--touch);
    justify-content: end;
    min-width: 0;
    min-height: var(--touch);
    padding: 0 var(--space-2) 0 0;
    border: 0;
    background: none;
    color: var(--ink-soft);
    text-align: end;
  }
  .recent span {
    display: block;
    overflow: hidden;
    font-size: var(--text-xs);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  aside {
    display: none;
  }
  /* A phone on its side has room for the controls only beside the arena. */
  @media (orientation: landscape) and (max-height: 32rem) {
    .battle {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
    }
  }
  @media (min-width: 60rem) and (min-height: 32.01rem) {
    .battle {
      grid-template-columns: minmax(0, 1fr) 19rem;
      padding-left: var(--space-3);
    }
    .ring {
      border-radius: var(--radius-lg);
    }
    .controls {
      padding-inline: 0;
    }
    aside {
      display: block;
      grid-area: 1 / 2 / 3;
      padding-inline: var(--space-4);
      overflow: hidden;
      contain: size;
      mask: linear-gradient(#000 88%, transparent);
    }
    aside p {
      margin-block: var(--space-1) var(--space-4);
      color: var(--ink-soft);
      font-size: var(--text-sm);
    }
  }
</style>
