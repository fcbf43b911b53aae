<!-- @component The card on the desk, its choices, and the small print of the one being leant towards. -->
<script lang="ts">
  import type { FileView, Note, SwipeOffer } from '@food-chain/rules-engine/project-ss';
  import { localized } from '#lib/ui/language.svelte.ts';
  import { defeatIn } from '../defeat.ts';
  import DefeatWarning from '../DefeatWarning.svelte';
  import type { Session } from '../session.svelte.ts';
  import { noteText, REFUSALS, type FileType } from '../wording.ts';
  import Choice from './Choice.svelte';
  import FileCard from './FileCard.svelte';
  import Swipe from './Swipe.svelte';

  interface Props {
    session: Session<SwipeOffer['command']>;
    file: FileView<FileType>;
    turn: number;
    entropy: number;
    marking?: string;
    /** More about a note, such as what a new asset does. */
    explain?: (note: Note) => string | undefined;
  }

  const { session, file, turn, entropy, marking, explain }: Props = $props();
  const preview = $derived(session.busy ? null : session.preview);
  const fatal = $derived(preview && defeatIn(preview));
</script>

<div class="stage">
  {#key `${turn} ${file.id}`}
    <Swipe
      swipes={file.swipes}
      leaving={session.leaving}
      onlean={(swipe) => (session.preview = swipe)}
      onsign={({ command }) => session.send(command)}
    >
      <FileCard {file} number={turn + 1} {entropy} {marking} />
    </Swipe>
  {/key}
  {#if preview && (preview.notes.length > 0 || fatal || preview.refusal)}
    <ul class="small-print">
      {#if fatal}<li><DefeatWarning offer={preview} /></li>{/if}
      {#if preview.refusal}<li class="bad">{REFUSALS[preview.refusal]()}</li>{/if}
      {#each preview.notes as note (note)}<li>{noteText(note)}<small>{explain?.(note)}</small></li>{/each}
    </ul>
  {/if}
</div>
<div class="choices">
  {#each file.swipes as swipe (swipe.command.side)}<Choice {session} {swipe} />{/each}
</div>
<p class="visually-hidden" aria-live="polite">{localized(file.title)}. {localized(file.text)}</p>

<style>
  .stage {
    position: relative;
    display: flex;
    flex: 1;
    width: 100%;
    max-height: 34rem;
    margin-block: auto;
    padding-inline: var(--space-1);
  }
  /* The rest of the pile. */
  .stage::before,
  .stage::after {
    content: '';
    position: absolute;
    inset: 4px var(--space-2) 0;
    border-radius: 3px;
    background: #a8854c;
    box-shadow: 0 4px 12px rgb(0 0 0 / 0.5);
    rotate: -1.8deg;
  }
  .stage::after {
    background:
      repeating-linear-gradient(transparent 0 1.1rem, #2a2117 0 1.7rem) 50% 40% / 70% 8.5rem no-repeat,
      var(--grain),
      #cdb07a;
    rotate: 1.2deg;
  }
  .stage .small-print {
    position: absolute;
    z-index: 3;
    top: 1.5rem;
    left: 50%;
    width: max-content;
    max-width: 94%;
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius);
    background: rgb(10 16 14 / 0.92);
    font-size: var(--text-xs);
    translate: -50%;
    pointer-events: none;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: inherit;
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
  }
</style>
