<script lang="ts">
  import type { Settings } from '@food-chain/rules-engine/food-chain';
  import Crown from '~icons/lucide/crown';
  import Eye from '~icons/lucide/eye';
  import Footprints from '~icons/lucide/footprints';
  import Repeat from '~icons/lucide/repeat';
  import Swords from '~icons/lucide/swords';
  import { m } from '#lib/paraglide/messages.js';

  const { rounds, settings }: { rounds: number; settings?: Settings } = $props();
</script>

{#snippet phase(Icon: typeof Eye, name: string, seconds: number | undefined, gist: string)}
  <div class="phase">
    <Icon aria-hidden="true" />
    <h3>
      {name}
      {#if seconds}<small>{m.learn_seconds({ seconds })}</small>{/if}
    </h3>
    <p>{gist}</p>
  </div>
{/snippet}

<ol>
  <li>{@render phase(Eye, m.table_phase_meeting(), settings?.meetingSeconds, m.learn_flow_meeting())}</li>
  <li class="rounds">
    <span class="times"><Repeat aria-hidden="true" />{m.learn_flow_times({ rounds })}</span>
    {@render phase(Footprints, m.learn_rules_move(), settings?.moveSeconds, m.learn_flow_move())}
    {@render phase(Swords, m.learn_rules_round(), settings?.roundSeconds, m.learn_flow_round())}
  </li>
  <li>{@render phase(Crown, m.table_phase_blame(), settings?.blameSeconds, m.learn_flow_blame())}</li>
</ol>

<style>
  ol {
    display: grid;
    gap: var(--space-3);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-4) var(--space-3) var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--surface);
  }
  .rounds {
    position: relative;
    border: 1px dashed var(--accent);
  }
  .times {
    position: absolute;
    top: -0.8em;
    right: var(--space-3);
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding-inline: var(--space-2);
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-xs);
    font-weight: 750;
  }
  .phase {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    gap: var(--space-1) var(--space-2);
  }
  h3 {
    font-size: var(--text-md);
  }
  small {
    color: var(--accent);
  }
  p {
    grid-column: 2;
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  @container rulebook (min-width: 50rem) {
    ol {
      grid-template-columns: 1fr 2fr 1fr;
    }
    .rounds {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
