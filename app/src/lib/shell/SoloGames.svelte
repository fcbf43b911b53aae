<script lang="ts">
  import Helmet from '~icons/game-icons/spartan-helmet';
  import Spy from '~icons/game-icons/spy';
  import { m } from '#lib/paraglide/messages.js';
</script>

<section>
  <h2>{m.lobby_solo()}</h2>
  <a class="arena" href="/colosseum">
    <Helmet aria-hidden="true" />
    <b>{m.lobby_colosseum()}</b>
    <span>{m.lobby_colosseum_hint()}</span>
  </a>
  <a class="dossier" href="/project-ss">
    <Spy aria-hidden="true" />
    <b>{m.lobby_project_ss()}</b>
    <span>{m.lobby_project_ss_hint()}</span>
  </a>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  h2 {
    grid-column: 1 / -1;
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 650;
  }
  a {
    display: grid;
    align-content: start;
    gap: 2px;
    padding: var(--space-3);
    border-radius: var(--radius);
    text-decoration: none;
    transition: translate 150ms var(--ease);
  }
  a:hover {
    translate: 0 -2px;
  }
  a :global(svg) {
    margin-bottom: var(--space-1);
    font-size: 1.9rem;
  }
  b {
    line-height: 1.25;
  }
  span {
    font-size: var(--text-xs);
    line-height: 1.35;
  }
  .arena {
    background: radial-gradient(circle at 15% 0, #8a4a17, #2c170b 75%);
    color: #fbe3b8;
  }
  .dossier {
    background: linear-gradient(160deg, #e9dfc4, #c9bb97);
    color: #26211a;
  }
</style>
