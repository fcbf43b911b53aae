<!-- @component Reports a seat to the operator. Render it to open it. -->
<script lang="ts">
  import { MAX_TEXT_LENGTH, type Seat } from '@food-chain/rules-engine/food-chain';
  import { REPORT_REASONS, type ReportReason } from '@food-chain/rules-engine/lobby';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { reportSeat } from './actions.ts';
  import Choice from '#lib/ui/Choice.svelte';

  const {
    gameId,
    seat,
    nickname,
    onclose,
  }: { gameId: string; seat: Seat; nickname: string; onclose: () => void } = $props();

  const REASONS: Record<ReportReason, () => string> = {
    abuse: m.lobby_report_abuse,
    spam: m.lobby_report_spam,
    cheating: m.lobby_report_cheating,
    other: m.lobby_report_other,
  };
  let reason: ReportReason = $state('abuse');
  let note = $state('');
  let busy = $state(false);

  async function send(): Promise<void> {
    busy = true;
    if (await reportSeat({ gameId, seat, reason, note })) onclose();
    busy = false;
  }
</script>

<Sheet title={m.lobby_report_title({ nickname })} {onclose}>
  <Choice
    legend={m.lobby_report_reason()}
    options={REPORT_REASONS.map((value) => ({ value, label: REASONS[value]() }))}
    value={reason}
    onchange={(chosen) => (reason = chosen)}
  />
  <label>
    {m.lobby_report_note()}
    <textarea bind:value={note} maxlength={MAX_TEXT_LENGTH} rows="2"></textarea>
  </label>
  <p>{m.lobby_report_hint()}</p>
  <Button variant="danger" disabled={busy} onclick={send}>{m.lobby_report_send()}</Button>
</Sheet>

<style>
  label {
    display: grid;
    gap: var(--space-1);
    font-weight: 650;
  }
  textarea {
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
    font-weight: 400;
    resize: none;
  }
  p {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
</style>
