<!-- @component Asks for the id of a new animal or cast, and for the one to copy. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { BAD_ID, isRoleId } from '@food-chain/rules-engine/food-chain/design';
  import { RULEBOOK_CAST } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Sheet from '#lib/ui/Sheet.svelte';
  import type { Editor } from '../editor.svelte.ts';
  import { addressOf, nameOf } from '../names.ts';

  interface Props {
    editor: Editor;
    kind: 'roles' | 'casts';
    paths: readonly string[];
    open: string;
    onclose: () => void;
  }

  const { editor, kind, paths, open, onclose }: Props = $props();
  const faultId = $props.id();

  let typedId = $state('');
  let source = $derived(paths.includes(open) ? open : (paths[0] ?? ''));
  let fault = $state('');

  function faultIn(id: string, path: string): string {
    if (!isRoleId(id)) return `${m.balance_allowed()} ${localized(BAD_ID.allowed)}`;
    const isTaken = path in editor.documents || path in editor.stored || path === `casts/${RULEBOOK_CAST}`;
    return isTaken ? m.studio_id_taken() : '';
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    const id = typedId.trim().toLowerCase();
    const path = `${kind}/${id}`;
    fault = faultIn(id, path);
    if (fault) return;
    editor.setDocument(path, {
      ...editor.documents[source],
      nameKo: id,
      nameEn: id,
      enabled: false,
      note: '',
    });
    void goto(addressOf(path));
    onclose();
  }
</script>

<Sheet title={kind === 'roles' ? m.studio_new_animal() : m.studio_new_cast()} {onclose}>
  <form onsubmit={add}>
    <label class="labelled">
      {m.studio_id()}
      <input
        bind:value={typedId}
        required
        autocomplete="off"
        autocapitalize="off"
        aria-invalid={fault !== ''}
        aria-describedby={faultId}
      />
    </label>
    <p id={faultId} class={fault ? 'fault-text' : 'aside-text'} aria-live="polite">
      {fault || m.studio_id_hint()}
    </p>
    <label class="labelled">
      {m.studio_copy_of()}
      <select bind:value={source}>
        {#each paths as path (path)}<option value={path}>{nameOf(editor.documents, path)}</option>{/each}
      </select>
    </label>
    <Button type="submit" variant="primary">{m.studio_add()}</Button>
  </form>
</Sheet>

<style>
  form {
    display: grid;
    gap: var(--space-3);
  }
</style>
