<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
</script>

<section>
  <h2>{m.lobby_solo()}</h2>
  <a class="arena" href="/colosseum">
    <i aria-hidden="true">
      {#await import('~icons/game-icons/spartan-helmet') then { default: Helmet }}<Helmet />{/await}
    </i>
    <b>{m.lobby_colosseum()}</b>
    <span>{m.lobby_colosseum_hint()}</span>
  </a>
  <a class="dossier" href="/project-ss">
    <i aria-hidden="true">{#await import('~icons/game-icons/spy') then { default: Spy }}<Spy />{/await}</i>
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
  /* The drawings are large, so they arrive after the first paint, into a space kept for them. */
  i {
    display: flex;
    height: 1.2em;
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
