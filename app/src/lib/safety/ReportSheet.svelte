<!-- @component Reports a player to the moderators. Render it to open it. -->
<script lang="ts">
  import type { Complaint } from '@food-chain/rules-engine/calls';
  import { MAX_TEXT_LENGTH } from '@food-chain/rules-engine/food-chain';
  import { REPORT_REASONS, type ReportReason } from '@food-chain/rules-engine/lobby';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import Choice from '#lib/ui/Choice.svelte';
  import { REASON_WORDS } from './reasons.ts';

  interface Props {
    name: string;
    /** What the moderators are sent. */
    hint: string;
    reasons?: readonly ReportReason[];
    /** Resolves to whether the report was taken. */
    send: (complaint: Complaint) => Promise<boolean>;
    onclose: () => void;
  }

  const { name, hint, reasons = REPORT_REASONS, send, onclose }: Props = $props();

  let picked: ReportReason | undefined = $state();
  const reason = $derived(picked ?? reasons[0] ?? 'other');
  let note = $state('');
  let busy = $state(false);

  async function submit(): Promise<void> {
    busy = true;
    if (await send({ reason, note })) onclose();
    busy = false;
  }
</script>

<Sheet title={m.lobby_report_title({ nickname: name })} {onclose}>
  <div>
    <Choice
      legend={m.lobby_report_reason()}
      options={reasons.map((value) => ({ value, label: REASON_WORDS[value]() }))}
      value={reason}
      onchange={(chosen) => (picked = chosen)}
    />
  </div>
  <label>
    {m.lobby_report_note()}
    <textarea bind:value={note} maxlength={MAX_TEXT_LENGTH} rows="2"></textarea>
  </label>
  <p>{hint}</p>
  <Button variant="danger" disabled={busy} onclick={submit}>{m.lobby_report_send()}</Button>
</Sheet>

<style>
  div > :global(fieldset) {
    grid-template-columns: 1fr 1fr;
  }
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
