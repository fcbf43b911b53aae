<!-- @component Stores one cast of the draft on the server, and offers the usual practice game on it. -->
<script lang="ts">
  import { STAGE_DRAFT } from '@food-chain/rules-engine/calls';
  import type { Cast, RoleId, Ruleset } from '@food-chain/rules-engine/food-chain';
  import Bot from '~icons/lucide/bot';
  import { act } from '#lib/food-chain/lobby/actions.ts';
  import { practiceRequest } from '#lib/food-chain/lobby/practice-options.ts';
  import PracticeSheet from '#lib/food-chain/lobby/PracticeSheet.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import { CALL_PROBLEMS } from '#lib/shell/call-problems.ts';
  import Button from '#lib/ui/Button.svelte';
  import { toast } from '#lib/ui/toasts.svelte.ts';
  import type { Editor } from '../editor.svelte.ts';

  const { editor, cast, ruleset }: { editor: Editor; cast: string; ruleset: Ruleset } = $props();

  const PROBLEMS = { ...CALL_PROBLEMS, 'has-errors': m.studio_mend_first };

  let isBusy = $state(false);
  let staged: Cast | undefined = $state.raw();

  async function stage(): Promise<void> {
    isBusy = true;
    const hash = await editor.server(STAGE_DRAFT, { draft: editor.draft, cast });
    isBusy = false;
    if (!hash.ok) return toast(PROBLEMS[hash.error](), 'problem');
    const name = { ko: m.studio_draft({}, { locale: 'ko' }), en: m.studio_draft({}, { locale: 'en' }) };
    staged = { id: cast, name, hash: hash.value, seats: ruleset.roles.length };
  }

  async function play(role: RoleId | null): Promise<void> {
    const draft = staged?.hash;
    staged = undefined;
    isBusy = true;
    if (draft) await act({ ...practiceRequest(role, []), draft });
    isBusy = false;
  }
</script>

<Button disabled={isBusy} onclick={stage}><Bot aria-hidden="true" />{m.studio_play_draft()}</Button>
{#if staged}<PracticeSheet casts={[staged]} onchoose={play} onclose={() => (staged = undefined)} />{/if}
