<!-- @component The last look at a draft, or at a rollback, before it goes live. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { LONGEST_REVISION_NAME, LONGEST_REVISION_NOTE } from '@food-chain/rules-engine/calls';
  import { SETTINGS_PATH } from '@food-chain/rules-engine/documents';
  import {
    changesBetween,
    meaningOf,
    obstaclesTo,
    rollbackTo,
    withChanges,
    type Documents,
  } from '@food-chain/rules-engine/food-chain/design';
  import Undo from '~icons/lucide/undo-2';
  import { m } from '#lib/paraglide/messages.js';
  import { CALL_PROBLEMS } from '#lib/shell/call-problems.ts';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import Switch from '#lib/ui/Switch.svelte';
  import { toast } from '#lib/ui/toasts.svelte.ts';
  import type { Editor, PublishProblem } from '../editor.svelte.ts';
  import ChangeList from './ChangeList.svelte';
  import News from './News.svelte';
  import ProblemLinks from './ProblemLinks.svelte';

  interface Props {
    editor: Editor;
    /** Publishes this instead of the draft. */
    earlier?: { readonly documents: Documents; readonly name: string };
    onclose: () => void;
  }

  const { editor, earlier, onclose }: Props = $props();

  const PROBLEMS = { ...CALL_PROBLEMS, stale: m.studio_stale, 'has-errors': m.studio_mend_first };

  let name = $state(untrack(() => earlier?.name.slice(0, LONGEST_REVISION_NAME) ?? ''));
  let note = $state('');
  let liftsHold = $state(false);
  let isDiscarding = $state(false);
  let isBusy = $state(false);
  let problem: PublishProblem | null = $state(null);

  const changes = $derived(earlier ? rollbackTo(earlier.documents, editor.stored) : editor.draft);
  const documents = $derived(withChanges(editor.stored, changes));
  const obstacles = $derived(obstaclesTo(documents, editor.stored));
  const isHeld = $derived(meaningOf(SETTINGS_PATH, 'hold', documents[SETTINGS_PATH]?.hold) === true);
  const isReady = $derived(
    changes.length > 0 && obstacles.length === 0 && (earlier !== undefined || editor.conflicts.length === 0),
  );
  const staysHeld = $derived(isHeld && !liftsHold);

  async function publish(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBusy || !isReady) return;
    const lifted = withChanges(documents, [{ path: SETTINGS_PATH, field: 'hold', after: false }]);
    const draft = isHeld && liftsHold ? changesBetween(editor.stored, lifted) : changes;
    const outcome = staysHeld ? m.studio_saved_held() : m.studio_published();
    isBusy = true;
    problem = null;
    problem = await editor.publish({ draft, kind: earlier ? 'roll-back' : 'publish', name, note });
    isBusy = false;
    if (problem) return;
    toast(outcome);
    onclose();
  }

  function discard(): void {
    editor.discard();
    onclose();
  }
</script>

<Sheet title={earlier ? m.studio_roll_back() : m.studio_review()} {onclose}>
  <News {editor} />
  <ChangeList {changes} documents={{ ...editor.stored, ...documents }}>
    {#snippet action(change)}
      {#if !earlier}
        <Button
          variant="quiet"
          aria-label={m.studio_undo()}
          disabled={isBusy}
          onclick={() => editor.undo(change)}
        >
          <Undo aria-hidden="true" />
        </Button>
      {/if}
    {/snippet}
  </ChangeList>
  {#if changes.length === 0}<p class="aside-text">{m.studio_no_changes()}</p>{/if}
  <ProblemLinks problems={earlier ? obstacles : editor.problems} {documents} onfollow={onclose} />

  <form onsubmit={publish}>
    <label class="labelled">
      {m.studio_revision_name()}
      <input
        bind:value={name}
        required
        pattern=".*\S.*"
        maxlength={LONGEST_REVISION_NAME}
        autocomplete="off"
      />
    </label>
    <label class="labelled">
      {m.studio_revision_note()}
      <textarea bind:value={note} rows="2" maxlength={LONGEST_REVISION_NOTE}></textarea>
    </label>
    {#if isHeld}
      <Switch
        label={m.studio_lift_hold()}
        hint={m.studio_lift_hold_hint()}
        checked={liftsHold}
        onchange={(checked) => (liftsHold = checked)}
      />
    {/if}
    <p class="fault-text" role="alert">
      {problem ? PROBLEMS[problem]() : obstacles.length > 0 ? m.studio_mend_first() : ''}
    </p>
    <Button type="submit" variant="primary" disabled={!isReady} aria-busy={isBusy}>
      {isBusy ? m.studio_publishing() : staysHeld ? m.studio_save_held() : m.studio_publish()}
    </Button>
    <p class="aside-text">{m.studio_publish_note()}</p>
  </form>

  {#if isDiscarding}
    <div class="buttons">
      <Button onclick={() => (isDiscarding = false)}>{m.common_cancel()}</Button>
      <Button variant="danger" onclick={discard}>{m.studio_discard_all()}</Button>
    </div>
  {:else if !earlier && changes.length > 0}
    <Button variant="quiet" disabled={isBusy} onclick={() => (isDiscarding = true)}>
      {m.studio_discard()}
    </Button>
  {/if}
</Sheet>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
</style>
