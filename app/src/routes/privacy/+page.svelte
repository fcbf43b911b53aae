<script lang="ts">
  import {
    DAILY_KEPT_DAYS,
    DEPARTURE_KEPT_DAYS,
    GAME_KEPT_DAYS,
    PRESENCE_KEPT_DAYS,
    REPORT_KEPT_DAYS,
    STAFF_LOG_KEPT_DAYS,
  } from '@food-chain/rules-engine/documents';
  import { REMEMBERED_DAYS } from '@food-chain/rules-engine/food-chain/record';
  import ArrowLeft from '~icons/lucide/arrow-left';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import LanguageSwitch from '#lib/ui/LanguageSwitch.svelte';

  const forDays = (days: number): string =>
    days === 1 ? m.privacy_kept_day() : m.privacy_kept_days({ days });

  const stored = $derived([
    { name: m.privacy_record(), kept: m.privacy_kept_account(), text: m.privacy_record_text() },
    { name: m.privacy_sign_in(), kept: m.privacy_kept_account(), text: m.privacy_sign_in_text() },
    { name: m.privacy_name(), kept: m.privacy_kept_account(), text: m.privacy_name_text() },
    { name: m.privacy_solo(), kept: m.privacy_kept_account(), text: m.privacy_solo_text() },
    { name: m.privacy_blocks(), kept: m.privacy_kept_account(), text: m.privacy_blocks_text() },
    { name: m.privacy_game(), kept: forDays(GAME_KEPT_DAYS), text: m.privacy_game_text() },
    { name: m.privacy_presence(), kept: forDays(PRESENCE_KEPT_DAYS), text: m.privacy_presence_text() },
    { name: m.privacy_room(), kept: m.privacy_room_kept(), text: m.privacy_room_text() },
    { name: m.privacy_daily(), kept: forDays(DAILY_KEPT_DAYS), text: m.privacy_daily_text() },
    { name: m.privacy_companions(), kept: forDays(REMEMBERED_DAYS), text: m.privacy_companions_text() },
    { name: m.privacy_codes(), kept: forDays(DEPARTURE_KEPT_DAYS), text: m.privacy_codes_text() },
    { name: m.privacy_report(), kept: forDays(REPORT_KEPT_DAYS), text: m.privacy_report_text() },
    { name: m.privacy_ban(), kept: m.privacy_ban_kept(), text: m.privacy_ban_text() },
    { name: m.privacy_staff(), kept: forDays(STAFF_LOG_KEPT_DAYS), text: m.privacy_staff_text() },
    { name: m.privacy_replay(), kept: m.privacy_kept_on(), text: m.privacy_replay_text() },
  ]);
</script>

<svelte:head><title>{m.privacy_title()} · {m.common_title()}</title></svelte:head>

<main translate="yes">
  <nav>
    <Button variant="quiet" href="/"><ArrowLeft aria-hidden="true" />{m.common_lobby()}</Button>
    <LanguageSwitch />
  </nav>
  <header>
    <h1>{m.privacy_title()}</h1>
    <p>{m.privacy_lead()}</p>
  </header>

  <section>
    <h2>{m.privacy_server()}</h2>
    <dl>
      {#each stored as { name, kept, text } (name)}
        <div>
          <dt>{name} <span>{kept}</span></dt>
          <dd>{text}</dd>
        </div>
      {/each}
    </dl>
    <p>{m.privacy_expiry()}</p>
  </section>

  <section>
    <h2>{m.privacy_control()}</h2>
    <p>{m.privacy_control_text()}</p>
    <p><Button href="/account">{m.account_title()}</Button></p>
  </section>

  <section>
    <h2>{m.privacy_browser()}</h2>
    <p>{m.privacy_browser_text()}</p>
  </section>

  <section>
    <h2>{m.privacy_others()}</h2>
    <p>{m.privacy_operator()}</p>
    <p>{m.privacy_google()}</p>
    <p>{m.privacy_google_sign_in()}</p>
    {#if import.meta.env.VITE_APP_CHECK_KEY}
      <p>{m.privacy_recaptcha()}</p>
    {/if}
  </section>

  <section>
    <h2>{m.privacy_credits()}</h2>
    <p>{m.privacy_credits_text()}</p>
  </section>
</main>

<style>
  main,
  header,
  section {
    display: grid;
    gap: var(--space-3);
  }
  main {
    gap: var(--space-5);
    max-width: 46rem;
    margin-inline: auto;
    padding: var(--space-2) var(--space-4) var(--space-6);
  }
  nav {
    display: flex;
    justify-content: space-between;
  }
  h2 {
    font-size: var(--text-lg);
  }
  section p,
  dd {
    margin: 0;
    color: var(--ink-soft);
  }
  dl {
    margin: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  dl > div {
    padding: var(--space-3) var(--space-4);
  }
  dl > div + div {
    border-top: 1px solid var(--line);
  }
  dt {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 var(--space-3);
    font-weight: 650;
  }
  dt span {
    color: var(--accent);
  }
  dt span,
  dd {
    font-size: var(--text-sm);
  }
</style>
